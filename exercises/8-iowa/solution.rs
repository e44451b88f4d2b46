//! Exercise 8: split a map into districts 0 and 1, with the fewest cut edges.
//!
//! A district may hold only so many people. It need not be connected.
//!
//! This is a solution. Try `starter.rs` first.

use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::beam::Dominance;

/// The units are numbered from 0, in the order of a sweep across the map.
#[derive(Debug)]
struct Map {
    /// The population of each unit.
    people: Vec<u32>,
    /// For each unit, the units that it touches. Their numbers may be lower or higher.
    neighbors: Vec<Vec<usize>>,
    /// The greatest population that a district may have.
    most_people: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Plan {
    /// The district of each unit that is placed: first unit 0, then 1, and so on.
    districts: Vec<usize>,
    /// The population of each district so far.
    people: [u32; 2],
    /// The borders between placed units of different districts.
    cut_edges: u32,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Key {
    /// The district of each unit on the frontier, in the order of the units.
    frontier: Vec<usize>,
    people: [u32; 2],
}

impl Branch for Map {
    type State = Plan;
    /// The district of the next unit.
    type Choice = usize;

    fn root(&self) -> Plan {
        Plan {
            districts: Vec::new(),
            people: [0, 0],
            cut_edges: 0,
        }
    }

    fn choices(&self, plan: &Plan) -> impl Iterator<Item = usize> + use<'_> {
        let unit = plan.districts.len();
        let mut districts = Vec::new();
        if unit < self.people.len() {
            for district in 0..2 {
                let is_mirror_image = unit == 0 && district == 1;
                let has_room = plan.people[district] + self.people[unit] <= self.most_people;
                if has_room && !is_mirror_image {
                    districts.push(district);
                }
            }
        }
        districts.into_iter()
    }

    fn child(&self, plan: &Plan, district: usize) -> Plan {
        let unit = plan.districts.len();
        let mut child = plan.clone();
        child.districts.push(district);
        child.people[district] += self.people[unit];
        for &neighbor in &self.neighbors[unit] {
            if neighbor < unit && plan.districts[neighbor] != district {
                child.cut_edges += 1;
            }
        }
        child
    }

    fn is_solution(&self, plan: &Plan) -> bool {
        plan.districts.len() == self.people.len()
    }
}

impl Optimize for Map {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, plan: &Plan) -> u32 {
        plan.cut_edges
    }

    fn bound(&self, plan: &Plan) -> Option<u32> {
        // An edge that is cut stays cut.
        Some(plan.cut_edges)
    }
}

/// Of two plans with equal keys, the one with fewer cut edges dominates.
impl Dominance for Map {
    type Key = Key;

    fn key(&self, plan: &Plan) -> Key {
        let placed = plan.districts.len();
        let mut frontier = Vec::new();
        for unit in 0..placed {
            let mut touches_unplaced = false;
            for &neighbor in &self.neighbors[unit] {
                if neighbor >= placed {
                    touches_unplaced = true;
                }
            }
            if touches_unplaced {
                frontier.push(plan.districts[unit]);
            }
        }
        Key {
            frontier,
            people: plan.people,
        }
    }
}

mod check;
