//! Try every subset as one side, and test both sides with a BFS.

use super::{Instance, Plan};
use petgraph::graph::NodeIndex;
use search_core::subset::{BitSet, Optimize, Subset, WideSet};
use search_core::{Direction, bfs};
use std::ops::RangeInclusive;

/// The textbook model. The first district stays on side 0, so that no plan comes with its mirror
/// image; item `i` stands for moving district `i + 1` to side 1.
#[derive(Clone, Debug)]
pub(super) struct Textbook<'m> {
    map: &'m Instance,
    max_difference: u64,
}

impl<'m> Textbook<'m> {
    /// The model of `map`.
    pub fn new(map: &'m Instance) -> Self {
        Self {
            map,
            max_difference: u64::MAX,
        }
    }

    /// Allows only plans whose sides differ by at most this much.
    #[must_use]
    pub fn with_max_difference(self, max_difference: u64) -> Self {
        Self {
            max_difference,
            ..self
        }
    }

    /// The plan that a solution stands for.
    pub fn plan(&self, moved: &WideSet) -> Plan {
        Plan::new(self.map, moved.items().map(|item| item + 1))
    }

    fn is_connected(&self, plan: &Plan, side: usize) -> bool {
        let is_on_side = |district: NodeIndex| plan.side_of(district.index()) == side;
        let members = || {
            self.map
                .graph()
                .node_indices()
                .filter(|&district| is_on_side(district))
        };
        let walk = bfs::graph(self.map.graph(), members().next()).within(is_on_side);
        bfs::search_dense(&walk).explore().so_far().nodes().count() == members().count()
    }
}

impl Subset for Textbook<'_> {
    type Set = WideSet;

    fn universe(&self) -> usize {
        self.map.graph().node_count() - 1
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        1..=self.universe()
    }

    fn is_solution(&self, moved: &WideSet) -> bool {
        let plan: Plan = self.plan(moved);
        plan.difference() <= self.max_difference
            && self.is_connected(&plan, 0)
            && self.is_connected(&plan, 1)
    }

    fn label(&self, item: usize) -> String {
        self.map.graph()[NodeIndex::new(item + 1)]
            .label()
            .to_owned()
    }
}

impl Optimize for Textbook<'_> {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, moved: &WideSet) -> u64 {
        self.plan(moved).difference()
    }
}
