//! The three questions, and the method that answers each.

use super::instance::Instance;
use super::plan::Plan;
use super::textbook::Textbook;
use super::tuned::growth::least_difference;
use super::tuned::{all_plans, least};
use crate::listing::Listing;
use crate::options::{Method, Options, Runs};
use search_core::{Outcome, Stop, subset};
use std::ops::ControlFlow;

/// The most districts that the judge gives.
const JUDGE_DISTRICTS: usize = 10;

/// Finds a plan with the least difference, or `None` if there is no plan. A stopped run has the
/// best so far. The [module](super) has an example.
pub fn solve(map: &Instance, options: Options<'_>) -> Outcome<Option<Plan>> {
    solve_with_bound(map, options).map(|(plan, _)| plan)
}

/// Like [`solve`], with a difference that no plan goes below. If the run finished with a plan, that
/// is the answer. A stopped run has a bound even if it has no plan.
///
/// ```
/// use problems::{Options, gerrymandering};
/// use std::time::Duration;
///
/// // An odd number of people cannot be split evenly.
/// let map = gerrymandering::Instance::new([4, 1, 2], [(0, 1), (1, 2)])?;
/// let hurried = Options::new().time_limit(Duration::ZERO);
/// let (_, bound) = gerrymandering::solve_with_bound(&map, hurried).so_far();
/// assert_eq!(bound, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_with_bound(map: &Instance, options: Options<'_>) -> Outcome<(Option<Plan>, u64)> {
    let mut runs = Runs::start(options);
    let mut bound = least_difference(map);
    let (plan, stop) = match runs.method() {
        Method::Textbook => solve_textbook(map, &mut runs),
        Method::Tuned => least::solve(map, &mut bound, threads_for(map, &runs), &mut runs),
    };
    if let (Some(proved), None) = (&plan, stop) {
        bound = proved.difference();
    }
    runs.finish((plan, bound), stop)
}

fn solve_textbook(map: &Instance, runs: &mut Runs<'_>) -> (Option<Plan>, Option<Stop>) {
    let model = Textbook::new(map);
    let threads = threads_for(map, runs);
    let outcome = runs.limit(subset::search(&model)).threads(threads).best();
    runs.take_best(outcome, |moved| model.plan(moved))
}

/// Counts the plans whose sides differ by at most `max_difference`, or all of them.
///
/// A map that is too wide to merge, and has too many plans to meet one by one, stops with
/// [`Stop::MemoryLimit`]; [`try_count`] tells that case apart. The [module](super) has an example.
pub fn count(map: &Instance, max_difference: Option<u64>, options: Options<'_>) -> Outcome<u128> {
    match try_count(map, max_difference, options).into_parts() {
        (Some(count), stop, stats) => Outcome::new(count, stop, stats),
        (None, stop, stats) => Outcome::new(0, stop.or(Some(Stop::MemoryLimit)), stats),
    }
}

/// Like [`count`], but finishes with `None` if the map is too wide to count. No higher limit would
/// change that.
///
/// ```
/// use problems::{Options, gerrymandering};
///
/// let map = gerrymandering::Instance::new([5, 1, 2], [(0, 1), (1, 2)])?;
/// assert_eq!(gerrymandering::try_count(&map, None, Options::new()).finished()?, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn try_count(
    map: &Instance,
    max_difference: Option<u64>,
    options: Options<'_>,
) -> Outcome<Option<u128>> {
    let mut runs = Runs::start(options);
    let max_difference = max_difference.unwrap_or(u64::MAX);
    let count = match runs.method() {
        Method::Textbook => count_textbook(map, max_difference, &mut runs).map(Some),
        Method::Tuned => all_plans::count(map, max_difference, &mut runs),
    };
    runs.finish_or_default(count)
}

fn count_textbook(map: &Instance, max_difference: u64, runs: &mut Runs<'_>) -> Result<u128, Stop> {
    let model = Textbook::new(map).with_max_difference(max_difference);
    let threads = threads_for(map, runs);
    let outcome = runs.limit(subset::search(&model)).threads(threads).count();
    runs.add_stats(outcome).finished().map(u128::from)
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
    let mut listing = Listing {
        visit: &mut visit,
        shown: 0,
    };
    let result = match runs.method() {
        Method::Textbook => list_textbook(map, max_difference, &mut runs, &mut listing),
        Method::Tuned => all_plans::list(map, max_difference, &mut runs, &mut listing),
    };
    runs.finish(listing.shown, result.err())
}

fn list_textbook(
    map: &Instance,
    max_difference: u64,
    runs: &mut Runs<'_>,
    listing: &mut Listing<'_, Plan>,
) -> Result<(), Stop> {
    let model = Textbook::new(map).with_max_difference(max_difference);
    let solutions = runs.limit(subset::search(&model)).solutions();
    let outcome = listing.show(solutions, |moved| model.plan(&moved));
    runs.add_stats(outcome).finished()
}

fn threads_for(map: &Instance, runs: &Runs<'_>) -> usize {
    runs.threads(map.graph().node_count() <= JUDGE_DISTRICTS)
}
