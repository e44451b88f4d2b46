//! Branch and bound: keeps the best solution, and prunes what cannot beat it.

use crate::run::{Best, Event, Observer, Run, Stop};
use crate::tree::driver::Question;
use crate::tree::observed::{emit, pruned};
use crate::tree::parallel::Shared;
use crate::tree::replay::{Check, replay_solution};
use crate::tree::steady::check_score;
use crate::tree::traits::{ScoredTree, Verdict, Visitor, Walk};
use crate::tree::witness::{Look, Witness};
use std::fmt::Debug;

pub(crate) struct BranchAndBound<T: ScoredTree> {
    /// The score of the witness, or without one, the score to beat.
    best: Option<T::Score>,
    witness: Witness<T>,
    /// Of equal solutions, the first in the tree wins. This is true while the best solution lies
    /// ahead of the walk, as one from a head start or from another thread can.
    wins_ties: bool,
}

impl<T: ScoredTree> Visitor<T> for BranchAndBound<T> {
    #[inline(always)]
    fn visit(&mut self, tree: T, state: &T::State, observer: Option<&mut dyn Observer>) -> Verdict {
        if let Some(best) = &self.best
            && let Some(bound) = tree.bound(state)
            && self.is_hopeless(tree, &bound, best)
        {
            emit(observer, pruned(&bound, best, tree.direction()));
            return Verdict::Prune;
        }
        self.visit_unpruned(tree, state, observer)
    }

    #[inline]
    fn witness(&mut self) -> Option<&mut Witness<T>> {
        Some(&mut self.witness)
    }
}

impl<T: ScoredTree> BranchAndBound<T> {
    pub fn new(may_be_stopped: bool) -> Self {
        Self {
            best: None,
            witness: Witness::new(may_be_stopped),
            wins_ties: false,
        }
    }

    #[inline(always)]
    pub fn visit_unpruned(
        &self,
        tree: T,
        state: &T::State,
        observer: Option<&mut dyn Observer>,
    ) -> Verdict {
        if tree.is_solution(state) {
            let score = tree.score(state);
            if self.is_new_best(tree, &score) {
                emit(observer, Event::new_best(&score));
                return Verdict::Found;
            }
            emit(observer, Event::Solution {});
        }
        Verdict::Descend
    }

    #[inline]
    fn is_hopeless(&self, tree: T, bound: &T::Score, best: &T::Score) -> bool {
        tree.direction().prefers(best, bound) || (bound == best && !self.wins_ties)
    }

    #[inline]
    fn is_new_best(&self, tree: T, score: &T::Score) -> bool {
        let best = self.best.as_ref();
        tree.direction().improves(score, best) || (self.wins_ties && best == Some(score))
    }

    /// Begins with the solution that the tree can find without searching, if any.
    pub fn take_head_start(&mut self, tree: T, run: &mut Run<'_>) -> Result<(), Stop> {
        if run.observer.is_some() {
            self.show_beginning(tree, run);
        }
        let mut start = None;
        let result = tree.head_start(&mut start, run);
        if let Some(start) = start
            && tree.direction().improves(&start.score, self.best.as_ref())
        {
            run.emit(Event::HeadStart {
                score: &start.score,
                by_swaps: true,
            });
            self.best = Some(start.score);
            self.witness.start_with(start.path, start.solution);
            self.wins_ties = true;
        }
        result
    }

    /// Tells the observer what is known before the search: the root's bound, and the score to beat.
    #[cold]
    fn show_beginning(&self, tree: T, run: &mut Run<'_>) {
        if let Some(bound) = tree.bound(&tree.root()) {
            run.emit(Event::Proved { bound: &bound });
        }
        if let Some(score) = &self.best {
            run.emit(Event::HeadStart {
                score,
                by_swaps: false,
            });
        }
    }

    /// Accepts only solutions that are better than `score`. Call it before there is any.
    pub fn beat(&mut self, score: Option<T::Score>) {
        self.best = score;
    }

    /// Shows the best solution to `look`. This needs a witness that keeps a copy.
    pub fn with_solution(&self, tree: T, look: Look<'_, T>) -> Result<(), Stop> {
        self.witness.with_solution(tree, look)
    }

    /// Prepares for a new walk from the root, which the best solution lies ahead of.
    pub fn restart(&mut self) {
        self.witness.climb(0);
        self.wins_ties = true;
    }

    pub fn score(&self) -> Option<&T::Score> {
        self.best.as_ref()
    }

    pub fn path(&self) -> Option<&[usize]> {
        self.witness.path()
    }

    pub fn into_best(
        self,
        tree: T,
        stop: &mut Option<Stop>,
        run: &mut Run<'_>,
    ) -> Option<Best<T::Solution, T::Score>> {
        let mut score = self.best?;
        let rescore = &mut |state: &T::State, path: &[usize], check: Check<'_>| {
            let replayed = tree.score(state);
            check_score(tree, path, &score, &replayed, check)?;
            score = replayed;
            Ok(())
        };
        let solution = self.witness.into_solution(tree, stop, run, rescore)?;
        Some(Best::new(solution, score))
    }
}

impl<T: ScoredTree> Question<T> for BranchAndBound<T> {
    fn keep(&mut self, tree: T, walk: &impl Walk<T>) -> Result<(), Stop> {
        self.best = Some(tree.score(walk.state()));
        self.witness.keep(walk);
        self.wins_ties = false;
        Ok(())
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.best.as_ref().map(|score| score as &dyn Debug)
    }
}

/// On threads, each prunes with the best solution that any has found.
impl<T: ScoredTree> Shared<T> for BranchAndBound<T> {
    type Brief = ();
    type Findings = ();

    fn brief(&self) {}

    fn for_helper((): &()) -> Self {
        Self::new(false)
    }

    fn hear(&mut self, tree: T, path: &[usize], check: Check<'_>) -> Result<(), Stop> {
        // Replaying the path, rather than sending the score, means that scores need not be `Send`.
        let (state, choices) = replay_solution(tree, path, check)?;
        let score = tree.score(&state);
        let is_better = tree.direction().improves(&score, self.best.as_ref());
        let is_equal = self.best.as_ref() == Some(&score);
        let is_earlier = self.path().is_some_and(|ours| path < ours);
        if is_better || (is_equal && is_earlier) {
            self.best = Some(score);
            self.witness
                .adopt(path.to_vec(), Some(tree.solution(&state, choices)));
        }
        Ok(())
    }

    fn resume_at(&mut self, next_node: &[usize]) {
        self.wins_ties = self.path().is_some_and(|best| next_node <= best);
    }
}
