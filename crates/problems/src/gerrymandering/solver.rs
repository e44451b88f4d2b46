//! Picks the model and the engine for each question.
//!
//! Growing finds a perfect split of almost any map at once, but must try every plan to prove that
//! there is none. Merging proves and counts, but only on a map with a narrow frontier.

use super::instance::Instance;
use super::plan::Plan;
use super::textbook::Textbook;
use super::tuned::frontier::Frontier;
use super::tuned::growth::Growth;
use crate::options::{Method, Options, Runs};
use search_core::{Outcome, Solutions, Stop, backtrack, merge, subset};
use std::ops::{ControlFlow, RangeInclusive};

/// The most districts that the judge gives.
const JUDGE_DISTRICTS: usize = 10;
/// Growing gets this many nodes before another engine is tried, or a count is given up.
const GROWTH_NODES: u64 = 250_000;

/// Finds a plan with the least difference, or `None` if there is no plan. A stopped run has the
/// best so far. The [module](super) has an example.
pub fn solve(map: &Instance, options: Options<'_>) -> Outcome<Option<Plan>> {
    let mut runs = Runs::start(options);
    let (plan, stop) = match runs.method() {
        Method::Textbook => solve_textbook(map, &mut runs),
        Method::Tuned => solve_tuned(map, &mut runs),
    };
    runs.finish(plan, stop)
}

fn solve_textbook(map: &Instance, runs: &mut Runs<'_>) -> (Option<Plan>, Option<Stop>) {
    let model = Textbook::new(map);
    let threads = threads_for(map, runs);
    let outcome = runs.limit(subset::search(&model)).threads(threads).best();
    runs.take_best(outcome, |moved| model.plan(moved))
}

fn solve_tuned(map: &Instance, runs: &mut Runs<'_>) -> (Option<Plan>, Option<Stop>) {
    let growth = Growth::new(map);
    let grow = |runs: &mut Runs<'_>, nodes, threads| {
        let search = runs.limit(backtrack::search(&growth));
        let outcome = search.node_limit(nodes).threads(threads).best();
        runs.take_best(outcome, |side| growth.plan(side.state()))
    };

    // Grow for a while. On one thread the same nodes fit the limit every time, so the witness is
    // always the same.
    let (quick, stop) = grow(runs, GROWTH_NODES, 1);
    if stop != Some(Stop::NodeLimit) {
        return (quick, stop);
    }

    // That proved nothing, so merge, if the map is narrow enough and the states fit in memory.
    if let Some(frontier) = Frontier::new(map) {
        let outcome = runs.limit(merge::search(&frontier)).nearest(0);
        match runs.add_stats(outcome).finished() {
            Ok(best) => {
                let plan = best.map(|best| frontier.plan(best.solution().choices()));
                return (plan, None);
            }
            Err(Stop::MemoryLimit) => {}
            Err(stop) => return (quick, Some(stop)),
        }
    }

    // Grow to the end. If that is stopped early, the quick plan may still be the better one.
    let threads = threads_for(map, runs);
    let (thorough, stop) = grow(runs, u64::MAX, threads);
    let plans = [thorough, quick].into_iter().flatten();
    (plans.min_by_key(Plan::difference), stop)
}

/// Counts the plans whose sides differ by at most `max_difference`, or all of them.
///
/// A map that is too wide to merge, and has too many plans to meet one by one, stops with
/// [`Stop::MemoryLimit`]. The [module](super) has an example.
pub fn count(map: &Instance, max_difference: Option<u64>, options: Options<'_>) -> Outcome<u128> {
    let mut runs = Runs::start(options);
    let max_difference = max_difference.unwrap_or(u64::MAX);
    let count = match runs.method() {
        Method::Textbook => count_textbook(map, max_difference, &mut runs),
        Method::Tuned => count_tuned(map, max_difference, &mut runs),
    };
    runs.finish_or_default(count)
}

fn count_textbook(map: &Instance, max_difference: u64, runs: &mut Runs<'_>) -> Result<u128, Stop> {
    let model = Textbook::new(map).with_max_difference(max_difference);
    let threads = threads_for(map, runs);
    let outcome = runs.limit(subset::search(&model)).threads(threads).count();
    runs.add_stats(outcome).finished().map(u128::from)
}

