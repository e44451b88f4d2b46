//! Tests that a state dominates another only if its best solution is as good.

use super::report::{Fault, FaultKind, join};
use super::rounding::is_rounding;
use super::schedule::Schedule;
use super::tree::Seen;
use crate::backtrack::ChoiceTree;
use crate::beam::Dominance;
use crate::run::Random;
use std::collections::HashMap;
use std::fmt::Debug;

/// How many pairs of states may be compared for each node of the budget.
const PAIRS_PER_NODE: usize = 100;
/// A tree that is too large is sampled in this many places.
const SAMPLES: usize = 16;

/// Returns whether it has compared every pair in the tree.
///
/// The best solution beneath a state is known only in a subtree that was seen whole. So in a large
/// tree, it goes down to random leaves, and tests the largest subtrees around them that it can.
pub(super) fn check_dominance<M>(model: &M, schedule: Schedule) -> Result<bool, Fault>
where
    M: Dominance<State: PartialEq + Debug>,
{
    if let Some(tree) = Subtree::explore(model, &[], schedule.budget) {
        return tree.compare_pairs(schedule.budget);
    }
    let mut random = Random(schedule.seed);
    let budget = schedule.budget.div_ceil(SAMPLES);
    for _ in 0..SAMPLES {
        let way = random_way(model, budget, &mut random);
        let mut height = 1;
        while let Some(top) = way.len().checked_sub(height)
            && let Some(tree) = Subtree::explore(model, &way[..top], budget)
        {
            tree.compare_pairs(budget)?;
            height += height.div_ceil(4);
        }
    }
    Ok(false)
}

/// Random choices from the root to a leaf, of at most `budget` steps.
fn random_way<M: Dominance>(model: &M, budget: usize, random: &mut Random) -> Vec<M::Choice> {
    let mut state = model.root();
    let mut way = Vec::new();
    while way.len() < budget {
        let choices: Vec<_> = model.choices(&state).take(budget).collect();
        let Some(choice) = choices.get(random.below(choices.len())) else {
            break;
        };
        model.apply(&mut state, choice.clone());
        way.push(choice.clone());
    }
    way
}

/// All nodes at and beneath the one that `way` leads to, level by level.
struct Subtree<'m, M: Dominance> {
    model: &'m M,
    way: &'m [M::Choice],
    seen: Seen<ChoiceTree<'m, M>>,
    /// For each node, the best solution at or beneath it.
    bests: Vec<Option<usize>>,
}

impl<'m, M: Dominance<State: PartialEq + Debug>> Subtree<'m, M> {
    /// `None` if there are more than `budget` nodes.
    fn explore(model: &'m M, way: &'m [M::Choice], budget: usize) -> Option<Self> {
        let mut state = model.root();
        for choice in way {
            model.apply(&mut state, choice.clone());
        }
        let mut seen = Seen::new(ChoiceTree(model), state);
        let mut parent = 0;
        while parent < seen.nodes.len() {
            for choice in model.choices(&seen.nodes[parent].state) {
                if seen.nodes.len() >= budget {
                    return None;
                }
                let mut state = seen.nodes[parent].state.clone();
                model.apply(&mut state, choice.clone());
                seen.add(parent, choice, state);
            }
            parent += 1;
        }
        let bests = vec![None; seen.nodes.len()];
        let mut tree = Self {
            model,
            way,
            seen,
            bests,
        };
        tree.find_best_solutions();
        Some(tree)
    }

    /// Children come after their parents, so one pass from the end carries each best upwards.
    fn find_best_solutions(&mut self) {
        for id in (0..self.seen.nodes.len()).rev() {
            let is_solution = self.model.is_solution(&self.seen.nodes[id].state);
            if is_solution && self.is_better(Some(id), self.bests[id]) {
                self.bests[id] = Some(id);
            }
            if let Some((parent, _)) = self.seen.nodes[id].origin
                && self.is_better(self.bests[id], self.bests[parent])
            {
                self.bests[parent] = self.bests[id];
            }
        }
    }

    fn score(&self, solution: Option<usize>) -> Option<M::Score> {
        solution.map(|id| self.model.score(&self.seen.nodes[id].state))
    }

    fn is_better(&self, solution: Option<usize>, other: Option<usize>) -> bool {
        let to_beat = self.score(other);
        self.score(solution)
            .is_some_and(|score| self.model.direction().improves(&score, to_beat.as_ref()))
    }

    /// Compares each state with the earlier ones of its depth and key. Returns false if the budget
    /// did not reach for all.
    fn compare_pairs(&self, budget: usize) -> Result<bool, Fault> {
        let mut pairs_left = budget.saturating_mul(PAIRS_PER_NODE);
        let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
        for (id, node) in self.seen.nodes.iter().enumerate() {
            let group = groups
                .entry((node.depth, self.model.key(&node.state)))
                .or_default();
            let Some(left) = pairs_left.checked_sub(group.len()) else {
                return Ok(false);
            };
            pairs_left = left;
            if group
                .iter()
                .any(|&other| self.seen.nodes[other].state == node.state)
            {
                continue;
            }
            for &other in group.iter() {
                self.test_pair(other, id)?;
                self.test_pair(id, other)?;
            }
            group.push(id);
        }
        Ok(true)
    }

    fn test_pair(&self, winner: usize, loser: usize) -> Result<(), Fault> {
        let (kept, lost) = (&self.seen.nodes[winner], &self.seen.nodes[loser]);
        let (kept_best, lost_best) = (self.bests[winner], self.bests[loser]);
        if !self.is_better(lost_best, kept_best) || !self.model.dominates(&kept.state, &lost.state)
        {
            return Ok(());
        }
        let only = if kept_best.is_some() { "only " } else { "" };
        let print = |best| {
            self.score(best)
                .map_or("no solution".to_owned(), |score| format!("{score:?}"))
        };
        let (kept_best, lost_best) = (print(kept_best), print(lost_best));
        if is_rounding(&kept_best, &lost_best) {
            return Ok(());
        }
        let detail = format!(
            "this state can reach {lost_best}: {:?}\n  \
             but it is dominated by one that can {only}reach {kept_best}: {:?}\n  \
             which comes after: {}",
            lost.state,
            kept.state,
            join(&self.steps(winner)),
        );
        Err(Fault::new(
            (FaultKind::Dominance, detail),
            self.steps(loser),
            self.way.is_empty(),
        ))
    }

    fn steps(&self, id: usize) -> Vec<String> {
        let mut steps = Vec::new();
        let mut state = self.model.root();
        for choice in self.way.iter() {
            self.model.apply(&mut state, choice.clone());
            steps.push(self.model.label_step(&state, choice));
        }
        steps.extend(self.seen.steps(id));
        steps
    }
}
