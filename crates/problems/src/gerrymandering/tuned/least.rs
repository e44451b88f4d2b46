//! Picks the models and the engines that find the least difference.
//!
//! Growing finds a perfect split of almost any small map at once, but must try every plan to prove
//! that there is none. Merging proves it, but only on a map with a narrow frontier. A step of
//! growing may walk the whole map, so a large map is shrunk first.

use super::frontier::Frontier;
use super::growth::{GROWTH_NODES, Growth, least_difference};
use super::memory::holding;
use super::shrink;
use crate::gerrymandering::instance::Instance;
use crate::gerrymandering::plan::Plan;
use search_core::{Settings, Stop, backtrack, merge};

/// A large block is sampled once for every so many districts, up to [`MOST_SAMPLES`] times.
const DISTRICTS_PER_SAMPLE: usize = 32;
const MOST_SAMPLES: usize = 256;
/// Growing gets this many nodes on each sample.
const SAMPLE_NODES: u64 = 10_000;

/// The best plan found, and why the search was stopped. Raises `bound` to what the search proves.
pub fn solve(
    map: &Instance,
    bound: &mut u64,
    threads: usize,
    settings: &mut Settings<'_>,
) -> (Option<Plan>, Option<Stop>) {
    let mut best = None;
    if !shrink::is_large(map) {
        let stop = improve(&mut best, bound, map, threads, settings).err();
        return (best, stop);
    }
    match shrink::core(map, settings) {
        Ok(core) => {
            let stop = improve(&mut best, bound, &core.map, threads, settings).err();
            (best.map(|plan| core.expand(&plan)), stop)
        }
        Err(stop) => (None, Some(stop)),
    }
}

/// Improves `best` until it is proved. A large `map` must be a block.
fn improve(
    best: &mut Option<Plan>,
    bound: &mut u64,
    map: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    // Grow for a while. On one thread the same nodes fit the limit every time, so the witness is
    // always the same.
    let is_proved = if shrink::is_large(map) {
        grow_samples(best, map, settings)?
    } else {
        settings.note("One side grows from the most populous district, with a budget of nodes. It takes each neighbour, or bars it.");
        grow(best, bound, map, GROWTH_NODES, 1, settings)?
    };
    if is_proved {
        return Ok(());
    }

    // Merge, if the map is narrow enough and the states fit in memory.
    match merge_nearest(best, map, settings) {
        Ok(true) => return Ok(()),
        Ok(false) | Err(Stop::MemoryLimit) => {}
        Err(stop) => return Err(stop),
    }

    // Grow to the end, or to the caller's own node limit.
    settings.note("One side grows from the most populous district, until every plan is ruled out.");
    if grow(best, bound, map, u64::MAX, threads, settings)? {
        Ok(())
    } else {
        Err(Stop::NodeLimit)
    }
}

/// Grows for at most `nodes`. Returns whether that proved `best`.
fn grow(
    best: &mut Option<Plan>,
    bound: &mut u64,
    map: &Instance,
    nodes: u64,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<bool, Stop> {
    holding(settings, Growth::bytes(map), |settings| {
        let growth = Growth::prepare(map, settings)?;
        let search = backtrack::search(&growth)
            .node_limit(nodes)
            .settings(settings);
        let outcome = search.threads(threads).optimize().run();
        let (optimum, stop, _) = outcome.into_parts();
        let side = optimum.best().map(|best| best.solution().state());
        keep_better(best, side.map(|side| growth.plan(side)));
        if let Some(&proved) = optimum.bound() {
            *bound = proved.max(*bound);
        }
        match stop {
            None => Ok(true),
            Some(Stop::NodeLimit) => Ok(false),
            Some(stop) => Err(stop),
        }
    })
}

/// Grows on small samples of `block`. Returns whether one had a plan that nothing can beat.
fn grow_samples(
    best: &mut Option<Plan>,
    block: &Instance,
    settings: &mut Settings<'_>,
) -> Result<bool, Stop> {
    let unbeatable = least_difference(block);
    let districts = block.graph().node_count();
    let samples = (districts / DISTRICTS_PER_SAMPLE).min(MOST_SAMPLES);
    for attempt in 0..samples {
        // Spread the starts evenly over the districts.
        let sample = shrink::sample(block, attempt * districts / samples, settings)?;
        settings.note("One side grows on a simpler map, where only the districts near a roughly even cut stay single.");
        let mut found = None;
        // A sample has only some of the plans, so its bound says nothing about the block.
        let grown = grow(&mut found, &mut 0, &sample.map, SAMPLE_NODES, 1, settings);
        // Even a stopped run may have found a better plan.
        keep_better(best, found.map(|plan| sample.expand(&plan)));
        sample.release(settings);
        if best.as_ref().map(Plan::difference) == Some(unbeatable) {
            return Ok(true);
        }
        grown?;
    }
    Ok(false)
}

/// Merges, unless the map is too wide. Returns whether that proved `best`.
fn merge_nearest(
    best: &mut Option<Plan>,
    map: &Instance,
    settings: &mut Settings<'_>,
) -> Result<bool, Stop> {
    holding(settings, Frontier::bytes(map), |settings| {
        let Some(frontier) = Frontier::new(map, settings)? else {
            return Ok(false);
        };
        settings.note("Dynamic programming holds all plans in one graph, and then finds the most even path through it.");
        let outcome = merge::search(&frontier).settings(settings).nearest(0);
        let nearest = outcome.finished()?;
        *best = nearest.map(|nearest| frontier.plan(nearest.solution().choices()));
        Ok(true)
    })
}

/// Of two equally even plans, the later is kept.
fn keep_better(best: &mut Option<Plan>, found: Option<Plan>) {
    let plans = [found, best.take()].into_iter().flatten();
    *best = plans.min_by_key(Plan::difference);
}
