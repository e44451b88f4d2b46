//! Exercise 8: split a map into districts 0 and 1, with the fewest cut edges.
//!
//! A district may hold only so many people. It need not be connected.
//!
//! Fill each GAP, then run `cargo test --test exercise-8`.
//! The chapter is docs/course/8-iowa.md.

#![allow(unused, reason = "the gaps are not filled yet")]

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
        // GAP: push each district that has room for `unit`, if a unit is left to place.
        // Unit 0 may go only in district 0, so that no plan comes with its mirror image.
        districts.into_iter()
    }

    fn child(&self, plan: &Plan, district: usize) -> Plan {
        let unit = plan.districts.len();
        let mut child = plan.clone();
        child.districts.push(district);
        // GAP: bring `child.people` and `child.cut_edges` up to date.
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
        // GAP: a simple bound is enough.
        None
    }
}

/// Of two plans with equal keys, the one with fewer cut edges dominates.
impl Dominance for Map {
    type Key = Key;

    fn key(&self, plan: &Plan) -> Key {
        let placed = plan.districts.len();
        let mut frontier = Vec::new();
        // GAP: push the district of each placed unit that touches an unplaced one.
        Key {
            frontier,
            people: plan.people,
        }
    }
}

mod check;
