//! The costs of numbered nodes, in an array that is either the search's own or lent to it.

use super::cost::{Cost, lower};
use super::model::Dense;
use super::owned::{owned_bytes, take_owned};
use super::storage::{Open, Relax, Storage, Ways, push_if};
use crate::Stop;
use crate::run::Run;
use crate::sealed::Sealed;
use crate::table::KeptCosts;
use std::hash::Hasher;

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

    #[inline]
    fn table(&mut self) -> &mut (impl Relax<M, M::Node> + ?Sized) {
        self.costs.as_mut_slice()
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

    #[inline]
    fn handle_bytes(model: &M, node: &M::Node) -> usize {
        owned_bytes(model, node)
    }

    #[inline]
    fn hash(model: &M, node: &M::Node, hasher: &mut impl Hasher) {
        hasher.write_usize(model.index(node));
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

    #[inline]
    fn table(&mut self) -> &mut (impl Relax<M, M::Node> + ?Sized) {
        self.0.costs.as_mut_slice()
    }

    #[inline]
    fn end_batch(
        &mut self,
        model: &M,
        improved: &mut Ways<M, Self>,
        _: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for way in improved {
            self.0.note_written(model.index(&way.handle));
        }
        Ok(())
    }

    fn end_search(&mut self, model: &M, improved: &Ways<M, Self>) {
        self.0
            .end(improved.iter().map(|way| model.index(&way.handle)));
    }

    #[inline]
    fn cost(&self, model: &M, node: &M::Node) -> M::Cost {
        self.0.costs[model.index(node)]
    }

    #[inline]
    fn node<'s>(&'s self, node: &'s M::Node) -> &'s M::Node {
        node
    }

    #[inline]
    fn number(model: &M, node: &M::Node) -> usize {
        model.index(node)
    }

    #[inline]
    fn handle_bytes(model: &M, node: &M::Node) -> usize {
        owned_bytes(model, node)
    }

    #[inline]
    fn hash(model: &M, node: &M::Node, hasher: &mut impl Hasher) {
        hasher.write_usize(model.index(node));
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

impl<M: Dense> Relax<M, M::Node> for [M::Cost] {
    #[inline(always)]
    fn relax(
        &mut self,
        model: &M,
        way: Open<M::Node, M::Cost>,
        improved: &mut Vec<Open<M::Node, M::Cost>>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let known = &mut self[model.index(&way.handle)];
        run.reserve(improved, 1)?;
        let (cost, before) = (way.cost, *known);
        if cost < before {
            take_owned::<M>(owned_bytes(model, &way.handle), run)?;
        }
        push_if(cost < before, improved, way);
        *known = lower(cost, before);
        Ok(())
    }
}
