//! Picks the method.

use super::gap::Gap;
use super::instance::Instance;
use super::lesson::Lesson;
use super::textbook::Textbook;
use super::tuned::most;
use crate::options::{Method, Options, Runs};
use search_core::{Outcome, Stop, backtrack};
use std::thread;

/// The most words that the judge gives.
const JUDGE_WORDS: usize = 50;

/// Finds the best letters. A finished run always has a lesson; a stopped one has the best so far.
/// The [module](super) has an example.
pub fn solve(class: &Instance, options: Options<'_>) -> Outcome<Option<Lesson>> {
    solve_with_bound(class, options).map(|(lesson, _)| lesson)
}

/// Like [`solve`], with a number of words that no lesson exceeds. If the run finished, that is the
/// answer. A stopped run has a bound even if it has no lesson.
///
/// ```
/// use problems::{Options, teaching};
/// use std::time::Duration;
///
/// let class = teaching::Instance::new(["tea", "eat", "sea", "ten"], 3)?;
/// let hurried = Options::new().time_limit(Duration::ZERO);
/// let (_, bound) = teaching::solve_with_bound(&class, hurried).so_far();
/// assert!(bound >= 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_with_bound(
    class: &Instance,
    options: Options<'_>,
) -> Outcome<(Option<Lesson>, usize)> {
    let mut runs = Runs::start(options);
    let threads = match runs.threads(class.words().len() <= JUDGE_WORDS) {
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    let mut gap = Gap {
        best: None,
        bound: class.words().len(),
    };
    let result = match runs.method() {
        Method::Textbook => solve_textbook(&mut gap, class, threads, &mut runs),
        Method::Tuned => most::solve(&mut gap, class, threads, &mut runs),
    };
    if result.is_ok() {
        gap.bound = gap.words();
    }
    runs.finish((gap.best, gap.bound), result.err())
}

fn solve_textbook(
    gap: &mut Gap,
    class: &Instance,
    threads: usize,
    runs: &mut Runs<'_>,
) -> Result<(), Stop> {
    let model = Textbook::prepare(class, runs)?;
    runs.reserve(model.path_bytes().saturating_mul(threads))?;
    let search = runs.limit(backtrack::search(&model));
    let outcome = search.threads(threads).best();
    let (lesson, stop) = runs.take_best(outcome, |taught| model.lesson(taught.state()));
    gap.keep_better(lesson);
    stop.map_or(Ok(()), Err)
}
