//! Tests that states with equal keys have the same future.

use super::explorer::Explorer;
use super::report::join;
use super::{Checker, Coverage, Fault, FaultKind};
use crate::backtrack::ChoiceTree;
use crate::merge::Merge;
use crate::run::Random;
use std::collections::{HashMap, VecDeque};
use std::fmt::Debug;

pub(super) fn check_keys<M: Merge<State: PartialEq + Debug>>(
    model: &M,
    checker: &Checker,
    weigh: impl Fn(&M::State, &M::Choice) -> i64,
) -> Result<Coverage, Fault> {
    let mut firsts: HashMap<(usize, M::Key), usize> = HashMap::new();
    let mut twins = Twins {
        model,
        weigh,
        random: Random(checker.seed),
        fuel: checker.budget.saturating_mul(8),
    };
    let coverage: Coverage =
        Explorer::new(ChoiceTree(model), checker).explore(|explorer, id| {
            let state: &M::State = &explorer.nodes[id].state;
            let first: usize = *firsts
                .entry((explorer.nodes[id].depth, model.key(state)))
                .or_insert(id);
            let Some(difference) =
                twins.compare(state, &explorer.nodes[first].state, explorer.is_sampling)
            else {
                return Ok(());
            };
            Err((
                FaultKind::Key,
                format!(
                    "the same key as after: {}\n  {difference}",
                    explorer.way_to(first)
                ),
            ))
        })?;
    Ok(Coverage {
        is_complete: coverage.is_complete && twins.fuel > 0,
        ..coverage
    })
}

/// Makes the same choices from two states, to see whether they ever part.
struct Twins<'m, M, W> {
    model: &'m M,
    weigh: W,
    random: Random,
    fuel: usize,
}

impl<M: Merge<State: PartialEq>, W: Fn(&M::State, &M::Choice) -> i64> Twins<'_, M, W> {
    /// Children with equal keys get their own turn in a complete check. A sampled one may never
    /// reach them, so with `dive` one such pair is followed at each level.
    fn compare(&mut self, this: &M::State, other: &M::State, dive: bool) -> Option<String> {
        let model: &M = self.model;
        let mut pairs: VecDeque<(M::State, M::State, Vec<String>)> = VecDeque::new();
        pairs.extend((this != other).then(|| (this.clone(), other.clone(), Vec::new())));
        while self.fuel > 0
            && let Some((this, other, steps)) = pairs.pop_front()
        {
            self.fuel -= 1;
            let ours: Vec<M::Choice> = model.choices(&this).collect();
            let theirs: Vec<M::Choice> = model.choices(&other).collect();
            if let Some(difference) = self.difference((&this, &ours), (&other, &theirs)) {
                return Some(if steps.is_empty() {
                    difference
                } else {
                    format!("going on with {}: {difference}", join(&steps))
                });
            }
            let followed: Option<usize> = dive.then(|| self.random.below(ours.len()));
            for (position, (our, their)) in ours.into_iter().zip(theirs).enumerate() {
                let (mut this, mut other): (M::State, M::State) = (this.clone(), other.clone());
                model.apply(&mut this, our.clone());
                model.apply(&mut other, their);
                if this != other
                    && (followed == Some(position) || model.key(&this) != model.key(&other))
                {
                    pairs.push_back((
                        this,
                        other,
                        steps.iter().cloned().chain([model.label(&our)]).collect(),
                    ));
                }
            }
        }
        None
    }

    fn difference(
        &self,
        this: (&M::State, &[M::Choice]),
        other: (&M::State, &[M::Choice]),
    ) -> Option<String> {
        let weights = |(state, choices): (&M::State, &[M::Choice])| -> Vec<i64> {
            choices
                .iter()
                .map(|choice| (self.weigh)(state, choice))
                .collect()
        };
        match (
            self.model.is_solution(this.0),
            self.model.is_solution(other.0),
        ) {
            (true, false) => Some("this one is a solution, and the other is not".to_owned()),
            (false, true) => Some("the other is a solution, and this one is not".to_owned()),
            _ if this.1.len() != other.1.len() => Some(format!(
                "this one has the choices {:?}, and the other {:?}",
                this.1, other.1
            )),
            _ if weights(this) != weights(other) => Some(format!(
                "this one's choices weigh {:?}, and the other's {:?}",
                weights(this),
                weights(other)
            )),
            _ => None,
        }
    }
}
