//! Runs a walk in stretches. Between them it checks the limits, keeps what was found and reports
//! progress, so that the main loop does none of that.

use super::observed::Observed;
use super::replay::{TIME_FOR_REPORT, time_slice, widths_along};
use super::task::Task;
use super::traits::{Place, Stretch, Tree, Visitor, Walk};
use crate::run::{Fuel, Level, Run, Stop};
use std::fmt::Debug;
use std::mem::needs_drop;

/// A visitor that remembers an answer.
pub(crate) trait Question<T: Tree>: Visitor<T> {
    /// Keeps the node of which `visit` said `Found`, where `walk` now stands.
    fn keep(&mut self, _tree: T, _walk: &impl Walk<T>) -> Result<(), Stop> {
        Ok(())
    }

    /// Hears of a part of the tree that a stopped run has left.
    fn note_unsearched(&mut self, _task: &dyn Fn() -> Task) {}

    /// Whether the rest of the walk can be left out.
    fn is_answered(&self) -> bool {
        false
    }

    /// The memory that each level of depth takes.
    fn bytes_per_level(&mut self) -> usize {
        self.witness().map_or(0, |kept| kept.bytes_per_level())
    }

    /// The memory of the solutions that it has kept, and of the next one.
    fn bytes_kept(&self) -> usize {
        0
    }

    /// The best score so far, for reports of progress.
    fn best_score(&self) -> Option<&dyn Debug> {
        None
    }
}

/// Asks `question` of the whole tree, on this thread.
pub(super) fn search_alone<T: Tree>(
    tree: T,
    question: &mut impl Question<T>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let mut driver = Driver::new(tree, tree.walk());
    // Earlier walks of this run count towards the node limit.
    driver.nodes = run.stats.nodes();
    let result = driver.search(question, run);
    if result.is_err() {
        question.note_unsearched(&|| driver.rest());
    }
    result
}

/// A walk, and how far it has come.
pub(super) struct Driver<T: Tree, W> {
    pub tree: T,
    pub walk: W,
    /// The nodes visited.
    pub nodes: u64,
    /// In an observed run, the choices from the root. Clear it when the walk jumps.
    pub trail: Vec<T::Choice>,
    /// The number of levels that the memory limit has allowed.
    levels: usize,
    /// The memory for those levels.
    bytes: usize,
    /// The number of levels whose states have been weighed.
    levels_weighed: usize,
    /// The memory that those states own.
    owned_bytes: usize,
}

impl<T: Tree, W: Walk<T>> Driver<T, W> {
    pub fn new(tree: T, walk: W) -> Self {
        Self {
            tree,
            walk,
            nodes: 0,
            trail: Vec::new(),
            levels: 0,
            bytes: 0,
            levels_weighed: 0,
            owned_bytes: 0,
        }
    }

    /// Goes on until the tree ends, the question is answered, or a limit stops the run.
    pub fn search(
        &mut self,
        question: &mut impl Question<T>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        while !question.is_answered() && self.find_next_node(run)? {
            if run.report_is_due() {
                self.report(question.best_score(), run);
            }
            let nodes_allowed = run.nodes_allowed(self.nodes)?;
            self.visit_stretch(question, nodes_allowed, run)?;
        }
        Ok(())
    }

    /// Moves the walk before its next node, and checks the time. Returns false if there is none.
    pub fn find_next_node(&mut self, run: &mut Run<'_>) -> Result<bool, Stop> {
        loop {
            let place = self.walk.place();
            if place == Place::AtEnd {
                return Ok(false);
            }
            run.tick()?;
            if place == Place::BeforeNode {
                return Ok(true);
            }
            // Climbing burns no fuel, so only a beat cuts it short.
            self.walk.move_on(Fuel::new(1, run.beat()));
        }
    }

    /// Visits up to `nodes` nodes, but no further than the first that the question keeps.
    pub fn visit_stretch(
        &mut self,
        question: &mut impl Question<T>,
        nodes: u64,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        debug_assert!(nodes > 0 && self.walk.place() == Place::BeforeNode);
        self.make_room(self.walk.depth(), question.bytes_per_level(), run)?;
        let levels = self.weigh_path(question.bytes_kept(), run)?;
        let fuel = Fuel::new(nodes.min(Fuel::MOST), run.beat());
        let is_timed = run.has_heartbeat();
        let levels = &mut run.stats.levels[..levels];
        let stretch = Stretch {
            fuel,
            is_timed,
            levels,
        };
        let fuel_left = match run.observer.as_deref_mut() {
            None => self.walk.visit_nodes(question, stretch),
            Some(observer) => self.walk.visit_nodes(
                &mut Observed::new(question, observer, &mut self.trail),
                stretch,
            ),
        };
        self.nodes += fuel_left.burnt_since(fuel);
        if self.walk.place() == Place::AtFound {
            question.keep(self.tree, &self.walk)?;
            run.hold(self.bytes + self.owned_bytes + question.bytes_kept())?;
        }
        Ok(())
    }

    /// Counts what the states on the path own, and returns how many levels the walk may use. It
    /// pauses whenever it is deeper than ever, and the state there stands for all of that level.
    fn weigh_path(&mut self, bytes_kept: usize, run: &mut Run<'_>) -> Result<usize, Stop> {
        if !needs_drop::<T::Undo>() || !run.has_memory_limit() {
            return Ok(self.levels);
        }
        let levels = self.walk.depth() + 1;
        if levels > self.levels_weighed {
            // A choice that owns memory is taken for a state, and a witness keeps it twice.
            let copies = if needs_drop::<T::Choice>() { 3 } else { 1 };
            let per_level = copies * self.tree.undo_bytes(self.walk.state());
            self.owned_bytes += (levels - self.levels_weighed) * per_level;
            self.levels_weighed = levels;
            run.hold(self.bytes + self.owned_bytes + bytes_kept)?;
        }
        Ok(self.levels_weighed)
    }

    /// Asks for the memory to go down to `depth`: twice as far, if the limit allows it.
    pub fn make_room(
        &mut self,
        depth: usize,
        question_bytes_per_level: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        const FEWEST_LEVELS: usize = 16;
        if depth < self.levels {
            return Ok(());
        }
        let per_level = W::BYTES_PER_LEVEL + question_bytes_per_level + size_of::<Level>();
        // While a vector grows, its old copy is held too.
        let old_copy = self.levels * W::BYTES_PER_LEVEL.max(size_of::<Level>());
        let other_bytes = old_copy + self.owned_bytes;
        let affordable = run.bytes_allowed().saturating_sub(other_bytes) / per_level;
        let levels = (2 * depth)
            .max(FEWEST_LEVELS)
            .min(affordable)
            .max(depth + 1);
        run.hold(levels * per_level + other_bytes)?;
        self.walk.reserve(levels);
        run.stats.reserve_levels(levels);
        self.levels = levels;
        self.bytes = levels * per_level;
        Ok(())
    }

    /// What is left of the walk's task.
    pub fn rest(&self) -> Task {
        let mut path = Vec::new();
        self.walk.complete_path(&mut path);
        Task::new(path, self.walk.end())
    }

    #[cold]
    fn report(&self, best: Option<&dyn Debug>, run: &mut Run<'_>) {
        let rest = self.rest();
        let widths = widths_along(self.tree, &rest.path, &mut time_slice(TIME_FOR_REPORT));
        run.report_share_left(self.nodes, rest.share(&widths), best);
    }
}
