//! The five questions, and the method that answers each.

use super::instance::Instance;
use super::plan::Plan;
use super::question::{Question, TooWide, Unanswered, show};
use super::textbook::Textbook;
use super::tuned::{all_plans, fewest};
use crate::options::{Method, Options};
use search_core::{Outcome, Settings, Stop, backtrack};
use std::ops::ControlFlow;

/// Up to this many units, starting threads takes longer than the search.
const FEW_UNITS: usize = 10;

/// Finds a plan with the fewest cut edges, or `None` if there is no plan, and a number of cut edges
/// that no plan goes below. A stopped run has that bound, and the best plan that it knows. The
/// [module](super) has an example.
///
/// # Errors
///
/// If the map is too wide for the tuned method.
pub fn solve(
    task: &Instance<'_>,
    options: Options<'_>,
) -> Result<Outcome<(Option<Plan>, usize)>, TooWide> {
    let method = options.method;
    let threads = options.threads_for(task.units() <= FEW_UNITS);
    let mut settings = options.start();
    let mut best = None;
    // Each district beyond one for each part of the map cuts an edge.
    let mut bound = task.districts.saturating_sub(task.part_populations().len());
    let result = if task.obstacle().is_some() {
        Ok(())
    } else if let Some(plan) = whole_map(task) {
        best = Some(plan);
        Ok(())
    } else if method == Method::Textbook {
        solve_textbook(task, &mut best, &mut bound, threads, &mut settings).map_err(Into::into)
    } else {
        fewest::solve(task, &mut best, &mut bound, threads, &mut settings)
    };
    if let (Some(proved), Ok(())) = (&best, &result) {
        bound = proved.cut_edges();
    }
    Ok(Outcome::new(
        (best, bound),
        stop_of(result)?,
        settings.take_stats(),
    ))
}

fn solve_textbook(
    task: &Instance<'_>,
    best: &mut Option<Plan>,
    bound: &mut usize,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let model = Textbook::new(task);
    let search = backtrack::search(&model)
        .settings(settings)
        .threads(threads);
    let outcome = search.optimize().run();
    let (optimum, stop, _) = outcome.into_parts();
    *best = optimum
        .best()
        .map(|best| model.plan(best.solution().state()));
    if let Some(&proved) = optimum.bound() {
        *bound = proved.max(*bound);
    }
    stop.map_or(Ok(()), Err)
}

/// Counts the plans. The [module](super) has an example.
///
/// # Errors
///
/// If the map is too wide for the tuned method.
pub fn count(task: &Instance<'_>, options: Options<'_>) -> Result<Outcome<u128>, TooWide> {
    let mut plans = 0;
    let outcome = ask(task, Question::Count(&mut plans), options)?;
    Ok(outcome.map(|()| plans))
}

/// Each number of cut edges that some plan has, in rising order, with the number of those plans.
/// The [module](super) has an example.
///
/// # Errors
///
/// If the map is too wide for the tuned method.
pub fn histogram(
    task: &Instance<'_>,
    options: Options<'_>,
) -> Result<Outcome<Vec<(usize, u128)>>, TooWide> {
    let mut rows = Vec::new();
    let outcome = ask(task, Question::Histogram(&mut rows), options)?;
    Ok(outcome.map(|()| rows))
}

/// Shows `visit` each plan until it breaks, which counts as cancelling.
///
/// ```
/// use problems::{Options, districts, gerrymandering};
/// use std::ops::ControlFlow;
///
/// let map = gerrymandering::Instance::new([5, 1, 2], [(0, 1), (1, 2)])?;
/// let mut middles = Vec::new();
/// let outcome = districts::list(&districts::Instance::new(&map, 2)?, Options::new(), |plan| {
///     middles.push(plan.district_of(1));
///     ControlFlow::Continue(())
/// })?;
/// outcome.finished()?;
/// middles.sort();
/// assert_eq!(middles, [0, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the map is too wide for the tuned method.
pub fn list(
    task: &Instance<'_>,
    options: Options<'_>,
    mut visit: impl FnMut(Plan) -> ControlFlow<()>,
) -> Result<Outcome<()>, TooWide> {
    ask(task, Question::List(&mut visit), options)
}

/// Like [`list`], for `count` plans that are drawn independently and exactly uniformly. With one
/// method, a seed gives the same plans on every machine.
///
/// ```
/// use problems::{Options, districts, gerrymandering};
/// use std::ops::ControlFlow;
///
/// let map = gerrymandering::Instance::new([1; 4], [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// let task = districts::Instance::new(&map, 3)?;
/// let mut drawn = Vec::new();
/// let outcome = districts::sample(&task, 100, 7, Options::new(), |plan| {
///     drawn.push(plan.cut_edges());
///     ControlFlow::Continue(())
/// })?;
/// outcome.finished()?;
/// assert_eq!(drawn, [3; 100]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the map is too wide for the tuned method.
pub fn sample(
    task: &Instance<'_>,
    count: u64,
    seed: u64,
    options: Options<'_>,
    mut visit: impl FnMut(Plan) -> ControlFlow<()>,
) -> Result<Outcome<()>, TooWide> {
    let visit = &mut visit;
    ask(task, Question::Sample { count, seed, visit }, options)
}

fn ask(
    task: &Instance<'_>,
    mut question: Question<'_>,
    options: Options<'_>,
) -> Result<Outcome<()>, TooWide> {
    let method = options.method;
    let mut settings = options.start();
    let result = if task.obstacle().is_some() {
        Ok(())
    } else if let Some(plan) = whole_map(task) {
        let listed = question.answer_by_listing(task, &mut settings, |visit, _| {
            visit(plan.clone()).continue_value().ok_or(Stop::Cancelled)
        });
        listed.map_err(Into::into)
    } else if method == Method::Textbook {
        ask_textbook(task, &mut question, &mut settings).map_err(Into::into)
    } else {
        all_plans::answer(task, &mut question, &mut settings)
    };
    Ok(Outcome::new((), stop_of(result)?, settings.take_stats()))
}

fn ask_textbook(
    task: &Instance<'_>,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let model = Textbook::new(task);
    question.answer_by_listing(task, settings, |visit, settings| {
        let solutions = backtrack::search(&model).settings(settings).solutions();
        show(solutions, |solution| model.plan(solution.state()), visit)
    })
}

/// With one district and no obstacle, the whole map is the only plan, however wide it is.
fn whole_map(task: &Instance<'_>) -> Option<Plan> {
    (task.districts == 1).then(|| Plan::new(task, vec![0; task.units()]))
}

fn stop_of(result: Result<(), Unanswered>) -> Result<Option<Stop>, TooWide> {
    match result {
        Ok(()) => Ok(None),
        Err(Unanswered::Stopped(stop)) => Ok(Some(stop)),
        Err(Unanswered::Refused(too_wide)) => Err(too_wide),
    }
}
