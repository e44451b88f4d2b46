//! A BFS model made of closures.

use super::Bfs;
use std::fmt::Debug;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<N, F> {
    sources: Vec<N>,
    neighbors: F,
}

/// Makes a model from its sources and the neighbours of a node.
///
/// What `neighbors` returns cannot borrow the node: take it as `|&node|`, or collect into a `Vec`.
///
/// ```
/// use search_core::bfs;
///
/// let model = bfs::from_fn([1u32], |&n| [n + 1, n * 2]);
/// let route = bfs::search(&model).route_to(|&n| n == 10).finished()?;
/// assert_eq!(route, Some(vec![1, 2, 4, 5, 10]));
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn from_fn<N, F, I>(sources: impl IntoIterator<Item = N>, neighbors: F) -> FromFn<N, F>
where
    F: Fn(&N) -> I,
    I: IntoIterator<Item = N>,
{
    FromFn { sources: sources.into_iter().collect(), neighbors }
}

impl<N: Clone + Debug, F: Fn(&N) -> I, I: IntoIterator<Item = N>> Bfs for FromFn<N, F> {
    type Node = N;

    fn sources(&self) -> impl Iterator<Item = N> {
        self.sources.iter().cloned()
    }

    #[inline]
    fn neighbors(&self, node: &N) -> impl Iterator<Item = N> {
        (self.neighbors)(node).into_iter()
    }
}
