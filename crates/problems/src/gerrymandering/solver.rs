//! Picks the model and the engine for each question.
//!
//! Growing finds a perfect split of almost any map at once, but must try every plan to prove that
//! there is none. Merging proves and counts, but only on a map with a narrow frontier.

use super::frontier::Frontier;
use super::textbook::Textbook;
use super::{Growth, Instance, Plan};
use crate::options::Runs;
use crate::{Method, Options};
use search_core::{Outcome, Solutions, Stats, Stop, backtrack, merge, subset};
use std::ops::{ControlFlow, RangeInclusive};

/// Growing gets this many nodes before another engine is tried, or a count is given up.
const PATIENCE: u64 = 250_000;

/// Finds a plan with the least difference, or `None` if there is no plan. A stopped run has the
/// best so far. The [module](super) has an example.
pub fn solve(map: &Instance, options: Options<'_>) -> Outcome<Option<Plan>> {
    let mut runs: Runs<'_> = Runs::start(options);
    let threads: usize = threads_for(map, &runs);
    let (plan, stop) = match runs.method() {
        Method::Textbook => {
            let model: Textbook<'_> = Textbook::new(map);
            let outcome = runs.limit(subset::search(&model).threads(threads)).best();
            runs.book_best(outcome, |moved| model.plan(moved))
        }
        Method::Tuned => solve_tuned(map, threads, &mut runs),
    };
    runs.finish(plan, stop)
}

fn solve_tuned(
    map: &Instance,
    threads: usize,
    runs: &mut Runs<'_>,
) -> (Option<Plan>, Option<Stop>) {
    let growth: Growth<'_> = Growth::new(map);
    let grow = |runs: &mut Runs<'_>, nodes: u64, threads: usize| {
        let outcome = runs
            .limit(
                backtrack::search(&growth)
                    .node_limit(nodes)
                    .threads(threads),
            )
            .best();
        runs.book_best(outcome, |side| growth.plan(side.state()))
    };
    // On one thread the same nodes fit the limit every time, so the witness is always the same.
    let (quick, stop) = grow(runs, PATIENCE, 1);
    if stop != Some(Stop::NodeLimit) {
        return (quick, stop);
    }
    if let Some(frontier) = Frontier::new(map) {
        let outcome = runs.limit(merge::search(&frontier)).nearest(0);
        match runs.book(outcome).finished() {
            Ok(best) => {
                return (
                    best.map(|best| frontier.plan(best.solution().choices())),
                    None,
                );
            }
            Err(Stop::MemoryLimit) => {}
            Err(stop) => return (quick, Some(stop)),
        }
    }
    let (thorough, stop) = grow(runs, u64::MAX, threads);
    (
        thorough
            .into_iter()
            .chain(quick)
            .min_by_key(Plan::difference),
        stop,
    )
}

/// Counts the plans whose sides differ by at most `max_difference`, or all of them.
///
/// A map that is too wide to merge, and has too many plans to meet one by one, stops with
/// [`Stop::MemoryLimit`]. The [module](super) has an example.
pub fn count(map: &Instance, max_difference: Option<u64>, options: Options<'_>) -> Outcome<u128> {
    let mut runs: Runs<'_> = Runs::start(options);
    let limit: u64 = max_difference.unwrap_or(u64::MAX);
    let outcome: Outcome<u128> = if runs.method() == Method::Textbook {
        let (model, threads) = (
            Textbook::new(map).with_max_difference(limit),
            threads_for(map, &runs),
        );
        runs.limit(subset::search(&model).threads(threads))
            .count()
            .map(u128::from)
    } else if let Some(frontier) = Frontier::new(map) {
        let search = runs.limit(merge::search(&frontier));
        if limit < map.population() {
            search.count_within(totals(limit))
        } else {
            search.count()
        }
    } else {
        let model: Growth<'_> = Growth::new(map).with_max_difference(limit);
        runs.limit(backtrack::search(&model).node_limit(PATIENCE))
            .count()
            .map(u128::from)
    };
    let count: Result<u128, Stop> = runs.book(outcome).finished();
    runs.conclude(count.map_err(|stop| {
        if stop == Stop::NodeLimit {
            Stop::MemoryLimit
        } else {
            stop
        }
    }))
}

/// Shows `visit` each plan whose sides differ by at most `max_difference`, or every plan, until it
/// breaks, which counts as cancelling. Returns the number of plans shown.
///
/// ```
/// use problems::{Options, gerrymandering};
/// use std::ops::ControlFlow;
///
/// let map = gerrymandering::Instance::new([5, 1, 2, 3], [(0, 1), (1, 2), (2, 3)])?;
/// let outcome = gerrymandering::list(&map, Some(1), Options::new(), |plan| {
///     assert_eq!(plan.difference(), 1);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(outcome.finished()?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn list(
    map: &Instance,
    max_difference: Option<u64>,
    options: Options<'_>,
    mut visit: impl FnMut(Plan) -> ControlFlow<()>,
) -> Outcome<u64> {
    let mut runs: Runs<'_> = Runs::start(options);
    let limit: u64 = max_difference.unwrap_or(u64::MAX);
    if runs.method() == Method::Textbook {
        let model: Textbook<'_> = Textbook::new(map).with_max_difference(limit);
        return show(runs.limit(subset::search(&model)).solutions(), |moved| {
            visit(model.plan(&moved))
        });
    }
    if limit < map.population()
        && let Some(frontier) = Frontier::new(map)
    {
        let plans = runs
            .limit(merge::search(&frontier))
            .solutions_within(totals(limit));
        let outcome: Outcome<u64> = show(plans, |plan| visit(frontier.plan(plan.choices())));
        // Merging needs all its memory before the first plan, so growing can take over.
        if outcome.stop() != Some(Stop::MemoryLimit) {
            return outcome;
        }
        _ = runs.book(outcome);
    }
    let model: Growth<'_> = Growth::new(map).with_max_difference(limit);
    let outcome: Outcome<u64> = show(runs.limit(backtrack::search(&model)).solutions(), |side| {
        visit(model.plan(side.state()))
    });
    let (shown, stop, _) = runs.book(outcome).into_parts();
    runs.finish(shown, stop)
}

fn show<W>(
    mut solutions: Solutions<'_, W>,
    mut visit: impl FnMut(W) -> ControlFlow<()>,
) -> Outcome<u64> {
    let mut shown: u64 = 0;
    let result: Result<(), Stop> = solutions.try_for_each(|solution| {
        let flow: ControlFlow<()> = visit(solution?);
        shown += 1;
        flow.continue_value().ok_or(Stop::Cancelled)
    });
    let stats: Stats = solutions.stats();
    Outcome::new(shown, result.err(), stats)
}

/// The totals of the plans within `max_difference`, which is below the map's population.
fn totals(max_difference: u64) -> RangeInclusive<i64> {
    -(max_difference as i64)..=max_difference as i64
}

fn threads_for(map: &Instance, runs: &Runs<'_>) -> usize {
    runs.threads(map.graph().node_count() <= 10)
}
