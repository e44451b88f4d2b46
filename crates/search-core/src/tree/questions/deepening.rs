//! Iterative deepening (IDA*): depth-first search under a threshold that rises round by round.
//!
//! It is [`textbook::iterative_deepening`](crate::backtrack::textbook::iterative_deepening), but it
//! also keeps the best solution that it meets beyond the threshold, for a run that is stopped.

use super::branch_and_bound::BranchAndBound;
use crate::run::{Direction, Event, Observer, Optimum, Run, Stop};
use crate::tree::driver::Question;
use crate::tree::observed::{emit, pruned};
use crate::tree::parallel::Shared;
use crate::tree::replay::Check;
use crate::tree::traits::{ScoredTree, Verdict, Visitor, Walk};
use crate::tree::witness::Witness;
use std::fmt::Debug;

pub(crate) struct Deepening<T: ScoredTree> {
    direction: Direction,
    /// No solution is better than this, and the round prunes every node whose bound is worse.
    /// `None` prunes every node that has a bound.
    threshold: Option<T::Score>,
    /// The best bound among the nodes that this round has pruned.
    best_pruned: Option<T::Score>,
    /// Keeps the best solution, but never prunes.
    leader: BranchAndBound<T>,
    /// Whether a solution at the threshold comes before every node that the walk has yet to visit.
    is_answered: bool,
}

impl<T: ScoredTree> Visitor<T> for Deepening<T> {
    #[inline(always)]
    fn visit(&mut self, tree: T, state: &T::State, observer: Option<&mut dyn Observer>) -> Verdict {
        let direction = tree.direction();
        if let Some(bound) = tree.bound(state)
            && self.is_beyond_threshold(direction, &bound)
        {
            if let Some(threshold) = &self.threshold {
                emit(observer, pruned(&bound, threshold, direction));
            }
            direction.keep_better(&mut self.best_pruned, bound);
            return Verdict::Prune;
        }
        self.leader.visit_unpruned(tree, state, observer)
    }

    #[inline]
    fn witness(&mut self) -> Option<&mut Witness<T>> {
        self.leader.witness()
    }
}

impl<T: ScoredTree<Score: Clone>> Deepening<T> {
    pub fn new(tree: T, may_be_stopped: bool) -> Self {
        // A NaN improves on nothing, and is no bound.
        let is_number = |bound: &T::Score| tree.direction().improves(bound, None);
        let root_bound = tree.bound(&tree.root()).filter(is_number);
        Self {
            direction: tree.direction(),
            threshold: root_bound,
            best_pruned: None,
            leader: BranchAndBound::new(may_be_stopped),
            is_answered: false,
        }
    }

    /// The outer loop. `search_round` walks the tree once.
    pub fn deepen(
        &mut self,
        run: &mut Run<'_>,
        mut search_round: impl FnMut(&mut Self, &mut Run<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        loop {
            if let Some(threshold) = &self.threshold {
                run.emit(Event::Round { threshold });
            }
            run.fraction = None;
            self.leader.restart();
            search_round(self, run)?;
            if self.has_optimum() {
                return Ok(());
            }
            // A round that pruned nothing has seen the whole tree.
            let Some(best_pruned) = self.best_pruned.take() else {
                return Ok(());
            };
            // Any solution that is better than the known one lies beneath a pruned node.
            self.threshold = match self.leader.score() {
                Some(score) if self.direction.prefers(score, &best_pruned) => return Ok(()),
                _ => Some(best_pruned),
            };
        }
    }

    /// The best solution, and a proved bound.
    pub fn into_optimum(
        self,
        tree: T,
        stop: &mut Option<Stop>,
        run: &mut Run<'_>,
    ) -> Optimum<T::Solution, T::Score> {
        let best = self.leader.into_best(tree, stop, run);
        let bound = match stop {
            Some(Stop::ModelChanged) => None,
            Some(_) => self.threshold,
            None => best.as_ref().map(|best| best.score().clone()),
        };
        Optimum::new(best, bound)
    }
}

impl<T: ScoredTree> Deepening<T> {
    #[inline(always)]
    fn is_beyond_threshold(&self, direction: Direction, bound: &T::Score) -> bool {
        match &self.threshold {
            Some(threshold) => direction.prefers(threshold, bound),
            None => direction.improves(bound, None),
        }
    }

    /// A solution at the threshold is optimal, as the earlier rounds found none better.
    fn has_optimum(&self) -> bool {
        self.leader
            .score()
            .is_some_and(|score| !self.is_beyond_threshold(self.direction, score))
    }
}

impl<T: ScoredTree> Question<T> for Deepening<T> {
    fn keep(&mut self, tree: T, walk: &impl Walk<T>) -> Result<(), Stop> {
        self.leader.keep(tree, walk)?;
        self.is_answered = self.has_optimum();
        Ok(())
    }

    fn is_answered(&self) -> bool {
        self.is_answered
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.leader.best_score()
    }
}

/// On threads, all work on one round, and the next threshold is the best that any has pruned.
impl<T: ScoredTree<Score: Clone + Send + Sync>> Shared<T> for Deepening<T> {
    type Brief = (Direction, Option<T::Score>);
    type Findings = Option<T::Score>;

    fn brief(&self) -> Self::Brief {
        (self.direction, self.threshold.clone())
    }

    fn for_helper((direction, threshold): &Self::Brief) -> Self {
        Self {
            direction: *direction,
            threshold: threshold.clone(),
            best_pruned: None,
            leader: BranchAndBound::new(false),
            is_answered: false,
        }
    }

    fn into_findings(self) -> Option<T::Score> {
        self.best_pruned
    }

    fn add_findings(&mut self, best_pruned: Option<T::Score>) {
        if let Some(bound) = best_pruned {
            self.direction.keep_better(&mut self.best_pruned, bound);
        }
    }

    fn hear(&mut self, tree: T, path: &[usize], check: Check<'_>) -> Result<(), Stop> {
        self.leader.hear(tree, path, check)
    }

    fn resume_at(&mut self, next_node: &[usize]) {
        self.leader.resume_at(next_node);
        let is_earlier = self.leader.path().is_some_and(|found| found < next_node);
        self.is_answered = is_earlier && self.has_optimum();
    }
}
