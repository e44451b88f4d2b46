//! A node with extra facts, for a peer that keeps nothing but nodes.

use std::hash::{Hash, Hasher};

/// Only `node` is hashed and compared, so a search keeps the tag of the first arrival.
#[derive(Clone, Copy)]
pub struct Tagged<N, T> {
    pub node: N,
    pub tag: T,
}

impl<N: PartialEq, T> PartialEq for Tagged<N, T> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<N: Eq, T> Eq for Tagged<N, T> {}

impl<N: Hash, T> Hash for Tagged<N, T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.node.hash(hasher);
    }
}
