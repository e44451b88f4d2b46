//! Pieces of a tree, named by paths.

use std::cmp::Ordering;

/// A part of the tree, in visiting order: from the node at `path` up to `end`.
///
/// The last step of `path` may name a child that does not exist. The task then begins with
/// whatever follows its parent's children. Public only because a sealed trait mentions it.
#[derive(Clone, Debug)]
pub struct Task {
    pub(crate) path: Vec<usize>,
    pub(crate) end: End,
    /// Visit the first node only. A shard owns some nodes without owning their children.
    pub(crate) is_one_node: bool,
}

/// A task ends before child number `child` of its first node's ancestor at `depth`.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub(crate) depth: usize,
    pub(crate) child: usize,
}

impl End {
    pub(crate) const OF_TREE: Self = Self {
        depth: 0,
        child: usize::MAX,
    };
}

impl Task {
    pub(crate) fn new(path: Vec<usize>, end: End) -> Self {
        Self {
            path,
            end,
            is_one_node: false,
        }
    }

    /// The node at `path` and everything beneath it.
    pub(crate) fn subtree(path: Vec<usize>) -> Self {
        let end = match path.last() {
            Some(index) => End {
                depth: path.len() - 1,
                child: index + 1,
            },
            None => End::OF_TREE,
        };
        Self::new(path, end)
    }

    /// The node at `path` without its children.
    pub(crate) fn one_node(path: Vec<usize>) -> Self {
        Self {
            is_one_node: true,
            ..Self::subtree(path)
        }
    }

    /// The child at which the task ends, among the siblings of step `index` at `depth` of its path.
    pub(crate) fn end_at(&self, depth: usize, index: usize) -> usize {
        match depth.cmp(&self.end.depth) {
            Ordering::Less => index + 1,
            Ordering::Equal => self.end.child,
            Ordering::Greater => usize::MAX,
        }
    }

    /// The share of the tree that the task covers, if siblings are equally large. `widths` has the
    /// number of children of the nodes along the path. It may be short, for a rough answer.
    pub(crate) fn share(&self, widths: &[usize]) -> f64 {
        let mut share_of_node = 1.0;
        let mut share_of_later_siblings = 0.0;
        for (depth, (&index, &width)) in self.path.iter().zip(widths).enumerate() {
            let width = width.max(index + 1);
            share_of_node /= width as f64;
            let later_siblings = self
                .end_at(depth, index)
                .min(width)
                .saturating_sub(index + 1);
            share_of_later_siblings += share_of_node * later_siblings as f64;
        }
        share_of_node + share_of_later_siblings
    }
}
