//! Chooses between backtracking and merging.
//!
//! Nothing predicts whether merging fits, but the size of the tree can be estimated. So merging gets
//! a small share of the work that backtracking would take. Work is measured in nodes of the tree,
//! never in time, so the choice is the same on every machine.

use super::instance::Instance;
use super::model::{Cheapest, Model};
use super::solution::Solution;
use search_core::{Settings, Stop, backtrack, merge};

const MOST_PROBES: usize = 16;
/// A probe may touch every entry, so a large file gets fewer: this many bytes over its size.
const PROBED_BYTES: usize = 8 << 20;
/// Merging first gets one part in so many of the estimated work.
const SHARE: u64 = 40;
/// Backtracking that takes this many times its estimate gives merging another turn.
const PATIENCE: u64 = 100;
/// It gets at least this many nodes before that.
const LEAST_PATIENCE: u64 = 100_000_000;
/// Bounds may prune most of a huge tree, so branch and bound first gets this many nodes.
const HEAD_START: u64 = 100_000;
const MERGING: &str = "Merging is tried, within a budget of states.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Backtracking,
    Merging,
}

/// The number of solutions, and the way that found it.
pub(super) fn count(
    instance: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(u128, Way), Stop> {
    let mut nodes = estimate(instance, settings)?;
    let mut work = nodes / SHARE;
    loop {
        match count_merged(instance, work, settings) {
            Err(Stop::NodeLimit) => nodes = nodes.saturating_mul(PATIENCE).max(LEAST_PATIENCE),
            Err(Stop::MemoryLimit) => nodes = u64::MAX,
            result => return Ok((result?, Way::Merging)),
        }
        settings.note("Backtracking meets the solutions one by one.");
        match instance.problem.count(nodes, threads, settings) {
            // The estimate was far too low. Merging may now take as long as this did.
            Err(Stop::NodeLimit) if nodes < u64::MAX => work = nodes,
            result => return Ok((result?, Way::Backtracking)),
        }
    }
}

/// The cheapest solution, and why the search for it was stopped.
pub(super) fn cheapest(
    instance: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> (Cheapest, Option<Stop>) {
    // On more threads, the node limit would not always fall on the same node.
    let (early, stop, _) = instance
        .problem
        .cheapest(HEAD_START, 1, settings)
        .into_parts();
    if stop != Some(Stop::NodeLimit) {
        return (early, stop);
    }
    match cheapest_merged(instance, settings) {
        Ok(proved) => return (proved, None),
        Err(Stop::NodeLimit | Stop::MemoryLimit) => {}
        Err(stop) => return (early, Some(stop)),
    }
    settings.note("Merging did not finish, so branch and bound begins again.");
    let (late, stop, _) = instance
        .problem
        .cheapest(u64::MAX, threads, settings)
        .into_parts();
    if stop.is_none() {
        return (late, None);
    }
    let best = late.0.into_iter().chain(early.0).min_by_key(Solution::cost);
    ((best, late.1.max(early.1)), stop)
}

fn estimate(instance: &Instance, settings: &mut Settings<'_>) -> Result<u64, Stop> {
    let probes = (PROBED_BYTES / instance.text.len()).clamp(1, MOST_PROBES);
    settings.note("Random descents estimate the size of the tree.");
    let search = backtrack::search(&instance.problem).settings(settings);
    let nodes = search.estimate(probes as u64, 0).finished()?.nodes();
    // `min` also turns the NaN of an overflow into the largest number.
    Ok(nodes.min(u64::MAX as f64) as u64)
}

/// How many states merging may visit with this much work. Fails if they are too few to try.
fn states_for(instance: &Instance, work: u64) -> Result<u64, Stop> {
    let size = instance.size;
    // A state tries each option of its item.
    let work_per_state = 2 + size.options / size.primary_items / 8;
    let states = work / work_per_state as u64;
    if states < size.primary_items as u64 {
        return Err(Stop::NodeLimit);
    }
    Ok(states)
}

fn count_merged(instance: &Instance, work: u64, settings: &mut Settings<'_>) -> Result<u128, Stop> {
    let states = states_for(instance, work)?;
    settings.note(MERGING);
    let merging = instance.problem.merging();
    let search = merge::search(&merging).settings(settings);
    search.node_limit(states).count().finished()
}

fn cheapest_merged(instance: &Instance, settings: &mut Settings<'_>) -> Result<Cheapest, Stop> {
    let states = states_for(instance, estimate(instance, settings)? / SHARE)?;
    settings.note(MERGING);
    let merging = instance.problem.merging();
    let search = merge::search(&merging).settings(settings);
    let best = search.node_limit(states).lightest().finished()?;
    let solution = best.map(|best| Solution::new(merging.options(best.solution())));
    let cost = solution.as_ref().map_or(0, Solution::cost);
    Ok((solution, cost))
}
