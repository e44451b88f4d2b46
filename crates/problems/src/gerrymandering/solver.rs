//! The three questions, and the method that answers each.

use super::instance::Instance;
use super::plan::Plan;
use super::textbook::Textbook;
use super::tuned::growth::least_difference;
use super::tuned::{all_plans, least};
use crate::listing::Listing;
use crate::options::{Method, Options, conclude};
use search_core::{Outcome, Settings, Stop, subset};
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
    let (method, threads) = (options.method, threads_for(map, &options));
    let mut settings = options.start();
    let mut bound = least_difference(map);
    let (plan, stop) = match method {
        Method::Textbook => solve_textbook(map, threads, &mut settings),
        Method::Tuned => least::solve(map, &mut bound, threads, &mut settings),
    };
    if let (Some(proved), None) = (&plan, stop) {
        bound = proved.difference();
    }
    Outcome::new((plan, bound), stop, settings.take_stats())
}

fn solve_textbook(
    map: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> (Option<Plan>, Option<Stop>) {
    let model = Textbook::new(map);

    let outcome = subset::search(&model)
        .settings(settings)
        .threads(threads)
        .best();
    let (best, stop, _) = outcome.into_parts();
    (best.map(|best| model.plan(best.solution())), stop)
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
    let (method, threads) = (options.method, threads_for(map, &options));
    let mut settings = options.start();
    let max_difference = max_difference.unwrap_or(u64::MAX);
    let count = match method {
        Method::Textbook => count_textbook(map, max_difference, threads, &mut settings).map(Some),
        Method::Tuned => all_plans::count(map, max_difference, &mut settings),
    };
    conclude(count, settings)
}

fn count_textbook(
    map: &Instance,
    max_difference: u64,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<u128, Stop> {
    let model = Textbook::new(map).with_max_difference(max_difference);

    let outcome = subset::search(&model)
        .settings(settings)
        .threads(threads)
        .count();
    outcome.finished().map(u128::from)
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
    let method = options.method;
    let mut settings = options.start();
    let max_difference = max_difference.unwrap_or(u64::MAX);
    let mut listing = Listing {
        visit: &mut visit,
        shown: 0,
    };
    let result = match method {
        Method::Textbook => list_textbook(map, max_difference, &mut settings, &mut listing),
        Method::Tuned => all_plans::list(map, max_difference, &mut settings, &mut listing),
    };
    Outcome::new(listing.shown, result.err(), settings.take_stats())
}

fn list_textbook(
    map: &Instance,
    max_difference: u64,
    settings: &mut Settings<'_>,
    listing: &mut Listing<'_, Plan>,
) -> Result<(), Stop> {
    let model = Textbook::new(map).with_max_difference(max_difference);
    let solutions = subset::search(&model).settings(settings).solutions();
    listing.show(solutions, |moved| model.plan(&moved))
}

fn threads_for(map: &Instance, options: &Options<'_>) -> usize {
    options.threads_for(map.graph().node_count() <= JUDGE_DISTRICTS)
}
