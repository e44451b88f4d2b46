//! The textbook method: try every district for every unit, and test each whole plan with a
//! breadth-first search.
//!
//! With N units and B borders it takes O(K^N × (N + B)) time, which suits a dozen units.
//!
//! ```
//! use problems::districts::{Instance, textbook::Textbook};
//! use problems::gerrymandering;
//! use search_core::backtrack;
//!
//! // Four units in a row can be cut at any two of their three borders.
//! let map = gerrymandering::Instance::new([5, 1, 2, 8], [(0, 1), (1, 2), (2, 3)])?;
//! let model = Textbook::new(&Instance::new(&map, 3)?);
//! assert_eq!(backtrack::search(&model).count().finished()?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::instance::Instance;
use super::plan::Plan;
use crate::gerrymandering::drawing::draw_sides;
use petgraph::graph::NodeIndex;
use search_core::backtrack::{Branch, Optimize};
use search_core::{Direction, bfs};

/// The textbook model. A state is the district of each unit that is placed, in file order.
///
/// A unit joins a district that is in use, or opens the next one. So no plan comes twice under
/// other numbers.
#[derive(Clone, Debug)]
pub struct Textbook<'m> {
    task: Instance<'m>,
}

impl<'m> Textbook<'m> {
    /// The model of `task`.
    pub fn new(task: &Instance<'m>) -> Self {
        Self { task: *task }
    }

    /// The plan that a solution stands for.
    pub fn plan(&self, placed: &[u8]) -> Plan {
        Plan::new(&self.task, placed.to_vec())
    }

    fn population(&self, placed: &[u8], district: u8) -> u64 {
        let members = (0..placed.len()).filter(|&unit| placed[unit] == district);
        members.map(|unit| self.task.people(unit)).sum()
    }

    /// A district is connected if a search from one of its units reaches them all.
    fn is_connected(&self, placed: &[u8], district: u8) -> bool {
        let graph = self.task.map.graph();
        let is_member = |unit: NodeIndex| placed[unit.index()] == district;
        let members = graph.node_indices().filter(|&unit| is_member(unit));
        let walk = bfs::graph(graph, members.clone().next()).within(is_member);
        let reached = bfs::search_dense(&walk).explore().so_far();
        reached.nodes().count() == members.count()
    }
}

/// The number of districts that have a unit.
fn opened(placed: &[u8]) -> u8 {
    placed.iter().max().map_or(0, |last| last + 1)
}

impl<'m> Branch for Textbook<'m> {
    type State = Vec<u8>;
    /// A unit, and its district.
    type Choice = (usize, u8);

    fn root(&self) -> Vec<u8> {
        Vec::new()
    }

    fn choices(&self, placed: &Vec<u8>) -> impl Iterator<Item = (usize, u8)> + use<'_, 'm> {
        let unit = placed.len();
        let mut choices = Vec::new();
        if unit < self.task.units() {
            for district in (0..=opened(placed)).take(self.task.districts) {
                let people = self.population(placed, district) + self.task.people(unit);
                if people <= self.task.high {
                    choices.push((unit, district));
                }
            }
        }
        choices.into_iter()
    }

    fn child(&self, placed: &Vec<u8>, (_, district): (usize, u8)) -> Vec<u8> {
        [&placed[..], &[district]].concat()
    }

    fn is_solution(&self, placed: &Vec<u8>) -> bool {
        let is_valid = |district| {
            let is_large_enough = self.population(placed, district) >= self.task.low;
            is_large_enough && self.is_connected(placed, district)
        };
        placed.len() == self.task.units()
            && usize::from(opened(placed)) == self.task.districts
            && (0..opened(placed)).all(is_valid)
    }

    fn label(&self, &(unit, district): &(usize, u8)) -> String {
        format!("{}: district {}", self.task.name(unit), district + 1)
    }

    fn draw_state(&self, placed: &Vec<u8>, _: &[(usize, u8)]) -> String {
        draw_sides(self.task.map, |unit| {
            placed.get(unit).copied().map(usize::from)
        })
    }
}

impl Optimize for Textbook<'_> {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    /// The cut edges among the placed units.
    fn score(&self, placed: &Vec<u8>) -> usize {
        let mut cut_edges = 0;
        for unit in 0..placed.len() {
            for earlier in self.task.neighbors(unit).filter(|&other| other < unit) {
                if placed[earlier] != placed[unit] {
                    cut_edges += 1;
                }
            }
        }
        cut_edges
    }

    /// An edge that is cut stays cut.
    fn bound(&self, placed: &Vec<u8>) -> Option<usize> {
        Some(self.score(placed))
    }
}
