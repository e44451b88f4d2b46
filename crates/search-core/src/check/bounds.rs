//! Tests that no solution beats a bound above it.

use super::report::{Broken, Coverage, Fault, FaultKind};
use super::rounding::is_rounding;
use super::schedule::Schedule;
use super::scores::is_nan;
use super::tree::explore;
use crate::ScoredTree;
use std::fmt::Debug;

/// Holds each solution against the tightest bound above it. `test_state` runs on every node first.
pub(super) fn check_bounds<T>(
    tree: T,
    schedule: Schedule,
    test_state: impl Fn(&T::State) -> Result<(), Broken>,
) -> Result<Coverage, Fault>
where
    T: ScoredTree<State: PartialEq + Debug, Choice: Debug>,
{
    let direction = tree.direction();
    // For each node: its own bound, and the node at or above it that has the tightest.
    let mut bounds: Vec<Option<T::Score>> = Vec::new();
    let mut tightest: Vec<usize> = Vec::new();
    let print_score = |state: &T::State| {
        let score = tree.score(state);
        Some((format!("{score:?}"), is_nan(&score)))
    };
    explore(tree, schedule, &print_score, &mut |seen, id| {
        let node = &seen.nodes[id];
        test_state(&node.state)?;

        // A node inherits its parent's tightest bound, unless its own is tighter.
        bounds.push(tree.bound(&node.state).filter(|bound| !is_nan(bound)));
        let above = match node.origin {
            Some((parent, _)) => tightest[parent],
            None => id,
        };
        let own_is_tighter = match (&bounds[above], &bounds[id]) {
            (Some(inherited), Some(own)) => direction.prefers(inherited, own),
            (Some(_), None) => false,
            (None, _) => true,
        };
        tightest.push(if own_is_tighter { id } else { above });

        if !tree.is_solution(&node.state) {
            return Ok(());
        }
        let score = tree.score(&node.state);
        if let Some(bound) = &bounds[tightest[id]]
            && direction.prefers(&score, bound)
        {
            return Err(invalid_bound(&score, bound, seen.way_to(tightest[id])));
        }
        Ok(())
    })
}

fn invalid_bound(score: &dyn Debug, bound: &dyn Debug, way: String) -> Broken {
    let score = format!("{score:?}");
    let bound = format!("{bound:?}");
    let mut detail =
        format!("this solution scores {score}, but the bound was {bound} after: {way}");
    if is_rounding(&score, &bound) {
        detail += "\n  that is float rounding; give the bound a small margin";
    }
    (FaultKind::Bound, detail)
}
