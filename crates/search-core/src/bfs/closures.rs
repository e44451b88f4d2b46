//! A BFS model made of closures.

use super::model::{Bfs, Dense, Predecessors};
use std::fmt::Debug;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<N, F, L = fn(&N) -> String, P = (), X = ()> {
    sources: Vec<N>,
    neighbors: F,
    label: L,
    predecessors: P,
    index_bound: usize,
    index: X,
    heap_bytes: fn(&N) -> usize,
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
        predecessors: (),
        index_bound: 0,
        index: (),
        heap_bytes: |_| 0,
    }
}

impl<N, F, L, P, X> FromFn<N, F, L, P, X> {
    /// Says how many [bytes a node owns](Bfs::heap_bytes), so that the memory limit covers them.
    ///
    /// ```
    /// use search_core::{Stop, bfs};
    ///
    /// let longer = |word: &String| [format!("{word}a"), format!("{word}b")];
    /// let model = bfs::from_fn(["-".repeat(1000)], longer).with_heap_bytes(String::capacity);
    /// let outcome = bfs::search(&model).memory_limit(1 << 20).explore();
    /// assert_eq!(outcome.stop(), Some(Stop::MemoryLimit));
    /// assert!(outcome.stats().nodes() < 1100);
    /// ```
    #[must_use]
    pub fn with_heap_bytes(self, heap_bytes: fn(&N) -> usize) -> Self {
        Self { heap_bytes, ..self }
    }
}

impl<N, F, P, X> FromFn<N, F, fn(&N) -> String, P, X> {
    /// Names the nodes in traces and in the checker's reports.
    pub fn with_labels<L: Fn(&N) -> String>(self, label: L) -> FromFn<N, F, L, P, X> {
        FromFn {
            sources: self.sources,
            heap_bytes: self.heap_bytes,
            neighbors: self.neighbors,
            label,
            predecessors: self.predecessors,
            index_bound: self.index_bound,
            index: self.index,
        }
    }
}

impl<N, F, L, P> FromFn<N, F, L, P> {
    /// Makes the model [`Dense`]: `index` gives each node its own number below `bound`.
    ///
    /// ```
    /// use search_core::bfs;
    ///
    /// let clock = bfs::from_fn(0..12, |&hour| [(hour + 3) % 12]).with_index(12, |&hour| hour);
    /// let rounds = bfs::search_dense(&clock).components().finished()?;
    /// assert_eq!(rounds.sizes(), [4, 4, 4]);
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn with_index<X: Fn(&N) -> usize>(self, bound: usize, index: X) -> FromFn<N, F, L, P, X> {
        FromFn {
            sources: self.sources,
            heap_bytes: self.heap_bytes,
            neighbors: self.neighbors,
            label: self.label,
            predecessors: self.predecessors,
            index_bound: bound,
            index,
        }
    }
}

impl<N, F, L, X> FromFn<N, F, L, (), X> {
    /// Lists the nodes that step to a node, for a search from both ends.
    ///
    /// ```
    /// use search_core::bfs;
    ///
    /// let model = bfs::from_fn([1], |&n| [n + 1, n * 2]).with_predecessors(|&n| {
    ///     let half = (n % 2 == 0).then_some(n / 2);
    ///     half.into_iter().chain([n - 1])
    /// });
    /// assert_eq!(bfs::search(&model).distance_between([1000]).finished(), Ok(Some(14)));
    /// ```
    pub fn with_predecessors<P, I>(self, predecessors: P) -> FromFn<N, F, L, P, X>
    where
        P: Fn(&N) -> I,
        I: IntoIterator<Item = N>,
    {
        FromFn {
            sources: self.sources,
            heap_bytes: self.heap_bytes,
            neighbors: self.neighbors,
            label: self.label,
            index_bound: self.index_bound,
            index: self.index,
            predecessors,
        }
    }

    /// Declares that every step has a step back, for a search from both ends. A clone of the
    /// `neighbors` closure then lists the predecessors.
    pub fn reversible(self) -> FromFn<N, F, L, F, X>
    where
        F: Clone,
    {
        FromFn {
            sources: self.sources,
            heap_bytes: self.heap_bytes,
            predecessors: self.neighbors.clone(),
            neighbors: self.neighbors,
            label: self.label,
            index_bound: self.index_bound,
            index: self.index,
        }
    }
}

impl<N, F, I, L, P, X> Bfs for FromFn<N, F, L, P, X>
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

    #[inline]
    fn heap_bytes(&self, node: &N) -> usize {
        (self.heap_bytes)(node)
    }
}

impl<N, F, I, L, P, X> Predecessors for FromFn<N, F, L, P, X>
where
    Self: Bfs<Node = N>,
    P: Fn(&N) -> I,
    I: IntoIterator<Item = N>,
{
    #[inline]
    fn predecessors(&self, node: &N) -> impl Iterator<Item = N> {
        (self.predecessors)(node).into_iter()
    }
}

#[diagnostic::do_not_recommend]
impl<N, F, L, P, X: Fn(&N) -> usize> Dense for FromFn<N, F, L, P, X>
where
    Self: Bfs<Node = N>,
{
    fn index_bound(&self) -> usize {
        self.index_bound
    }

    #[inline]
    fn index(&self, node: &N) -> usize {
        (self.index)(node)
    }
}
