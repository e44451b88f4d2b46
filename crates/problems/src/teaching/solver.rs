//! Picks the model and the engine.

use super::instance::Instance;
use super::lesson::Lesson;
use super::textbook::Textbook;
use super::tuned::model::Tuned;
use crate::options::{Method, Options, Runs};
use search_core::subset::{self, Subset};
use search_core::{Outcome, Stop, backtrack};
use std::thread;

/// The most words that the judge gives.
const JUDGE_WORDS: usize = 50;
/// A first attempt gets this many nodes, beyond the few that each letter takes.
const QUICK_NODES: u64 = 5000;
/// Swaps prove nothing, so they must give way to branch and bound in the end.
const MOST_SWAP_ROUNDS: u64 = 30_000;

/// Finds the best letters. A finished run always has a lesson; a stopped one has the best so far.
/// The [module](super) has an example.
pub fn solve(class: &Instance, options: Options<'_>) -> Outcome<Option<Lesson>> {
    let mut runs = Runs::start(options);
    let threads = match runs.threads(class.words().len() <= JUDGE_WORDS) {
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    let result = match runs.method() {
        Method::Textbook => solve_textbook(class, threads, &mut runs),
        Method::Tuned => solve_tuned(class, threads, &mut runs),
    };
    // A run that is stopped while it prepares has no lesson.
    let (lesson, stop) = result.unwrap_or_else(|stop| (None, Some(stop)));
    runs.finish(lesson, stop)
}

fn solve_textbook(
    class: &Instance,
    threads: usize,
    runs: &mut Runs<'_>,
) -> Result<(Option<Lesson>, Option<Stop>), Stop> {
    let model = Textbook::prepare(class, runs)?;
    runs.reserve(model.path_bytes().saturating_mul(threads))?;
    let search = runs.limit(backtrack::search(&model));
    let outcome = search.threads(threads).best();
    Ok(runs.take_best(outcome, |taught| model.lesson(taught.state())))
}

fn solve_tuned(
    class: &Instance,
    threads: usize,
    runs: &mut Runs<'_>,
) -> Result<(Option<Lesson>, Option<Stop>), Stop> {
    let model = Tuned::prepare(class, runs)?;
    let letters = model.universe() as u64;
    let to_teach = *model.sizes().end() as u64;
    let attempt = |runs: &mut Runs<'_>, nodes, swap_rounds, threads| {
        let search = runs.limit(subset::search_incremental(&model));
        let search = search.node_limit(nodes).start_with_swaps(swap_rounds);
        let outcome = search.threads(threads).best();
        runs.take_best(outcome, |taught| model.lesson(taught))
    };

    // Most lists are proved at once.
    runs.reserve(model.thread_bytes())?;
    let (quick, stop) = attempt(runs, QUICK_NODES + 2 * letters, 0, 1);
    if stop != Some(Stop::NodeLimit) {
        return Ok((quick, stop));
    }
    // Each thread has a tally of its own, beside that of the swaps.
    if let Err(stop) = runs.reserve(model.thread_bytes().saturating_mul(threads)) {
        return Ok((quick, Some(stop)));
    }

    // The others start again, from a solution improved by swapping letters in and out.
    let swap_rounds = (letters * to_teach / 4).min(MOST_SWAP_ROUNDS);
    let (thorough, stop) = attempt(runs, u64::MAX, swap_rounds, threads);

    // If that was stopped early, the quick lesson may still be the better one.
    let lessons = [quick, thorough].into_iter().flatten();
    Ok((lessons.max_by_key(Lesson::word_count), stop))
}
