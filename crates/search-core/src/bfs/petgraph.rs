//! Any petgraph graph as a BFS model.

use super::model::{Bfs, Dense, Predecessors};
use petgraph::Direction::Incoming;
use petgraph::visit::{GraphBase, IntoNeighbors, IntoNeighborsDirected, NodeIndexable};
use std::fmt::Debug;

/// A model made by [`graph`].
#[derive(Clone, Debug)]
pub struct GraphBfs<
    G: GraphBase,
    F = fn(<G as GraphBase>::NodeId) -> bool,
    L = fn(<G as GraphBase>::NodeId) -> String,
> {
    graph: G,
    sources: Vec<G::NodeId>,
    /// `None` keeps every node, at no cost.
    keep: Option<F>,
    label: L,
}

/// Makes a model from a reference to any petgraph graph. Steps follow the direction of the edges.
///
/// ```
/// use petgraph::graph::{NodeIndex, UnGraph};
/// use search_core::bfs;
///
/// let ring = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)]);
/// let (start, goal) = (NodeIndex::new(0), NodeIndex::new(2));
///
/// let whole = bfs::graph(&ring, [start]);
/// assert_eq!(
///     bfs::search_dense(&whole).distance_to(|&node| node == goal).finished(),
///     Ok(Some(2))
/// );
/// let detour = whole.within(|node| node.index() != 1);
/// assert_eq!(
///     bfs::search_dense(&detour).distance_to(|&node| node == goal).finished(),
///     Ok(Some(3))
/// );
/// ```
///
/// Leave out any source that was removed from a `StableGraph`, as in
/// `sources.filter(|&node| graph.contains_node(node))`. The traits that this function asks for show
/// it as a node without edges, so it may get distance 0.
pub fn graph<G: IntoNeighbors<NodeId: Debug>>(
    graph: G,
    sources: impl IntoIterator<Item = G::NodeId>,
) -> GraphBfs<G> {
    GraphBfs {
        graph,
        sources: sources.into_iter().collect(),
        keep: None,
        label: |node| format!("{node:?}"),
    }
}

impl<G: GraphBase, F: Fn(G::NodeId) -> bool, L> GraphBfs<G, F, L> {
    /// Restricts the graph to the nodes for which `keep` is true. The sources count regardless.
    pub fn within(
        self,
        keep: impl Fn(G::NodeId) -> bool,
    ) -> GraphBfs<G, impl Fn(G::NodeId) -> bool, L> {
        let kept = self.keep;
        GraphBfs {
            graph: self.graph,
            sources: self.sources,
            keep: Some(move |node| kept.as_ref().is_none_or(|kept| kept(node)) && keep(node)),
            label: self.label,
        }
    }

    /// Names the nodes in traces and in the checker's reports.
    pub fn with_labels<K: Fn(G::NodeId) -> String>(self, label: K) -> GraphBfs<G, F, K> {
        GraphBfs {
            graph: self.graph,
            sources: self.sources,
            keep: self.keep,
            label,
        }
    }
}

impl<G, F, L> Bfs for GraphBfs<G, F, L>
where
    G: IntoNeighbors<NodeId: Debug>,
    F: Fn(G::NodeId) -> bool,
    L: Fn(G::NodeId) -> String,
{
    type Node = G::NodeId;

    fn sources(&self) -> impl Iterator<Item = G::NodeId> {
        self.sources.iter().copied()
    }

    #[inline]
    fn neighbors(&self, &node: &G::NodeId) -> impl Iterator<Item = G::NodeId> {
        self.graph
            .neighbors(node)
            .filter(|&neighbor| self.keep.as_ref().is_none_or(|keep| keep(neighbor)))
    }

    fn label(&self, &node: &G::NodeId) -> String {
        (self.label)(node)
    }
}

impl<G, F, L> Predecessors for GraphBfs<G, F, L>
where
    G: IntoNeighborsDirected<NodeId: Debug>,
    F: Fn(G::NodeId) -> bool,
    L: Fn(G::NodeId) -> String,
{
    #[inline]
    fn predecessors(&self, &node: &G::NodeId) -> impl Iterator<Item = G::NodeId> {
        // A step must end at a kept node, but it may start at any, as a source may.
        let can_enter = self.keep.as_ref().is_none_or(|keep| keep(node));
        self.graph
            .neighbors_directed(node, Incoming)
            .take_while(move |_| can_enter)
    }
}

impl<G: NodeIndexable, F, L> Dense for GraphBfs<G, F, L>
where
    Self: Bfs<Node = G::NodeId>,
{
    fn index_bound(&self) -> usize {
        self.graph.node_bound()
    }

    #[inline]
    fn index(&self, &node: &G::NodeId) -> usize {
        self.graph.to_index(node)
    }

    /// In a `GraphMap`, this looks through all nodes if `node` has no neighbours.
    fn has_index(&self, node: &G::NodeId) -> bool {
        // No trait of petgraph tells whether a node is in a graph. On an unknown node, a `GraphMap`
        // panics in `to_index` and a `Csr` in `neighbors`. Only a look through all nodes is safe
        // for both, so the name picks the quick test. A test of the engines watches that name.
        let is_map = std::any::type_name::<G>().contains("GraphMap<");
        if !is_map {
            return self.index(node) < self.index_bound();
        }
        let has_neighbors = self.neighbors(node).next().is_some();
        has_neighbors || (0..self.index_bound()).any(|index| self.graph.from_index(index) == *node)
    }
}
