//! Pieces of a tree, named by paths.

use super::Tree;

pub(crate) const CHOICES_CHANGED: &str =
    "the model's choices differ between two visits to one state; search_core::check shows where";

/// A stretch of the tree in visiting order. It begins at the node `path`, and ends before child
/// number `end` of that node's ancestor at depth `floor`.
#[derive(Clone, Debug)]
pub struct Task {
    pub path: Vec<usize>,
    pub floor: usize,
    pub end: usize,
    /// Visit the first node only. A shard owns some nodes without owning their children.
    pub alone: bool,
}

impl Task {
    /// The node at `path` and everything beneath it.
    pub fn subtree(path: Vec<usize>) -> Self {
        let end: usize = path.last().map_or(usize::MAX, |index| index + 1);
        Self {
            floor: path.len().saturating_sub(1),
            path,
            end,
            alone: false,
        }
    }

    /// The share of the tree that the task covers, if siblings are equally large.
    pub fn share<T: Tree>(&self, tree: T) -> f64 {
        /// Choices may be endless, and shares below this do not show.
        const WIDEST: usize = 1 << 20;
        const DEEPEST: usize = 200;
        if self.alone {
            return 0.0;
        }
        let mut state: T::State = tree.root();
        let (mut node_share, mut later): (f64, f64) = (1.0, 0.0);
        for (depth, &index) in self.path.iter().enumerate().take(DEEPEST) {
            let width: usize = tree.choices(&state).take(WIDEST).count().max(index + 1);
            node_share /= width as f64;
            if depth >= self.floor {
                let end: usize = if depth == self.floor {
                    self.end.min(width)
                } else {
                    width
                };
                later += node_share * end.saturating_sub(index + 1) as f64;
            }
            let choice: T::Choice = tree.choices(&state).nth(index).expect(CHOICES_CHANGED);
            tree.apply(&mut state, choice);
        }
        node_share + later
    }
}

/// The state at `path` and the choices that lead to it, or `None` if the tree has no such node.
pub(crate) fn replay<T: Tree>(tree: T, path: &[usize]) -> Option<(T::State, Vec<T::Choice>)> {
    let mut state: T::State = tree.root();
    let mut choices: Vec<T::Choice> = Vec::with_capacity(path.len());
    for &index in path {
        let choice: T::Choice = tree.choices(&state).nth(index)?;
        tree.apply(&mut state, choice.clone());
        choices.push(choice);
    }
    Some((state, choices))
}
