//! Picks the method.

use super::gap::Gap;
use super::instance::Instance;
use super::lesson::Lesson;
use super::textbook::Textbook;
use super::tuned::most;
use crate::options::{Method, Options};
use search_core::{Outcome, Settings, Stop, backtrack};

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
    let method = options.method;

    let threads = options.threads_for(class.words().len() <= JUDGE_WORDS);
    let mut settings = options.start();
    let mut gap = Gap {
        best: None,
        bound: class.words().len(),
    };
    let result = match method {
        Method::Textbook => solve_textbook(&mut gap, class, threads, &mut settings),
        Method::Tuned => most::solve(&mut gap, class, threads, &mut settings),
    };
    if result.is_ok() {
        gap.bound = gap.words();
    }
    Outcome::new((gap.best, gap.bound), result.err(), settings.take_stats())
}

fn solve_textbook(
    gap: &mut Gap,
    class: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let model = Textbook::prepare(class, settings)?;
    settings.reserve(model.path_bytes().saturating_mul(threads))?;
    let search = backtrack::search(&model).settings(settings);
    let outcome = search.threads(threads).best();
    let (best, stop, _) = outcome.into_parts();
    gap.keep_better(best.map(|best| model.lesson(best.solution().state())));
    stop.map_or(Ok(()), Err)
}
