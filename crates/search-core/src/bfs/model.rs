//! The contract between a BFS model and the engines.

use std::fmt::Debug;

/// A graph given by its sources and by the neighbours of each node. It may be directed or endless.
///
/// ```
/// use search_core::bfs::{self, Bfs};
///
/// /// Two jugs, of 3 and 5 litres. A node is how much each holds.
/// struct Jugs;
///
/// impl Bfs for Jugs {
///     type Node = (u8, u8);
///
///     fn sources(&self) -> impl Iterator<Item = (u8, u8)> {
///         [(0, 0)].into_iter()
///     }
///     fn neighbors(&self, &(a, b): &(u8, u8)) -> impl Iterator<Item = (u8, u8)> {
///         let (right, left) = (a.min(5 - b), b.min(3 - a));
///         [(3, b), (a, 5), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)]
///             .into_iter()
///     }
/// }
///
/// assert_eq!(bfs::search(&Jugs).distance_to(|&(_, b)| b == 4).finished(), Ok(Some(6)));
/// ```
pub trait Bfs {
    /// A place or a state. The engine clones each node once, so prefer one that is cheap to clone.
    type Node: Clone + Debug;

    /// The nodes at distance 0. A node that is equally near to several belongs to the first.
    fn sources(&self) -> impl Iterator<Item = Self::Node>;

    /// The nodes one step from `node`: finitely many, and always in the same order.
    fn neighbors(&self, node: &Self::Node) -> impl Iterator<Item = Self::Node>;

    /// The name of a node in traces and in the checker's reports.
    fn label(&self, node: &Self::Node) -> String {
        format!("{node:?}")
    }

    /// The bytes that `node` owns beyond its `size_of`, as in a `Vec` or a `String`. The
    /// [memory limit](crate::Search::memory_limit) counts them for each node that is kept.
    fn heap_bytes(&self, _node: &Self::Node) -> usize {
        0
    }
}

/// A [`Bfs`] model that can also go backwards, so that it can be searched from both ends.
///
/// Ask it [`route_between`](crate::Search::route_between), and test it with
/// [`Checker::predecessors`](crate::check::Checker::predecessors). If every step has a step back,
/// implement [`Reversible`] instead.
pub trait Predecessors: Bfs {
    /// The nodes that have `node` among their [`neighbors`](Bfs::neighbors): finitely many, and
    /// always in the same order.
    fn predecessors(&self, node: &Self::Node) -> impl Iterator<Item = Self::Node>;
}

/// A [`Bfs`] model in which every step has a step back. Its neighbours are its [`Predecessors`].
///
/// ```
/// use search_core::bfs::{self, Bfs, Reversible};
///
/// /// Ten switches, of which a step flips one.
/// struct Switches;
///
/// impl Bfs for Switches {
///     type Node = u16;
///
///     fn sources(&self) -> impl Iterator<Item = u16> {
///         [0].into_iter()
///     }
///     fn neighbors(&self, &on: &u16) -> impl Iterator<Item = u16> {
///         (0..10).map(move |switch| on ^ 1 << switch)
///     }
/// }
///
/// impl Reversible for Switches {}
///
/// assert_eq!(bfs::search(&Switches).distance_between([0b1011]).finished(), Ok(Some(3)));
/// ```
#[doc(alias = "undirected")]
pub trait Reversible: Bfs {}

impl<M: Reversible> Predecessors for M {
    #[inline]
    fn predecessors(&self, node: &M::Node) -> impl Iterator<Item = M::Node> {
        self.neighbors(node)
    }
}

/// A [`Bfs`] model with numbered nodes, so that an array can take the place of a hash table.
///
/// Run it with [`search_dense`](super::search_dense), and test it with
/// [`Checker::dense`](crate::check::Checker::dense).
#[diagnostic::on_unimplemented(
    message = "the nodes have no numbers: implement `Dense`, or call `with_index`"
)]
pub trait Dense: Bfs {
    /// One more than the highest index.
    fn index_bound(&self) -> usize;

    /// The number of a node. No two nodes may share one; numbers may go unused.
    fn index(&self, node: &Self::Node) -> usize;

    /// Whether `node` is in the graph, and so has an [`index`](Self::index). A dense search asks
    /// this of each source and of each node that you look up. One that has none is never reached.
    fn has_index(&self, _node: &Self::Node) -> bool {
        true
    }
}

/// A [`Dense`] model that can move 64 nodes in one step.
///
/// Block `b` holds the indices `64 * b..64 * b + 64`, and a pair `(block, nodes)` marks some of
/// them, one bit each. [`Grid`](super::Grid) implements this with 8×8 tiles. Run it with
/// [`search_blocks`](super::search_blocks), and test it with
/// [`Checker::blocks`](crate::check::Checker::blocks).
pub trait Blocks: Dense {
    /// The nodes of `block` that a step may enter.
    fn open(&self, block: usize) -> u64;

    /// The neighbours of `nodes`. Those that are not [`open`](Self::open) may be left in, as the
    /// engine masks them out; a block may come twice, or with no nodes.
    fn spread(&self, block: usize, nodes: u64) -> impl Iterator<Item = (usize, u64)>;

    /// The node that has this [`index`](Dense::index).
    fn node(&self, index: usize) -> Self::Node;

    /// The sources as blocks. Write your own if there are very many.
    fn source_blocks(&self) -> impl Iterator<Item = (usize, u64)> {
        self.sources().map(|node| {
            let index = self.index(&node);
            (index / 64, 1 << (index % 64))
        })
    }
}
