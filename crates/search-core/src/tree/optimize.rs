//! The questions about scored solutions that go beyond `best`.

use super::driver::search_alone;
use super::questions::{Leaders, Optimizing, Wanted};
use super::search::ask;
use super::traits::ScoredTree;
use crate::run::{Best, Optimization, Optimum, Outcome, Search};

/// # More about the best solutions
impl<'a, T: ScoredTree> Search<'a, T> {
    /// Prepares [`best`](Self::best) with a head start, a callback for each new best, or a proved
    /// bound for a run that is stopped. [`Optimization`] has an example.
    #[doc(alias("gap", "warm start", "anytime"))]
    pub fn optimize(self) -> Optimization<'a, T, T::Solution, T::Score> {
        Optimization::new(self)
    }

    /// Finds the `k` best solutions, best first, on one thread. Equal ones come in the model's
    /// order. Once it has `k`, it prunes what cannot beat the worst of them.
    ///
    /// A stopped run sorts what it has before it returns: about 0.2 s for a million solutions.
    ///
    /// ```
    /// use search_core::subset;
    ///
    /// let pairs = subset::from_fn(4, |_: &u32| true).with_sizes(2..=2).maximize(|&set| set);
    /// let podium = subset::search(&pairs).best_k(3).finished()?;
    /// let sets: Vec<u32> = podium.iter().map(|best| *best.solution()).collect();
    /// assert_eq!(sets, [0b1100, 0b1010, 0b1001]);
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[doc(alias("top k", "k best"))]
    pub fn best_k(self, k: usize) -> Outcome<Vec<Best<T::Solution, T::Score>>> {
        if k == 0 {
            let (_, run) = self.start();
            return run.finish(Vec::new(), None);
        }
        self.leaders(Wanted::Best(k))
    }

    /// Finds all optimal solutions, in the model's order, on one thread. It prunes what cannot
    /// match the best score.
    ///
    /// ```
    /// use search_core::subset;
    ///
    /// let apart = subset::from_fn(4, |set: &u32| set & (set << 1) == 0);
    /// let largest = subset::search(&apart.maximize(|set| set.count_ones())).all_best().finished()?;
    /// let sets: Vec<u32> = largest.iter().map(|best| *best.solution()).collect();
    /// assert_eq!(sets, [0b0101, 0b1001, 0b1010]);
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[doc(alias("all optimal", "ties"))]
    pub fn all_best(self) -> Outcome<Vec<Best<T::Solution, T::Score>>> {
        self.leaders(Wanted::AllOptimal)
    }

    fn leaders(self, wanted: Wanted) -> Outcome<Vec<Best<T::Solution, T::Score>>> {
        let (tree, mut run) = self.start();
        let mut leaders = Leaders::new(wanted);
        let result = search_alone(tree, &mut leaders, &mut run);
        run.finish(leaders.into_list(), result.err())
    }
}

/// # Backtracking and subsets
impl<T: ScoredTree<Score: Clone + Send + Sync>> Optimization<'_, T, T::Solution, T::Score> {
    /// Runs branch and bound. A finished run has the solution of [`Search::best`], or the head
    /// start if nothing beats that.
    ///
    /// A stopped run takes up to 20 ms more to prove its bound, from the model's bounds on the
    /// parts of the tree that it has not searched.
    pub fn run(self) -> Outcome<Optimum<T::Solution, T::Score>> {
        let threads = self.search.team;
        let (tree, mut run) = self.search.start();
        let mut question = Optimizing::new(self.listener, &run);
        let mut result = question.prepare(tree, self.to_beat, self.start, &mut run);
        if result.is_ok() {
            result = ask(tree, &mut question, threads, &mut run);
        }
        let mut stop = result.err();
        let optimum = question.into_optimum(tree, &mut stop, &mut run);
        run.finish(optimum, stop)
    }
}
