//! Branch and bound with a head start, a listener, and a proved bound for a run that is stopped.

use super::branch_and_bound::BranchAndBound;
use crate::run::{Best, Event, FindStart, Listener, Observer, Optimum, Run, Stop};
use crate::tree::driver::Question;
use crate::tree::gap::{Reach, include_task};
use crate::tree::head_start::take_start;
use crate::tree::parallel::Shared;
use crate::tree::replay::{Check, time_slice};
use crate::tree::task::Task;
use crate::tree::traits::{ScoredTree, Verdict, Visitor, Walk};
use crate::tree::witness::Witness;
use std::fmt::Debug;
use std::time::Duration;

/// How long a stopped run may work on its bound.
const TIME_FOR_BOUND: Duration = Duration::from_millis(20);
/// The same in choices, for a run that does not watch the clock.
const CHOICES_FOR_BOUND: u32 = 1 << 20;

pub(crate) struct Optimizing<'a, T: ScoredTree> {
    leader: BranchAndBound<T>,
    listener: Listener<'a, T::Solution, T::Score>,
    /// The user's solution. Only its score goes to `leader`, which then prunes ties with it.
    start: Option<Best<T::Solution, T::Score>>,
    /// The parts of the tree that were left when the run was stopped.
    unsearched: Vec<Task>,
}

impl<T: ScoredTree> Visitor<T> for Optimizing<'_, T> {
    #[inline(always)]
    fn visit(&mut self, tree: T, state: &T::State, observer: Option<&mut dyn Observer>) -> Verdict {
        self.leader.visit(tree, state, observer)
    }

    #[inline]
    fn witness(&mut self) -> Option<&mut Witness<T>> {
        self.leader.witness()
    }
}

impl<'a, T: ScoredTree<Score: Clone>> Optimizing<'a, T> {
    pub fn new(listener: Listener<'a, T::Solution, T::Score>, run: &Run<'_>) -> Self {
        let leader = BranchAndBound::new(run.has_limits() || listener.is_listening());
        Self {
            leader,
            listener,
            start: None,
            unsearched: Vec::new(),
        }
    }

    /// Takes in the user's score and solution, and then the tree's own head start.
    pub fn prepare(
        &mut self,
        tree: T,
        mut to_beat: Option<T::Score>,
        start: Option<FindStart<'_, T::Solution, T::Score>>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        self.unsearched = vec![Task::subtree(Vec::new())];
        let solution = take_start(tree.direction(), &mut to_beat, start, run);
        self.leader.beat(to_beat.clone());
        if let (Some(solution), Some(score)) = (solution?, to_beat) {
            self.start = Some(Best::new(solution, score));
        }
        self.telling(tree, |leader| leader.take_head_start(tree, run))?;
        self.unsearched.clear();
        Ok(())
    }

    /// Runs `step`, and tells the listener if that has improved the best score.
    fn telling(
        &mut self,
        tree: T,
        step: impl FnOnce(&mut BranchAndBound<T>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let before = self.leader.score().cloned();
        let result = step(&mut self.leader);
        let direction = tree.direction();
        if self.listener.is_listening()
            && let Some(score) = self.leader.score()
            && direction.improves(score, before.as_ref())
        {
            let listener = &mut self.listener;
            let told = self
                .leader
                .with_solution(tree, &mut |solution| listener.tell(solution, score));
            return result.and(told);
        }
        result
    }

    pub fn into_optimum(
        self,
        tree: T,
        stop: &mut Option<Stop>,
        run: &mut Run<'_>,
    ) -> Optimum<T::Solution, T::Score> {
        let mut time_left = time_slice(TIME_FOR_BOUND);
        let mut choices = 0;
        let check = &mut || {
            choices += 1;
            match run.has_heartbeat() {
                _ if choices > CHOICES_FOR_BOUND => Err(Stop::NodeLimit),
                true => time_left(),
                false => Ok(()),
            }
        };
        let mut reach = Reach::Nothing;
        for task in &self.unsearched {
            include_task(tree, task, &mut reach, check);
        }

        // The searched part holds nothing better than the best solution, or the score to beat.
        let to_beat = self.leader.score().cloned();
        let best = self.leader.into_best(tree, stop, run).or(self.start);
        if *stop == Some(Stop::ModelChanged) {
            return Optimum::new(best, None);
        }
        if let Some(score) = best.as_ref().map(|best| best.score()).or(to_beat.as_ref()) {
            reach.include(Some(score), tree.direction());
        }
        let bound = reach.into_bound();
        if let Some(bound) = &bound {
            run.emit(Event::Proved { bound });
        }
        Optimum::new(best, bound)
    }
}

impl<T: ScoredTree<Score: Clone>> Question<T> for Optimizing<'_, T> {
    fn keep(&mut self, tree: T, walk: &impl Walk<T>) -> Result<(), Stop> {
        self.telling(tree, |leader| leader.keep(tree, walk))
    }

    fn note_unsearched(&mut self, task: &dyn Fn() -> Task) {
        self.unsearched.push(task());
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.leader.best_score()
    }
}

impl<T: ScoredTree<Score: Clone + Send + Sync>> Shared<T> for Optimizing<'_, T> {
    /// The score to beat, unless a solution has beaten it. The helpers hear of that as news.
    type Brief = Option<T::Score>;
    type Findings = ();

    fn brief(&self) -> Option<T::Score> {
        self.leader
            .score()
            .filter(|_| self.leader.path().is_none())
            .cloned()
    }

    fn for_helper(to_beat: &Option<T::Score>) -> Self {
        let mut leader = BranchAndBound::new(false);
        leader.beat(to_beat.clone());
        Self {
            leader,
            listener: Listener::nobody(),
            start: None,
            unsearched: Vec::new(),
        }
    }

    fn hear(&mut self, tree: T, path: &[usize], check: Check<'_>) -> Result<(), Stop> {
        self.telling(tree, |leader| leader.hear(tree, path, check))
    }

    fn resume_at(&mut self, next_node: &[usize]) {
        self.leader.resume_at(next_node);
    }
}