fn count_tuned(map: &Instance, max_difference: u64, runs: &mut Runs<'_>) -> Result<u128, Stop> {
    if let Some(frontier) = Frontier::new(map) {
        let search = runs.limit(merge::search(&frontier));
        let outcome = match allowed_totals(map, max_difference) {
            Some(totals) => search.count_within(totals),
            None => search.count(),
        };
        return runs.add_stats(outcome).finished();
    }

    // The map is too wide to merge, but it may have few enough plans to meet one by one.
    let growth = Growth::new(map).with_max_difference(max_difference);
    let search = runs.limit(backtrack::search(&growth));
    let outcome = search.node_limit(GROWTH_NODES).count();
    match runs.add_stats(outcome).finished() {
        Ok(count) => Ok(u128::from(count)),
        // The caller set no node limit. The cause is that merging would not fit in memory.
        Err(Stop::NodeLimit) => Err(Stop::MemoryLimit),
        Err(stop) => Err(stop),
    }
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
    let mut runs = Runs::start(options);
    let max_difference = max_difference.unwrap_or(u64::MAX);
    let (shown, stop) = match runs.method() {
        Method::Textbook => list_textbook(map, max_difference, &mut runs, &mut visit),
        Method::Tuned => list_tuned(map, max_difference, &mut runs, &mut visit),
    };
    runs.finish(shown, stop)
}

/// Not generic, so that the engines are not compiled again for each caller of [`list`].
type Visit<'v> = &'v mut dyn FnMut(Plan) -> ControlFlow<()>;

fn list_textbook(
    map: &Instance,
    max_difference: u64,
    runs: &mut Runs<'_>,
    visit: Visit<'_>,
) -> (u64, Option<Stop>) {
    let model = Textbook::new(map).with_max_difference(max_difference);
    let solutions = runs.limit(subset::search(&model)).solutions();
    let outcome = show(solutions, |moved| visit(model.plan(&moved)));
    runs.take(outcome)
}

fn list_tuned(
    map: &Instance,
    max_difference: u64,
    runs: &mut Runs<'_>,
    visit: Visit<'_>,
) -> (u64, Option<Stop>) {
    // Merging goes straight to the plans that are even enough.
    if let Some(totals) = allowed_totals(map, max_difference)
        && let Some(frontier) = Frontier::new(map)
    {
        let search = runs.limit(merge::search(&frontier));
        let solutions = search.solutions_within(totals);
        let outcome = show(solutions, |path| visit(frontier.plan(path.choices())));
        let (shown, stop) = runs.take(outcome);
        // Merging needs all its memory before the first plan, so growing can take over.
        if stop != Some(Stop::MemoryLimit) {
            return (shown, stop);
        }
    }

    let growth = Growth::new(map).with_max_difference(max_difference);
    let solutions = runs.limit(backtrack::search(&growth)).solutions();
    let outcome = show(solutions, |side| visit(growth.plan(side.state())));
    runs.take(outcome)
}

/// Hands each solution to `visit` until it breaks, and counts them.
fn show<W>(
    mut solutions: Solutions<'_, W>,
    mut visit: impl FnMut(W) -> ControlFlow<()>,
) -> Outcome<u64> {
    let mut shown = 0;
    let result = solutions.try_for_each(|solution| {
        let flow = visit(solution?);
        shown += 1;
        flow.continue_value().ok_or(Stop::Cancelled)
    });
    Outcome::new(shown, result.err(), solutions.stats())
}

/// The totals of [`Frontier`] that are within `max_difference`, or `None` if all are.
fn allowed_totals(map: &Instance, max_difference: u64) -> Option<RangeInclusive<i64>> {
    if max_difference >= map.population() {
        return None;
    }
    let most = max_difference as i64;
    Some(-most..=most)
}

fn threads_for(map: &Instance, runs: &Runs<'_>) -> usize {
    runs.threads(map.graph().node_count() <= JUDGE_DISTRICTS)
}
