//! Tests the tally and `can_add` of an incremental subset model.

use super::bounds::check_bounds;
use super::report::{Broken, Coverage, Fault, FaultKind};
use super::rounding::is_rounding_of;
use super::schedule::Schedule;
use super::scores::is_nan;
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
    let mut coverage = check_bounds(tallied_tree, schedule, |(partial, tally)| {
        test_tally(model, &partial.set, tally, History::Rising)?;
        test_other_orders(model, &partial.set, tally, partial.next)
    })?;

    // The plain tree also holds the sets that `can_add` keeps out of the other.
    let plain_tree = subset::search(model).problem;
    let plain = explore(plain_tree, schedule, &|_| None, &mut |seen, id| {
        let partial = &seen.nodes[id].state;
        if plain_tree.is_solution(partial) {
            test_can_add(model, &partial.set)?;
        }
        Ok(())
    })?;

    coverage.nodes = coverage.nodes.max(plain.nodes);
    coverage.is_complete &= plain.is_complete;
    Ok(coverage)
}

/// How a tally came about.
#[derive(Clone, Copy, PartialEq)]
enum History {
    /// The items were added in rising order, as the search does.
    Rising,
    /// They were added in falling order.
    Falling,
    /// They were added in rising order, and then this one was removed.
    Removed(usize),
    /// After that, it was added again.
    AddedAgain(usize),
}

/// Tests that the tally gives the score of the set.
fn test_tally<M: Incremental>(
    model: &M,
    set: &M::Set,
    tally: &M::Tally,
    history: History,
) -> Result<(), Broken> {
    let kept = model.tally_score(tally);
    let computed = model.score(set);
    if kept == computed || (is_nan(&kept) && is_nan(&computed)) {
        return Ok(());
    }
    let sums = partial_scores(model, set, history);
    judge_difference(&kept, &computed, &sums, history, &|item| model.label(item))
}

/// The scores, as printed, that a tally passed through on its way to `set`.
fn partial_scores<M: Incremental>(model: &M, set: &M::Set, history: History) -> Vec<String> {
    let mut before = set.clone();
    if let History::Removed(item) = history {
        before.insert(item);
    }
    let mut tally = model.empty();
    let mut scores = Vec::new();
    for item in before.items() {
        if !model.can_add(&tally, item) {
            break;
        }
        model.add(&mut tally, item);
        scores.push(format!("{:?}", model.tally_score(&tally)));
    }
    scores
}

fn judge_difference(
    kept: &dyn Debug,
    computed: &dyn Debug,
    partial_scores: &[String],
    history: History,
    label: &dyn Fn(usize) -> String,
) -> Result<(), Broken> {
    let kept = format!("{kept:?}");
    let computed = format!("{computed:?}");
    // Floats that are summed in another order round in another way.
    if history != History::Rising && is_rounding_of(&kept, &computed, partial_scores) {
        return Ok(());
    }
    let when = match history {
        History::Rising => String::new(),
        History::Falling => "after adding these items in falling order, ".to_owned(),
        History::Removed(item) => format!("after removing {}, ", label(item)),
        History::AddedAgain(item) => format!("after removing {} and adding it last, ", label(item)),
    };
    let detail = format!("{when}tally_score gives {kept}, but score gives {computed}");
    Err((FaultKind::Tally, detail))
}

/// Swaps remove and add items in any order. `turn` picks one of the items to try that with.
fn test_other_orders<M: Incremental>(
    model: &M,
    set: &M::Set,
    tally: &M::Tally,
    turn: usize,
) -> Result<(), Broken> {
    let mut items = Vec::new();
    for item in set.items() {
        items.push(item);
    }
    if items.len() < 2 {
        return Ok(());
    }

    // Remove the oldest item, and another. To remove the latest is an undo, which has its own test.
    test_swap(model, set, tally, items[0])?;
    test_swap(model, set, tally, items[turn % (items.len() - 1)])?;

    let mut falling = model.empty();
    while let Some(item) = items.pop() {
        if !model.can_add(&falling, item) {
            return Ok(());
        }
        model.add(&mut falling, item);
    }
    test_tally(model, set, &falling, History::Falling)
}

/// Removes an item, and adds it again.
fn test_swap<M: Incremental>(
    model: &M,
    set: &M::Set,
    tally: &M::Tally,
    item: usize,
) -> Result<(), Broken> {
    let mut others = set.clone();
    let mut tally = tally.clone();
    others.remove(item);
    model.remove(&mut tally, item);
    test_tally(model, &others, &tally, History::Removed(item))?;
    if !model.can_add(&tally, item) {
        return Ok(());
    }
    model.add(&mut tally, item);
    test_tally(model, set, &tally, History::AddedAgain(item))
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
