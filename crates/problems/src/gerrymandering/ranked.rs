//! The map with its districts renumbered from the most populous down, so that the tuned models do
//! not depend on the order of the file.

use super::{Instance, Plan};
use itertools::Itertools;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;
use std::cmp::Reverse;

#[derive(Clone, Debug)]
pub(super) struct Ranked<'m> {
    pub map: &'m Instance,
    /// Its nodes are ranks, and their weights are populations.
    pub graph: UnGraph<u64, ()>,
    original: Vec<NodeIndex>,
}

impl<'m> Ranked<'m> {
    pub fn new(map: &'m Instance) -> Self {
        let people = |district: NodeIndex| map.graph()[district].population;
        let original: Vec<NodeIndex> = map
            .graph()
            .node_indices()
            .sorted_by_key(|&district| Reverse(people(district)))
            .collect();
        let mut graph: UnGraph<u64, ()> = UnGraph::default();
        let mut rank: Vec<NodeIndex> = vec![NodeIndex::end(); original.len()];
        original
            .iter()
            .for_each(|&district| rank[district.index()] = graph.add_node(people(district)));
        let borders = map
            .graph()
            .edge_references()
            .map(|edge| (rank[edge.source().index()], rank[edge.target().index()]));
        graph.extend_with_edges(borders.map(|(a, b)| (a.min(b), a.max(b))).sorted());
        Self {
            map,
            graph,
            original,
        }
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

    pub fn label(&self, rank: usize) -> &str {
        self.map.graph()[self.original[rank]].label()
    }

    /// The plan that has these ranks on one side.
    pub fn plan(&self, ranks: impl Iterator<Item = usize>) -> Plan {
        Plan::new(self.map, ranks.map(|rank| self.original[rank].index()))
    }
}
