//! Lets one loop keep the least known cost of each node in any kind of table.

use super::cost::Cost;
use super::model::{Dense, Shortest};
use crate::Stop;
use crate::run::Run;
use crate::sealed::Sealed;
use crate::table::{HashIndex, KeptCosts, MOST_NODES};
use std::borrow::Borrow;
use std::hash::Hash;

/// How a search finds the nodes that it has reached: [`HashedStorage`], [`DenseStorage`] or
/// [`KeptStorage`].
///
/// You never implement this. Name it to write a function that takes any kind of search.
pub trait Storage<M: Shortest>: Sealed {
    /// What stands for a node in the queue: its number if the table has the node, or else itself.
    #[doc(hidden)]
    type Handle: Clone;
    /// Readies the table, and counts its memory.
    #[doc(hidden)]
    fn start(&mut self, model: &M, run: &mut Run<'_>) -> Result<(), Stop>;
    /// Whether the table has a slot for this node.
    #[doc(hidden)]
    fn has_slot(model: &M, node: &M::Node) -> bool;
    /// The node's handle and its least known cost, which is infinite for a new node.
    #[doc(hidden)]
    fn slot(
        &mut self,
        model: &M,
        node: M::Node,
        run: &mut Run<'_>,
    ) -> Result<(Self::Handle, &mut M::Cost), Stop>;
    /// The least known cost of a node.
    #[doc(hidden)]
    fn cost(&self, model: &M, handle: &Self::Handle) -> M::Cost;
    /// The node that a handle stands for.
    #[doc(hidden)]
    fn node<'s>(&'s self, handle: &'s Self::Handle) -> &'s M::Node;
    /// The node's dense index, or the number of nodes that were reached before it.
    #[doc(hidden)]
    fn number(model: &M, handle: &Self::Handle) -> usize;
    /// The same for any node, if it has a number.
    #[doc(hidden)]
    fn find(&self, model: &M, node: &M::Node) -> Option<usize>;
    /// One more than the highest number that the table has room for.
    #[doc(hidden)]
    fn number_bound(&self, model: &M) -> usize;
    /// For each number, the position of the node's latest visit. Any value if it has had none.
    #[doc(hidden)]
    fn positions(&self) -> &[u32];
    /// The same, to write to. It starts empty, as most questions do not need it.
    #[doc(hidden)]
    fn positions_mut(&mut self) -> &mut Vec<u32>;
}

/// The [`Storage`] of [`search`](super::search).
#[derive(Clone, Debug)]
pub struct HashedStorage<N, C> {
    index: HashIndex,
    /// The nodes in the order reached, with their costs.
    nodes: Vec<(N, C)>,
    positions: Vec<u32>,
}

impl<N: Hash + Eq, C> HashedStorage<N, C> {
    pub(super) fn new() -> Self {
        Self {
            index: HashIndex::default(),
            nodes: Vec::new(),
            positions: Vec::new(),
        }
    }

    /// The number of the node that equals `key`.
    pub(super) fn number_of<K: Hash + Eq + ?Sized>(&self, key: &K) -> Option<usize>
    where
        N: Borrow<K>,
    {
        let is_at = |number: usize| self.nodes[number].0.borrow() == key;
        self.index.find(self.index.hash(key), is_at)
    }

    /// Adds a new node, and returns its number.
    #[inline]
    fn add(&mut self, hash: u64, node: N, cost: C, run: &mut Run<'_>) -> Result<usize, Stop> {
        let number = self.nodes.len();
        if number == self.nodes.capacity() {
            self.grow(run)?;
        }
        self.index.insert(hash, number);
        self.nodes.push((node, cost));
        Ok(number)
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        if self.nodes.len() == MOST_NODES {
            return Err(Stop::Overflow);
        }
        let room = HashIndex::next_size(self.nodes.len()).min(MOST_NODES);
        let nodes = self.nodes.iter().map(|(node, _)| node);
        self.index.rebuild(nodes, room, run)?;
        run.grow_to(&mut self.nodes, room)
    }
}

impl<N, C> Sealed for HashedStorage<N, C> {}

impl<M: Shortest<Node: Hash + Eq>> Storage<M> for HashedStorage<M::Node, M::Cost> {
    type Handle = u32;

    fn start(&mut self, _: &M, _: &mut Run<'_>) -> Result<(), Stop> {
        Ok(())
    }

    fn has_slot(_: &M, _: &M::Node) -> bool {
        true
    }

    #[inline(always)]
    fn slot(
        &mut self,
        _: &M,
        node: M::Node,
        run: &mut Run<'_>,
    ) -> Result<(u32, &mut M::Cost), Stop> {
        let hash = self.index.hash(&node);
        let number = match self.index.find(hash, |at| self.nodes[at].0 == node) {
            Some(number) => number,
            None => self.add(hash, node, M::Cost::INFINITE, run)?,
        };
        Ok((number as u32, &mut self.nodes[number].1))
    }

