//! The connected subsets of a graph.

use super::bit_set::{BitSet, assert_fits};
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};

/// Every non-empty connected set of a graph's node indices, once each. Edges count both ways.
///
/// # Panics
///
/// If the node indices do not fit the set type.
///
/// ```
/// use petgraph::graph::UnGraph;
///
/// let path = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
/// let sets: Vec<u32> = search_core::subset::connected_subsets(&path).collect();
/// assert_eq!(sets, [0b001, 0b011, 0b111, 0b010, 0b110, 0b100]);
/// ```
pub fn connected_subsets<S, G>(graph: G) -> ConnectedSubsets<S>
where
    S: BitSet,
    G: IntoNeighbors + IntoNodeIdentifiers + NodeIndexable,
{
    assert_fits::<S>(graph.node_bound());
    let mut neighbors = vec![S::default(); graph.node_bound()];
    for node in graph.node_identifiers() {
        for other in graph.neighbors(node) {
            neighbors[graph.to_index(node)].insert(graph.to_index(other));
            neighbors[graph.to_index(other)].insert(graph.to_index(node));
        }
    }
    let all = S::from_items(graph.node_identifiers().map(|node| graph.to_index(node)));
    let empty = Growth {
        untried: all,
        ..Growth::default()
    };
    ConnectedSubsets {
        neighbors,
        stack: vec![empty],
        size: 0,
    }
}

/// One connected set, and the ways to grow it that are left.
#[derive(Clone, Debug, Default)]
struct Growth<S> {
    set: S,
    untried: S,
    /// The set, and the nodes whose every extension has been listed.
    barred: S,
}

/// The iterator of [`connected_subsets`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct ConnectedSubsets<S> {
    neighbors: Vec<S>,
    /// An entry per size. Those above `size` stay, so that their memory is used again.
    stack: Vec<Growth<S>>,
    size: usize,
}

impl<S: BitSet> ConnectedSubsets<S> {
    /// Lends the next set, which spares a very wide one from being copied.
    pub fn next_ref(&mut self) -> Option<&S> {
        // Go back to the largest set that can still grow.
        let node = loop {
            match self.stack[self.size].untried.first() {
                Some(node) => break node,
                None => self.size = self.size.checked_sub(1)?,
            }
        };
        self.size += 1;
        if self.size == self.stack.len() {
            self.stack.push(Growth::default());
        }
        let (smaller, larger) = self.stack.split_at_mut(self.size);
        let parent = &mut smaller[self.size - 1];
        let child = &mut larger[0];
        // The parent will not try this node again, and its later children may not have it.
        parent.untried.remove(node);
        parent.barred.insert(node);
        // The child is the parent with this node.
        child.set.clone_from(&parent.set);
        child.set.insert(node);
        child.barred.clone_from(&parent.barred);
        child.untried.clone_from(&self.neighbors[node]);
        // The empty set may grow by any node, but its children only by their neighbours.
        if self.size > 1 {
            child.untried.union_with(&parent.untried);
        }
        child.untried.difference_with(&child.barred);
        Some(&child.set)
    }
}

impl<S: BitSet> Iterator for ConnectedSubsets<S> {
    type Item = S;

    fn next(&mut self) -> Option<S> {
        self.next_ref().cloned()
    }
}

impl<S: BitSet> std::iter::FusedIterator for ConnectedSubsets<S> {}
