//! Estimates of the cost that is left.

use super::cost::Cost;

/// What a search has for a [`heuristic`](crate::Search::heuristic): a closure, or [`NoHeuristic`].
///
/// You never implement this. Name it to write a function that takes a search with or without one.
pub trait Heuristic<N, C>: Estimator<N, C> {}

#[doc(hidden)]
impl<N, C, H: Estimator<N, C>> Heuristic<N, C> for H {}

/// Seals [`Heuristic`]: other crates cannot name this trait.
pub trait Estimator<N, C> {
    /// Whether there are estimates, which rounding may make a little too high.
    const GUIDES: bool = true;

    /// At most the least cost from `node` to a goal.
    fn estimate(&mut self, node: &N) -> C;
}

impl<N, C, F: FnMut(&N) -> C> Estimator<N, C> for F {
    #[inline]
    fn estimate(&mut self, node: &N) -> C {
        self(node)
    }
}

/// The estimate that is always zero. With it, A* is Dijkstra's algorithm.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoHeuristic;

impl<N, C: Cost> Estimator<N, C> for NoHeuristic {
    const GUIDES: bool = false;

    #[inline]
    fn estimate(&mut self, _: &N) -> C {
        C::ZERO
    }
}
