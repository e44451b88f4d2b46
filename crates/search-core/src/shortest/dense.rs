//! The costs of numbered nodes, in an array that is either the search's own or lent to it.

use super::cost::{Cost, lower};
use super::model::Dense;
use super::storage::{Open, Relax, Storage, Ways, push_if};
use crate::Stop;
use crate::run::Run;
use crate::sealed::Sealed;
use crate::table::{Costs, Holds, take_heap_bytes};
use std::hash::Hasher;
use std::marker::PhantomData;

/// The [`Storage`] of [`search_dense`](super::search_dense). Leave `T` at its default.
#[derive(Clone, Debug)]
pub struct DenseStorage<C, T = Costs<C>>(pub(super) T, pub(super) PhantomData<C>);

/// The [`Storage`] of a dense search that was lent [`Tables`](crate::Tables).
pub type KeptStorage<'t, C> = DenseStorage<C, &'t mut Costs<C>>;

impl<C, T> Sealed for DenseStorage<C, T> {}

#[doc(hidden)]
impl<M: Dense, T: Holds<Costs<M::Cost>>> Storage<M> for DenseStorage<M::Cost, T> {
    type Handle = M::Node;

    fn start(&mut self, model: &M, run: &mut Run<'_>) -> Result<(), Stop> {
        let table = self.0.borrow_mut();
        if T::IS_KEPT {
            table.start(model.index_bound(), M::Cost::INFINITE, run)
        } else {
            run.pad(&mut table.costs, model.index_bound(), M::Cost::INFINITE)
        }
    }

    fn has_slot(model: &M, node: &M::Node) -> bool {
        model.has_index(node)
    }

    #[inline]
    fn table(&mut self) -> &mut (impl Relax<M, M::Node> + ?Sized) {
        self.0.borrow_mut().costs.as_mut_slice()
    }

    #[inline]
    fn end_batch(
        &mut self,
        model: &M,
        improved: &mut Ways<M, Self>,
        _: &mut Run<'_>,
    ) -> Result<(), Stop> {
        if T::IS_KEPT {
            for way in improved {
                self.0.borrow_mut().note_written(model.index(&way.handle));
            }
        }
        Ok(())
    }

    fn end_search(&mut self, model: &M, improved: &Ways<M, Self>) {
        if T::IS_KEPT {
            let numbers = improved.iter().map(|way| model.index(&way.handle));
            self.0.borrow_mut().end(numbers);
        }
    }

    #[inline]
    fn cost(&self, model: &M, node: &M::Node) -> M::Cost {
        self.0.borrow().costs[model.index(node)]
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
        model.heap_bytes(node)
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
        &self.0.borrow().positions
    }

    fn positions_mut(&mut self) -> &mut Vec<u32> {
        &mut self.0.borrow_mut().positions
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
            take_heap_bytes(&way.handle, |node| model.heap_bytes(node), run)?;
        }
        push_if(cost < before, improved, way);
        *known = lower(cost, before);
        Ok(())
    }
}
