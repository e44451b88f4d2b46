//! The questions that a tree search answers.

use super::{CHOICES_CHANGED, Count, Findings, First, Improve, Question, ScoredTree, Task, Tree};
use super::{ask, listing, replay};
use crate::{Best, Outcome, Search, Solutions};

/// # Backtracking and subsets
impl<'a, T: Tree> Search<'a, T> {
    /// Counts the solutions.
    pub fn count(self) -> Outcome<u64> {
        self.ask::<Count>().map(|findings| findings.count)
    }

    /// Finds the first solution in the model's order.
    pub fn first(self) -> Outcome<Option<T::Solution>> {
        let tree: T = self.problem;
        self.ask::<First>().map(|findings| {
            let (state, choices) = replay(tree, &findings.path?).expect(CHOICES_CHANGED);
            Some(tree.solution(&state, &choices))
        })
    }

    /// Lists the solutions lazily, in the model's order, on one thread.
    pub fn solutions(self) -> Solutions<'a, T::Solution>
    where
        T: 'a,
    {
        let (tree, run) = self.start();
        listing::list(tree, run)
    }

    /// Finds the best solution by branch and bound. Of equal ones, the first in the model's order
    /// wins. A score that is NaN is never best, and a bound that is NaN prunes nothing.
    pub fn best(self) -> Outcome<Option<Best<T::Solution, T::Score>>>
    where
        T: ScoredTree,
    {
        let tree: T = self.problem;
        self.ask::<Improve<T::Score>>().map(|findings| {
            let (state, choices) = replay(tree, &findings.path?).expect(CHOICES_CHANGED);
            Some(Best::new(
                tree.solution(&state, &choices),
                tree.score(&state),
            ))
        })
    }

    fn ask<Q: Question<T>>(mut self) -> Outcome<Findings> {
        let threads: Option<super::Threads<T>> = self.helpers.take();
        let (tree, run) = self.start();
        ask::<T, Q>(tree, vec![Task::subtree(Vec::new())], threads, run)
    }
}
