//! Finds the first solution.

use crate::run::{Event, Observer, Run, Stop};
use crate::tree::driver::Question;
use crate::tree::observed::emit;
use crate::tree::parallel::Shared;
use crate::tree::replay::Check;
use crate::tree::traits::{Tree, Verdict, Visitor, Walk};
use crate::tree::witness::Witness;

pub(crate) struct First<T: Tree> {
    witness: Witness<T>,
    /// Whether the solution comes before every node that the walk has yet to visit.
    is_answered: bool,
}

impl<T: Tree> First<T> {
    pub fn new(may_be_stopped: bool) -> Self {
        Self {
            witness: Witness::new(may_be_stopped),
            is_answered: false,
        }
    }

    pub fn path(&self) -> Option<&[usize]> {
        self.witness.path()
    }

    pub fn into_solution(
        self,
        tree: T,
        stop: &mut Option<Stop>,
        run: &mut Run<'_>,
    ) -> Option<T::Solution> {
        self.witness
            .into_solution(tree, stop, run, &mut |_, _, _| Ok(()))
    }
}

impl<T: Tree> Visitor<T> for First<T> {
    #[inline(always)]
    fn visit(&mut self, tree: T, state: &T::State, observer: Option<&mut dyn Observer>) -> Verdict {
        if tree.is_solution(state) {
            emit(observer, Event::Solution {});
            return Verdict::Found;
        }
        Verdict::Descend
    }

    #[inline]
    fn witness(&mut self) -> Option<&mut Witness<T>> {
        Some(&mut self.witness)
    }
}

impl<T: Tree> Question<T> for First<T> {
    fn keep(&mut self, _: T, walk: &impl Walk<T>) -> Result<(), Stop> {
        self.witness.keep(walk);
        self.is_answered = true;
        Ok(())
    }

    fn is_answered(&self) -> bool {
        self.is_answered
    }
}

/// On threads, the earliest path wins, and a task that begins after it is abandoned.
impl<T: Tree> Shared<T> for First<T> {
    type Brief = ();
    type Findings = ();

    fn brief(&self) {}

    fn for_helper((): &()) -> Self {
        Self::new(false)
    }

    fn hear(&mut self, _: T, path: &[usize], _: Check<'_>) -> Result<(), Stop> {
        if self.path().is_none_or(|ours| path < ours) {
            self.witness.adopt(path.to_vec(), None);
        }
        Ok(())
    }

    fn resume_at(&mut self, next_node: &[usize]) {
        self.is_answered = self.path().is_some_and(|found| found < next_node);
    }
}
