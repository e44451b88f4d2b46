//! A walk and a question, as a worker sees them.

use crate::run::{Run, Stop};
use crate::tree::driver::{Driver, Question};
use crate::tree::replay::{Check, widths_along};
use crate::tree::task::{End, Task};
use crate::tree::traits::{Tree, Walk};
use std::fmt::Debug;

/// A question of which several workers can each have a copy.
pub(crate) trait Shared<T: Tree>: Question<T> + Sized {
    /// What the helpers need to know when they begin.
    type Brief: Sync;
    /// What a helper hands in when it leaves, beside the solutions that it has told of.
    type Findings: Default + Send;

    fn brief(&self) -> Self::Brief;

    /// The copy for a helper thread, which has found nothing yet.
    fn for_helper(brief: &Self::Brief) -> Self;

    fn into_findings(self) -> Self::Findings {
        Self::Findings::default()
    }

    fn add_findings(&mut self, _findings: Self::Findings) {}

    /// The path of a solution that beats all that this copy has told or heard.
    fn take_news(&mut self) -> Option<Vec<usize>> {
        self.witness()?.take_news()
    }

    /// Takes in the solution of another worker.
    fn hear(&mut self, _tree: T, _path: &[usize], _check: Check<'_>) -> Result<(), Stop> {
        Ok(())
    }

    /// Hears where the walk goes on, after a jump or after news.
    fn resume_at(&mut self, _next_node: &[usize]) {}
}

/// The methods of `Driver`, `Walk` and `Shared` that a worker needs, without their types.
pub(super) trait Searcher {
    fn make_room(&mut self, depth: usize, run: &mut Run<'_>) -> Result<(), Stop>;
    fn go_to(&mut self, task: &Task, check: Check<'_>) -> Result<(), Stop>;
    fn find_next_node(&mut self, run: &mut Run<'_>) -> Result<bool, Stop>;
    fn visit_stretch(&mut self, nodes: u64, run: &mut Run<'_>) -> Result<(), Stop>;
    fn nodes(&self) -> u64;
    fn rest(&self) -> Task;
    fn split(&mut self) -> Option<Task>;
    fn extend(&mut self, end: End);
    fn widths_along(&self, path: &[usize], check: Check<'_>) -> Vec<usize>;

    fn is_answered(&self) -> bool;
    fn best_score(&self) -> Option<&dyn Debug>;
    fn take_news(&mut self) -> Option<Vec<usize>>;
    fn hear(&mut self, path: &[usize], check: Check<'_>) -> Result<(), Stop>;
    fn resume_at(&mut self, next_node: &[usize]);
}

pub(super) fn searcher<'q, T: Tree, Q: Shared<T>>(
    tree: T,
    question: &'q mut Q,
) -> impl Searcher + use<'q, T, Q> {
    Pair {
        driver: Driver::new(tree, tree.walk()),
        question,
    }
}

struct Pair<'q, T: Tree, W, Q> {
    driver: Driver<T, W>,
    question: &'q mut Q,
}

impl<T: Tree, W: Walk<T>, Q: Shared<T>> Searcher for Pair<'_, T, W, Q> {
    fn make_room(&mut self, depth: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        self.driver
            .make_room(depth, self.question.bytes_per_level(), run)
    }

    fn go_to(&mut self, task: &Task, check: Check<'_>) -> Result<(), Stop> {
        self.driver.trail.clear();
        self.driver.walk.go_to(task, self.question, check)
    }

    fn find_next_node(&mut self, run: &mut Run<'_>) -> Result<bool, Stop> {
        self.driver.find_next_node(run)
    }

    fn visit_stretch(&mut self, nodes: u64, run: &mut Run<'_>) -> Result<(), Stop> {
        self.driver.visit_stretch(self.question, nodes, run)
    }

    fn nodes(&self) -> u64 {
        self.driver.nodes
    }

    fn rest(&self) -> Task {
        self.driver.rest()
    }

    fn split(&mut self) -> Option<Task> {
        self.driver.walk.split()
    }

    fn extend(&mut self, end: End) {
        self.driver.walk.extend(end);
    }

    fn widths_along(&self, path: &[usize], check: Check<'_>) -> Vec<usize> {
        widths_along(self.driver.tree, path, check)
    }

    fn is_answered(&self) -> bool {
        self.question.is_answered()
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.question.best_score()
    }

    fn take_news(&mut self) -> Option<Vec<usize>> {
        self.question.take_news()
    }

    fn hear(&mut self, path: &[usize], check: Check<'_>) -> Result<(), Stop> {
        self.question.hear(self.driver.tree, path, check)
    }

    fn resume_at(&mut self, next_node: &[usize]) {
        self.question.resume_at(next_node);
    }
}
