//! Tests the tally and `can_add` of an incremental subset model.

use super::bounds::{check_bounds, is_nan};
use super::report::{Broken, Coverage, Fault, FaultKind};
use super::schedule::Schedule;
use super::tree::explore;
use crate::Tree;
use crate::bits::BitSet;
use crate::subset::{self, Incremental};
use std::fmt::Debug;

pub(super) fn check_incremental<M>(model: &M, schedule: Schedule) -> Result<Coverage, Fault>
where
    M: Incremental<Tally: PartialEq + Debug>,
{
    let tallied_tree = subset::search_incremental(model).problem;
    let tallied = check_bounds(tallied_tree, schedule, |(partial, tally)| {
        test_tally(model, &partial.set, tally, None)?;
        test_removing_oldest(model, partial.set.clone(), tally.clone())
    })?;

    // The plain tree also holds the sets that `can_add` keeps out of the other.
    let plain_tree = subset::search(model).problem;
    let plain = explore(plain_tree, schedule, &mut |seen, id| {
        let partial = &seen.nodes[id].state;
        if plain_tree.is_solution(partial) {
            test_can_add(model, &partial.set)?;
        }
        Ok(())
    })?;

    Ok(Coverage {
        nodes: tallied.nodes.max(plain.nodes),
        is_complete: tallied.is_complete && plain.is_complete,
    })
}

/// Tests that the tally gives the score of the set. `removed` is an item that has just left both.
fn test_tally<M: Incremental>(
    model: &M,
    set: &M::Set,
    tally: &M::Tally,
    removed: Option<usize>,
) -> Result<(), Broken> {
    let kept = model.tally_score(tally);
    let computed = model.score(set);
    if kept == computed || (is_nan(&kept) && is_nan(&computed)) {
        return Ok(());
    }
    let removed = removed.map(|item| model.label(item));
    Err(wrong_tally(&kept, &computed, removed))
}

fn wrong_tally(kept: &dyn Debug, computed: &dyn Debug, removed: Option<String>) -> Broken {
    let mut detail = format!("tally_score gives {kept:?}, but score gives {computed:?}");
    if let Some(item) = removed {
        detail = format!("after removing {item}, {detail}");
    }
    (FaultKind::Tally, detail)
}

/// Swaps remove items in any order, and not only the latest.
fn test_removing_oldest<M: Incremental>(
    model: &M,
    mut set: M::Set,
    mut tally: M::Tally,
) -> Result<(), Broken> {
    let Some(oldest) = set.first() else {
        return Ok(());
    };
    set.remove(oldest);
    model.remove(&mut tally, oldest);
    if set.is_empty() {
        // That was an undo, which has a test and a name of its own.
        return Ok(());
    }
    test_tally(model, &set, &tally, Some(oldest))
}

/// Tests that `can_add` lets in each item of a solution.
fn test_can_add<M: Incremental>(model: &M, solution: &M::Set) -> Result<(), Broken> {
    let mut tally = model.empty();
    for item in solution.items() {
        if !model.can_add(&tally, item) {
            let label = model.label(item);
            let detail = format!("is_solution accepts this set, but can_add refuses {label}");
            return Err((FaultKind::CanAdd, detail));
        }
        model.add(&mut tally, item);
    }
    Ok(())
}
