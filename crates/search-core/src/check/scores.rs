//! Tests bounds, tallies and `can_add`.

use super::explorer::{Explorer, Node};
use super::report::Broken;
use super::{Checker, Coverage, Fault, FaultKind};
use crate::ScoredTree;
use crate::subset::{self, BitSet, Incremental};
use std::fmt::Debug;

/// Holds each solution against the tightest bound above it. `test_state` runs on every node first.
pub(super) fn check_bounds<T>(
    tree: T,
    checker: &Checker,
    test_state: impl Fn(&T::State) -> Result<(), Broken>,
) -> Result<Coverage, Fault>
where
    T: ScoredTree<State: PartialEq + Debug, Choice: Debug>,
{
    // For each node: its own bound, and the node at or above it that has the tightest.
    let mut bounds: Vec<(Option<T::Score>, usize)> = Vec::new();
    Explorer::new(tree, checker).explore(|explorer, id| {
        let Node { state, origin, .. } = &explorer.nodes[id];
        test_state(state)?;
        let own: Option<T::Score> = tree.bound(state).filter(|bound| !is_nan(bound));
        let inherited: Option<usize> = origin.as_ref().map(|&(parent, _)| bounds[parent].1);
        let is_tighter = |&above: &usize| match (&bounds[above].0, &own) {
            (Some(theirs), Some(own)) => !tree.direction().prefers(theirs, own),
            (theirs, _) => theirs.is_some(),
        };
        let tightest: usize = inherited.filter(is_tighter).unwrap_or(id);
        bounds.push((own, tightest));
        let Some(score) = tree.is_solution(state).then(|| tree.score(state)) else {
            return Ok(());
        };
        if is_nan(&score) {
            return Err((FaultKind::Score, format!("this solution scores {score:?}")));
        }
        if let Some(bound) = bounds[tightest]
            .0
            .as_ref()
            .filter(|bound| tree.direction().prefers(&score, bound))
        {
            let (score, bound, way) = (
                format!("{score:?}"),
                format!("{bound:?}"),
                explorer.way_to(tightest),
            );
            let hint: &str = if is_rounding(&score, &bound) {
                "\n  that is float rounding; give the bound a small margin"
            } else {
                ""
            };
            return Err((
                FaultKind::Bound,
                format!(
                    "this solution scores {score}, but the bound was {bound} after: {way}{hint}"
                ),
            ));
        }
        Ok(())
    })
}

fn is_nan<S: PartialOrd>(score: &S) -> bool {
    score.partial_cmp(score).is_none()
}

/// Whether two printed scores are floats that differ only in their last digits.
fn is_rounding(score: &str, bound: &str) -> bool {
    let numbers: Option<(f64, f64)> = score.parse().ok().zip(bound.parse().ok());
    score.contains('.')
        && numbers.is_some_and(|(score, bound)| (score - bound).abs() < 1e-6 * score.abs())
}

pub(super) fn check_incremental<M>(model: &M, checker: &Checker) -> Result<Coverage, Fault>
where
    M: Incremental<Tally: PartialEq + Debug>,
{
    let tallied: Coverage = check_bounds(
        subset::search_incremental(model).problem,
        checker,
        |(partial, tally)| {
            test_tally(model, &partial.set, tally, "")?;
            // Swaps remove items in any order.
            let Some(oldest) = partial.set.first() else {
                return Ok(());
            };
            let (mut set, mut tally): (M::Set, M::Tally) = (partial.set.clone(), tally.clone());
            set.remove(oldest);
            model.remove(&mut tally, oldest);
            match set.is_empty() {
                // That was an undo, which the explorer tests and names.
                true => Ok(()),
                false => test_tally(
                    model,
                    &set,
                    &tally,
                    &format!("after removing {}, ", model.label(oldest)),
                ),
            }
        },
    )?;
    // The plain tree also holds the sets that `can_add` keeps out of the other.
    let plain = subset::search(model).problem;
    let refused: Coverage = Explorer::new(plain, checker).explore(|explorer, id| {
        let partial = &explorer.nodes[id].state;
        if crate::Tree::is_solution(plain, partial) {
            test_can_add(model, &partial.set)
        } else {
            Ok(())
        }
    })?;
    Ok(Coverage {
        nodes: tallied.nodes.max(refused.nodes),
        is_complete: tallied.is_complete && refused.is_complete,
    })
}

fn test_tally<M: Incremental>(
    model: &M,
    set: &M::Set,
    tally: &M::Tally,
    when: &str,
) -> Result<(), Broken> {
    let (kept, fresh): (M::Score, M::Score) = (model.tally_score(tally), model.score(set));

    if kept == fresh || (is_nan(&kept) && is_nan(&fresh)) {
        return Ok(());
    }
    Err((
        FaultKind::Tally,
        format!("{when}tally_score gives {kept:?}, but score gives {fresh:?}"),
    ))
}

fn test_can_add<M: Incremental>(model: &M, solution: &M::Set) -> Result<(), Broken> {
    let mut tally: M::Tally = model.empty();
    for item in solution.items() {
        if !model.can_add(&tally, item) {
            let detail: String = format!(
                "is_solution accepts this set, but can_add refuses {}",
                model.label(item)
            );
            return Err((FaultKind::CanAdd, detail));
        }
        model.add(&mut tally, item);
    }
    Ok(())
}