    #[inline]
    fn cost(&self, _: &M, &number: &u32) -> M::Cost {
        self.nodes[number as usize].1
    }

    #[inline]
    fn node<'s>(&'s self, &number: &'s u32) -> &'s M::Node {
        &self.nodes[number as usize].0
    }

    #[inline]
    fn number(_: &M, &number: &u32) -> usize {
        number as usize
    }

    fn find(&self, _: &M, node: &M::Node) -> Option<usize> {
        self.number_of(node)
    }

    fn number_bound(&self, _: &M) -> usize {
        self.nodes.capacity()
    }

    fn positions(&self) -> &[u32] {
        &self.positions
    }

    fn positions_mut(&mut self) -> &mut Vec<u32> {
        &mut self.positions
    }
}

/// The [`Storage`] of [`search_dense`](super::search_dense).
#[derive(Clone, Debug)]
pub struct DenseStorage<C> {
    costs: Vec<C>,
    positions: Vec<u32>,
}

impl<C> DenseStorage<C> {
    pub(super) fn new() -> Self {
        Self {
            costs: Vec::new(),
            positions: Vec::new(),
        }
    }
}

impl<C> Sealed for DenseStorage<C> {}

impl<M: Dense> Storage<M> for DenseStorage<M::Cost> {
    type Handle = M::Node;

    fn start(&mut self, model: &M, run: &mut Run<'_>) -> Result<(), Stop> {
        run.pad(&mut self.costs, model.index_bound(), M::Cost::INFINITE)
    }

    fn has_slot(model: &M, node: &M::Node) -> bool {
        model.has_index(node)
    }

    #[inline(always)]
    fn slot(
        &mut self,
        model: &M,
        node: M::Node,
        _: &mut Run<'_>,
    ) -> Result<(M::Node, &mut M::Cost), Stop> {
        let cost = &mut self.costs[model.index(&node)];
        Ok((node, cost))
    }

    #[inline]
    fn cost(&self, model: &M, node: &M::Node) -> M::Cost {
        self.costs[model.index(node)]
    }

    #[inline]
    fn node<'s>(&'s self, node: &'s M::Node) -> &'s M::Node {
        node
    }

    #[inline]
    fn number(model: &M, node: &M::Node) -> usize {
        model.index(node)
    }

    fn find(&self, model: &M, node: &M::Node) -> Option<usize> {
        model.has_index(node).then(|| model.index(node))
    }

    fn number_bound(&self, model: &M) -> usize {
        model.index_bound()
    }

    fn positions(&self) -> &[u32] {
        &self.positions
    }

    fn positions_mut(&mut self) -> &mut Vec<u32> {
        &mut self.positions
    }
}

/// The [`Storage`] of a dense search that was lent [`Tables`](crate::Tables).
#[derive(Debug)]
pub struct KeptStorage<'t, C>(pub(super) &'t mut KeptCosts<C>);

impl<C> Sealed for KeptStorage<'_, C> {}

impl<M: Dense> Storage<M> for KeptStorage<'_, M::Cost> {
    type Handle = M::Node;

    fn start(&mut self, model: &M, run: &mut Run<'_>) -> Result<(), Stop> {
        self.0.start(model.index_bound(), M::Cost::INFINITE, run)
    }

    fn has_slot(model: &M, node: &M::Node) -> bool {
        model.has_index(node)
    }

    #[inline(always)]
    fn slot(
        &mut self,
        model: &M,
        node: M::Node,
        _: &mut Run<'_>,
    ) -> Result<(M::Node, &mut M::Cost), Stop> {
        let cost = self.0.slot(model.index(&node), M::Cost::INFINITE);
        Ok((node, cost))
    }

    #[inline]
    fn cost(&self, model: &M, node: &M::Node) -> M::Cost {
        self.0.get(model.index(node))
    }

    #[inline]
    fn node<'s>(&'s self, node: &'s M::Node) -> &'s M::Node {
        node
    }

    #[inline]
    fn number(model: &M, node: &M::Node) -> usize {
        model.index(node)
    }

    fn find(&self, model: &M, node: &M::Node) -> Option<usize> {
        model.has_index(node).then(|| model.index(node))
    }

    fn number_bound(&self, model: &M) -> usize {
        model.index_bound()
    }

    fn positions(&self) -> &[u32] {
        &self.0.positions
    }

    fn positions_mut(&mut self) -> &mut Vec<u32> {
        &mut self.0.positions
    }
}
