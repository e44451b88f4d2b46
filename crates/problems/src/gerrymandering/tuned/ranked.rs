//! The map with its districts renumbered from the most populous down, so that the tuned models do
//! not depend on the order of the file.

use super::memory::table_bytes;
use crate::gerrymandering::instance::Instance;
use crate::gerrymandering::plan::Plan;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;
use search_core::{Settings, Stop};
use std::cmp::Reverse;

/// A district's *rank* is its place in that order.
#[derive(Clone, Debug)]
pub(crate) struct Ranked<'m> {
    pub map: &'m Instance,
    /// Its nodes are ranks, and their weights are populations.
    pub graph: UnGraph<u64, ()>,
    /// For each rank, the district's node in the map's own graph.
    original: Vec<NodeIndex>,
}

impl<'m> Ranked<'m> {
    /// The memory that ranking `map` takes.
    pub fn bytes(map: &Instance) -> usize {
        table_bytes(map, 24, 24)
    }

    pub fn new(map: &'m Instance, settings: &Settings<'_>) -> Result<Self, Stop> {
        let people = |district: NodeIndex| map.graph()[district].population;
        let mut original: Vec<_> = map.graph().node_indices().collect();
        original.sort_by_key(|&district| Reverse(people(district)));
        settings.check()?;

        let mut graph = UnGraph::with_capacity(original.len(), map.graph().edge_count());
        let mut rank = vec![NodeIndex::end(); original.len()];
        for &district in &original {
            rank[district.index()] = graph.add_node(people(district));
        }

        // Sorted borders give each district its neighbours in an order that depends only on ranks.
        let mut borders = Vec::with_capacity(map.graph().edge_count());
        for edge in map.graph().edge_references() {
            let a = rank[edge.source().index()];
            let b = rank[edge.target().index()];
            borders.push((a.min(b), a.max(b)));
        }
        settings.check()?;
        borders.sort_unstable();
        settings.check()?;
        graph.extend_with_edges(borders);
        Ok(Self {
            map,
            graph,
            original,
        })
    }

    pub fn len(&self) -> usize {
        self.original.len()
    }

    pub fn people(&self, rank: usize) -> u64 {
        self.graph[NodeIndex::new(rank)]
    }

    pub fn neighbors(&self, rank: usize) -> impl Iterator<Item = usize> {
        self.graph
            .neighbors(NodeIndex::new(rank))
            .map(NodeIndex::index)
    }

    /// The number of neighbours.
    pub fn degree(&self, rank: usize) -> usize {
        self.neighbors(rank).count()
    }

    /// The district's index in the map's own graph.
    pub fn original(&self, rank: usize) -> usize {
        self.original[rank].index()
    }

    pub fn label(&self, rank: usize) -> &str {
        self.map.graph()[self.original[rank]].distinct_label()
    }

    /// The plan that has these ranks on one side.
    pub fn plan(&self, ranks: impl Iterator<Item = usize>) -> Plan {
        Plan::new(self.map, ranks.map(|rank| self.original[rank].index()))
    }
}
