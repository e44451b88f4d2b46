//! The questions that a tree search answers.

use super::driver::search_alone;
use super::parallel::{Pace, Shared, search_tasks};
use super::questions::{self, BranchAndBound, Count, Deepening, Estimate, First};
use super::task::Task;
use super::traits::{ScoredTree, Tree};
use crate::run::{Best, Instant, Optimum, Outcome, Run, Search, Solutions, Stop, Threads};

/// # Backtracking and subsets
impl<'a, T: Tree> Search<'a, T> {
    /// Counts the solutions.
    pub fn count(self) -> Outcome<u64> {
        let threads = self.team;
        let (tree, mut run) = self.start();
        let mut count = Count::default();
        let result = ask(tree, &mut count, threads, &mut run);
        run.finish(count.solutions(), result.err())
    }

    /// Finds the first solution in the model's order.
    pub fn first(self) -> Outcome<Option<T::Solution>> {
        let threads = self.team;
        let (tree, mut run) = self.start();
        let mut first = First::new(run.has_limits());
        let mut stop = ask(tree, &mut first, threads, &mut run).err();
        let solution = first.into_solution(tree, &mut stop, &mut run);
        run.finish(solution, stop)
    }

    /// Lists the solutions lazily, in the model's order, on one thread.
    pub fn solutions(self) -> Solutions<'a, T::Solution>
    where
        T: 'a,
    {
        let (tree, run) = self.start();
        questions::list(tree, run)
    }

    /// Finds the best solution by branch and bound. Of equal ones, the first in the model's order
    /// wins. A score that is NaN is never best, and a bound that is NaN prunes nothing.
    ///
    /// A run with a limit or a cancel flag clones each choice that it makes, and the state at a new
    /// best. That lets it hand over its best solution the moment it is stopped.
    #[doc(alias("branch and bound", "branch_and_bound", "minimize", "maximize"))]
    pub fn best(self) -> Outcome<Option<Best<T::Solution, T::Score>>>
    where
        T: ScoredTree,
    {
        let threads = self.team;
        let (tree, mut run) = self.start();
        let mut best = BranchAndBound::new(run.has_limits());
        let mut result = best.take_head_start(tree, &mut run);
        if result.is_ok() {
            result = ask(tree, &mut best, threads, &mut run);
        }
        let mut stop = result.err();
        let best = best.into_best(tree, &mut stop, &mut run);
        run.finish(best, stop)
    }

    /// Finds the best solution by iterative deepening (IDA*): depth-first search that prunes every
    /// node whose bound is worse than a threshold. The threshold begins at the root's bound, and
    /// each round moves it just far enough to let a pruned node in.
    ///
    /// Make the model's [`bound`](crate::backtrack::Optimize::bound) the cost so far plus an
    /// estimate of the rest that is never too high. The answer and the witness are then those of
    /// [`best`](Self::best), but the tree may be endless: a model with cycles ends if it has a
    /// solution and going round a cycle costs something. A stopped run's bound is its threshold.
    ///
    /// # Complexity
    ///
    /// Memory is O(depth). There is a round for each distinct bound up to the optimum, so this
    /// suits small whole costs. For costs that all differ, use [`shortest`](crate::shortest).
    ///
    /// ```
    /// use search_core::backtrack;
    ///
    /// // The fewest steps from 1 to 23, doubling or taking 1 away. A state is (number, steps).
    /// let steps = |&(number, steps): &(i64, u32)| [(2 * number, steps + 1), (number - 1, steps + 1)];
    /// let model = backtrack::from_fn((1, 0), steps, |&(number, _)| number == 23)
    ///     .minimize(|&(_, steps)| steps)
    ///     .with_bound(|&(_, steps)| steps);
    ///
    /// let optimum = backtrack::search(&model).iterative_deepening().finished()?;
    /// assert_eq!(*optimum.best().unwrap().score(), 7);
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[doc(alias("IDA*", "idastar", "iddfs"))]
    pub fn iterative_deepening(self) -> Outcome<Optimum<T::Solution, T::Score>>
    where
        T: ScoredTree<Score: Clone + Send + Sync>,
    {
        let threads = self.team;
        let (tree, mut run) = self.start();
        let mut deepening = Deepening::new(tree, run.has_limits());
        let mut pace = Pace::default();
        let result = deepening.deepen(&mut run, |round, run| {
            let threads = threads.filter(|_| pace.wants_threads());
            let started = Instant::now();
            ask(tree, round, threads, run)?;
            pace.note_round(started.elapsed());
            Ok(())
        });
        let mut stop = result.err();
        let optimum = deepening.into_optimum(tree, &mut stop, &mut run);
        run.finish(optimum, stop)
    }

    /// Estimates the size of the tree from random descents, without searching it (Knuth's method).
    ///
    /// Bounds play no part, so `best` may visit far fewer nodes.
    ///
    /// ```
    /// use search_core::backtrack;
    ///
    /// let children = |&depth: &u32| if depth < 9 { vec![depth + 1; 2] } else { vec![] };
    /// let binary = backtrack::from_fn(0, children, |_| false);
    /// let estimate = backtrack::search(&binary).estimate(100, 1).finished()?;
    /// assert_eq!((estimate.nodes(), estimate.standard_error()), (1023.0, 0.0));
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn estimate(self, probes: u64, seed: u64) -> Outcome<Estimate> {
        let (tree, run) = self.start();
        questions::estimate(tree, probes, seed, run)
    }
}

/// # Threads
impl<T: Tree + Send> Search<'_, T> {
    /// Runs `count`, `first`, `best`, `optimize` and `iterative_deepening` on this many threads; 0
    /// means one for each core. A small [memory limit](Self::memory_limit) allows fewer, and
    /// `wasm32-unknown-unknown` has only one.
    ///
    /// The answer and the witness are those of a run on one thread. The model must be `Sync`, but
    /// its states, choices and scores need not be `Send`. A panic in the model reaches the caller.
    ///
    /// A solution crosses threads as its path. So after a limit has stopped the run, the calling
    /// thread replays the winning path once, and any other that a helper found in its last moments.
    ///
    /// ```
    /// use search_core::subset;
    ///
    /// let model = subset::from_fn(20, |set: &u32| set % 7 == 0);
    /// assert_eq!(subset::search(&model).threads(4).count().finished(), Ok(149_797));
    /// ```
    #[doc(alias("parallel", "rayon"))]
    pub fn threads(mut self, threads: usize) -> Self {
        self.team = Threads::new(threads);
        self
    }
}

/// Asks `question` of the whole tree.
pub(super) fn ask<T: Tree, Q: Shared<T>>(
    tree: T,
    question: &mut Q,
    threads: Option<Threads<T>>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    if threads.is_none() || run.observer.is_some() {
        return search_alone(tree, question, run);
    }
    let whole_tree = vec![Task::subtree(Vec::new())];
    search_tasks(tree, question, whole_tree, threads, run)
}
