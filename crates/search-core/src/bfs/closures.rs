//! A BFS model made of closures.

use super::model::Bfs;
use std::fmt::Debug;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<N, F, L = fn(&N) -> String> {
    sources: Vec<N>,
    neighbors: F,
    label: L,
}

/// Makes a model from its sources and the neighbours of a node.
///
/// What `neighbors` returns cannot borrow the node: take it as `|&node|`, or collect into a `Vec`.
/// If a `move` closure inside it uses your data, first write `let data = &data;`. A [`Bfs`] model
/// has neither limit.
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
    N: Debug,
    F: Fn(&N) -> I,
    I: IntoIterator<Item = N>,
{
    FromFn {
        sources: sources.into_iter().collect(),
        neighbors,
        label: |node| format!("{node:?}"),
    }
}

impl<N, F> FromFn<N, F> {
    /// Names the nodes in traces and in the checker's reports.
    pub fn with_labels<L: Fn(&N) -> String>(self, label: L) -> FromFn<N, F, L> {
        FromFn {
            sources: self.sources,
            neighbors: self.neighbors,
            label,
        }
    }
}

impl<N, F, I, L> Bfs for FromFn<N, F, L>
where
    N: Clone + Debug,
    F: Fn(&N) -> I,
    I: IntoIterator<Item = N>,
    L: Fn(&N) -> String,
{
    type Node = N;

    fn sources(&self) -> impl Iterator<Item = N> {
        self.sources.iter().cloned()
    }

    #[inline]
    fn neighbors(&self, node: &N) -> impl Iterator<Item = N> {
        (self.neighbors)(node).into_iter()
    }

    fn label(&self, node: &N) -> String {
        (self.label)(node)
    }
}
