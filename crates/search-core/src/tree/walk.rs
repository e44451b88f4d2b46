//! The two halves of a depth-first search: a walk moves through the tree, and a visitor says what
//! to do at each node. They are public only because a sealed trait mentions them.

use super::visitors::Observed;
use super::{Task, Tree};
use crate::run::Run;
use crate::{Event, Level};

/// A walk may double its depth in one stretch, and go this much further.
const HEADROOM: usize = 64;

/// Where to go after a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// On to its children.
    Descend,
    /// On to its children, but return to the caller first.
    Pause,
    /// Past its children, because of a bound.
    Prune,
    /// Nowhere: the walk is over.
    Finish,
}

impl Verdict {
    #[inline]
    pub fn descends(self) -> bool {
        matches!(self, Self::Descend | Self::Pause)
    }

    /// Counts the node that got this verdict.
    #[inline]
    pub fn count_in(self, level: &mut Level) {
        level.nodes += 1;
        if self == Self::Prune {
            level.pruned += 1;
        }
    }
}

/// Decides what happens at each node.
pub trait Visitor<T: Tree> {
    /// Hears of the choice that leads from a node at `depth` to the next one to visit.
    #[inline]
    fn choose(&mut self, _depth: usize, _choice: &T::Choice) {}

    /// Hears that the walk has gone back to the ancestor at `depth`, or begun a new task.
    #[inline]
    fn climb(&mut self, _depth: usize) {}

    /// Deals with a leaf in passing, if it needs nothing but counting. Else it gets a visit.
    #[inline]
    fn pass(&mut self, _tree: T, _leaf: &T::State) -> bool {
        false
    }

    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        depth: usize,
        path: &impl Path,
        emit: impl FnMut(Event<'_>),
    ) -> Verdict;
}

/// The path of the current node, read straight from the walk.
pub trait Path {
    fn indices_from(&self, depth: usize) -> impl Iterator<Item = usize>;
}

/// A position in a [`Task`]: the next node to visit.
pub trait Walk<T: Tree> {
    /// Visits up to `fuel` nodes, but none deeper than `levels` reaches. Returns the fuel left.
    fn visit_nodes(
        &mut self,
        visitor: &mut impl Visitor<T>,
        fuel: u64,
        levels: &mut [Level],
    ) -> u64;

    /// The depth of the next node, or `None` once the walk is over.
    fn depth(&self) -> Option<usize>;

    /// What is left of the task. Its path is that of the next node.
    fn rest(&self) -> Task;

    /// Gives up the unvisited siblings nearest the root, where the subtrees are likely largest.
    fn split(&mut self) -> Option<Task>;

    fn bytes(&self) -> usize;

    fn is_over(&self) -> bool {
        self.depth().is_none()
    }

    /// Visits a stretch of up to `fuel` nodes, and returns the fuel that is left.
    ///
    /// The loop is compiled twice, so that a run without an observer has no trace of one.
    fn advance(&mut self, visitor: &mut impl Visitor<T>, fuel: u64, run: &mut Run<'_>) -> u64 {
        run.stats.level(2 * self.depth().unwrap_or(0) + HEADROOM);
        let levels: &mut [Level] = &mut run.stats.levels;
        match run.observer.as_deref_mut() {
            None => self.visit_nodes(visitor, fuel, levels),
            Some(observer) => self.visit_nodes(
                &mut Observed {
                    visitor,
                    observer,
                    last_choice: None,
                },
                fuel,
                levels,
            ),
        }
    }
}
