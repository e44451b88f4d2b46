//! The textbook method: try every subset as one side, and test both sides with a breadth-first
//! search.
//!
//! With N districts and B borders it takes O(2^N × (N + B)) time, and O(N) memory beside the map.
//!
//! ```
//! use problems::gerrymandering::{Instance, textbook::Textbook};
//! use search_core::subset;
//!
//! // Four districts in a row.
//! let map = Instance::new([5, 1, 2, 8], [(0, 1), (1, 2), (2, 3)])?;
//! let model = Textbook::new(&map);
//! assert_eq!(subset::search(&model).count().finished()?, 3);
//!
//! let best = subset::search(&model).best().finished()?.unwrap();
//! assert_eq!(model.plan(best.solution()).populations(), [8, 8]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::drawing::draw_sides;
use super::instance::Instance;
use super::plan::Plan;
use petgraph::graph::NodeIndex;
use search_core::subset::{BitSet, Optimize, Subset, WideSet};
use search_core::{Direction, bfs};
use std::ops::RangeInclusive;

/// The textbook model. The first district stays on side 0, so that no plan comes with its mirror
/// image. Item `i` stands for moving district `i + 1` to side 1.
#[derive(Clone, Debug)]
pub struct Textbook<'m> {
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

    /// A side is connected if a search from one of its districts reaches them all.
    fn is_connected(&self, plan: &Plan, side: usize) -> bool {
        let graph = self.map.graph();
        let is_on_side = |district: NodeIndex| plan.side_of(district.index()) == side;
        let members = graph
            .node_indices()
            .filter(|&district| is_on_side(district));
        let start = members.clone().next();
        let walk = bfs::graph(graph, start).within(is_on_side);
        let reached = bfs::search_dense(&walk).explore().so_far();
        reached.nodes().count() == members.count()
    }
}

impl Subset for Textbook<'_> {
    type Set = WideSet;

    fn universe(&self) -> usize {
        self.map.graph().node_count() - 1
    }

    /// Side 1 must not be empty.
    fn sizes(&self) -> RangeInclusive<usize> {
        1..=self.universe()
    }

    fn is_solution(&self, moved: &WideSet) -> bool {
        let plan = self.plan(moved);
        let is_even_enough = plan.difference() <= self.max_difference;
        is_even_enough && self.is_connected(&plan, 0) && self.is_connected(&plan, 1)
    }

    fn label(&self, item: usize) -> String {
        self.map.district(item + 1).distinct_label().to_owned()
    }

    fn draw_state(&self, moved: &WideSet, decided: usize) -> String {
        let plan = self.plan(moved);
        draw_sides(self.map, |district| {
            (district <= decided).then(|| plan.side_of(district))
        })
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
