//! Proves a bound on the part of a tree that a stopped run has left unsearched.
//!
//! That part is the next node, and the later siblings of each node on the way to it. The loosest of
//! their bounds holds for all. This costs nothing until the run is stopped.

use super::replay::Check;
use super::task::Task;
use super::traits::ScoredTree;
use crate::run::Direction;

/// What is known about the best solution in some subtrees.
#[derive(Clone)]
pub(crate) enum Reach<S> {
    /// There are no subtrees.
    Nothing,
    /// No solution in them beats this.
    UpTo(S),
    /// One of them has no bound.
    Unknown,
}

impl<S: PartialOrd + Clone> Reach<S> {
    /// Adds a subtree with this bound.
    pub fn include(&mut self, bound: Option<&S>, direction: Direction) {
        match (&*self, bound) {
            (Self::Unknown, _) => {}
            (_, None) => *self = Self::Unknown,
            (Self::UpTo(ours), Some(bound)) if !direction.prefers(bound, ours) => {}
            (_, Some(bound)) => *self = Self::UpTo(bound.clone()),
        }
    }

    pub fn into_bound(self) -> Option<S> {
        match self {
            Self::UpTo(bound) => Some(bound),
            Self::Nothing | Self::Unknown => None,
        }
    }
}

/// Adds the subtrees of `task` to `reach`. When `check` says that time is up, the bound of the node
/// at hand stands in for all that is beneath it.
pub(super) fn include_task<T: ScoredTree<Score: Clone>>(
    tree: T,
    task: &Task,
    reach: &mut Reach<T::Score>,
    check: Check<'_>,
) {
    let direction = tree.direction();
    let mut state = tree.root();
    let mut bound = tightest_bound(tree, &state, &None);
    for (depth, &index) in task.path.iter().enumerate() {
        let end = task.end_at(depth, index);
        let mut on_path = None;
        for (child, choice) in tree.choices(&state).take(end).enumerate() {
            if check().is_err() {
                return reach.include(bound.as_ref(), direction);
            }
            if child == index {
                on_path = Some(choice);
            } else if child > index {
                let undo = tree.apply(&mut state, choice);
                reach.include(tightest_bound(tree, &state, &bound).as_ref(), direction);
                tree.undo(&mut state, undo);
            }
        }
        // The task may begin after the last child.
        let Some(choice) = on_path else { return };
        tree.apply(&mut state, choice);
        bound = tightest_bound(tree, &state, &bound);
    }
    reach.include(bound.as_ref(), direction);
}

/// The node's own bound or that of its ancestors, whichever is tighter. A NaN is no bound.
fn tightest_bound<T: ScoredTree<Score: Clone>>(
    tree: T,
    state: &T::State,
    inherited: &Option<T::Score>,
) -> Option<T::Score> {
    let direction = tree.direction();
    let own = tree
        .bound(state)
        .filter(|own| direction.improves(own, None));
    match (own, inherited) {
        (Some(own), Some(inherited)) if direction.prefers(&own, inherited) => {
            Some(inherited.clone())
        }
        (Some(own), _) => Some(own),
        (None, _) => inherited.clone(),
    }
}
