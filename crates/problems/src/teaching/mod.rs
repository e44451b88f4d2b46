//! Teaching (Baekjoon 1062): which K letters let a pupil read the most words?
//!
//! ```
//! use problems::{Options, teaching};
//!
//! let class = teaching::Instance::parse_words("tea\neat\nsea\nté\n", 3)?;
//! let lesson = teaching::solve(&class, Options::new()).finished()?.unwrap();
//! assert_eq!((lesson.word_count(), lesson.letters()), (2, &['a', 'e', 't'][..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod instance;
mod lesson;
mod reader;
mod syllabus;
mod textbook;
mod tuned;

pub use instance::Instance;
pub use lesson::Lesson;

pub use tuned::{Tally, Tuned};

use crate::options::Runs;
use crate::{Method, Options};
use search_core::subset::{self, Subset};
use search_core::{Outcome, Stop, backtrack};
use textbook::Textbook;

/// A first attempt gets this many nodes, beyond the few that each letter takes.
const QUICK_NODES: u64 = 5000;
/// Swaps prove nothing, so they must give way to branch and bound in the end.
const MOST_ROUNDS: u64 = 30_000;

/// Finds the best letters. A finished run always has a lesson; a stopped one has the best so far.
pub fn solve(class: &Instance, options: Options<'_>) -> Outcome<Option<Lesson>> {
    let mut runs: Runs<'_> = Runs::start(options);
    let threads: usize = runs.threads(class.words().len() <= 50);
    let (lesson, stop) = match runs.method() {
        Method::Textbook => solve_textbook(&Textbook::new(class), threads, &mut runs),
        Method::Tuned => solve_tuned(&Tuned::new(class), threads, &mut runs),
    };
    runs.finish(lesson, stop)
}

fn solve_textbook(
    model: &Textbook,
    threads: usize,
    runs: &mut Runs<'_>,
) -> (Option<Lesson>, Option<Stop>) {
    let outcome = runs.limit(backtrack::search(model).threads(threads)).best();
    runs.book_best(outcome, |taught| model.lesson(taught.state()))
}

/// Most lists are proved at once. The others start again, from a solution improved by swaps.
fn solve_tuned(
    model: &Tuned,
    threads: usize,
    runs: &mut Runs<'_>,
) -> (Option<Lesson>, Option<Stop>) {
    let mut attempt = |nodes: u64, rounds: u64, threads: usize| {
        let search = subset::search_incremental(model)
            .node_limit(nodes)
            .start_with_swaps(rounds);
        let outcome = runs.limit(search.threads(threads)).best();
        runs.book_best(outcome, |taught| model.lesson(taught))
    };
    let (letters, to_teach): (u64, u64) = (model.universe() as u64, *model.sizes().end() as u64);
    let (quick, stop) = attempt(QUICK_NODES + 2 * letters, 0, 1);
    if stop != Some(Stop::NodeLimit) {
        return (quick, stop);
    }
    let (thorough, stop) = attempt(u64::MAX, (letters * to_teach / 4).min(MOST_ROUNDS), threads);
    (
        quick
            .into_iter()
            .chain(thorough)
            .max_by_key(Lesson::word_count),
        stop,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use search_core::check::Checker;

    #[test]
    fn both_models_pass_the_checker() {
        let words = "a tan ant nap pan span snap sat past pasta taps in pin spin tip trip rat art";
        for letters in 0..=8 {
            let class = Instance::new(words.split(' '), letters).unwrap();
            assert!(
                Checker::new()
                    .optimize(&Textbook::new(&class))
                    .unwrap()
                    .is_complete()
            );
            assert!(
                Checker::new()
                    .incremental(&Tuned::new(&class))
                    .unwrap()
                    .is_complete()
            );
        }
    }
}
