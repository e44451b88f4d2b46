//! The pieces into which a plan cuts a tree.
//!
//! A piece points to its parent instead of holding a path, so it is small at any depth.

use crate::tree::{End, Task};
use std::ops::Range;

/// Child number `index` of fork number `parent`.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub parent: usize,
    pub index: usize,
}

/// A node that the plan has parted from its children. The root is fork number 0.
pub(super) struct Fork {
    /// `None` for the root.
    pub place: Option<Child>,
    pub depth: usize,
}

/// Neighbouring children of fork number `parent`, with everything beneath them.
#[derive(Clone)]
pub(super) struct Subtrees {
    pub parent: usize,
    pub indices: Range<usize>,
}

impl Subtrees {
    pub fn one(Child { parent, index }: Child) -> Self {
        let indices = index..index + 1;
        Self { parent, indices }
    }

    pub fn first(&self) -> Child {
        Child {
            parent: self.parent,
            index: self.indices.start,
        }
    }

    /// Cuts these into runs of at most `length` siblings.
    pub fn runs(&self, length: usize) -> impl Iterator<Item = Self> + use<> {
        let (parent, end) = (self.parent, self.indices.end);
        self.indices.clone().step_by(length).map(move |start| Self {
            parent,
            indices: start..end.min(start + length),
        })
    }
}

/// What is dealt to a shard.
#[derive(Clone)]
pub(super) enum Piece {
    /// The fork of this number, without its children.
    Fork(usize),
    Subtrees(Subtrees),
}

impl Piece {
    /// Where its first node is, or `None` for the root.
    pub fn place(&self, forks: &[Fork]) -> Option<Child> {
        match self {
            Self::Fork(number) => forks[*number].place,
            Self::Subtrees(subtrees) => Some(subtrees.first()),
        }
    }

    pub fn depth(&self, forks: &[Fork]) -> usize {
        match self {
            Self::Fork(number) => forks[*number].depth,
            Self::Subtrees(subtrees) => forks[subtrees.parent].depth + 1,
        }
    }

    pub fn task(&self, forks: &[Fork]) -> Task {
        let mut path = Vec::with_capacity(self.depth(forks));
        let mut place = self.place(forks);
        while let Some(child) = place {
            path.push(child.index);
            place = forks[child.parent].place;
        }
        path.reverse();

        let Self::Subtrees(subtrees) = self else {
            return Task::one_node(path);
        };
        let end = End {
            depth: path.len() - 1,
            child: subtrees.indices.end,
        };
        Task::new(path, end)
    }
}
