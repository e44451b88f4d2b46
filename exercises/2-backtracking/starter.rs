//! Exercise 2: colour a map so that no two neighbours have the same colour.
//!
//! Fill each GAP, then run `cargo test --test exercise-2`.
//! The chapter is docs/course/2-backtracking.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::backtrack::Backtrack;

/// The regions and the colours are numbered from 0.
#[derive(Debug)]
struct Map {
    /// For each region, the regions that it touches. Their numbers may be lower or higher.
    neighbors: Vec<Vec<usize>>,
    /// How many colours there are.
    colors: usize,
}

impl Backtrack for Map {
    /// The colours of the regions that are painted so far: first region 0, then 1, and so on.
    type State = Vec<usize>;
    /// The colour of the next region.
    type Choice = usize;
    type Undo = ();

    fn root(&self) -> Vec<usize> {
        Vec::new()
    }

    fn choices(&self, painted: &Vec<usize>) -> impl Iterator<Item = usize> + use<'_> {
        let region = painted.len();
        let mut allowed = Vec::new();
        // GAP: push each colour that no painted neighbour of `region` has.
        // When all regions are painted, there is no choice.
        allowed.into_iter()
    }

    fn apply(&self, painted: &mut Vec<usize>, color: usize) {
        painted.push(color);
    }

    fn undo(&self, painted: &mut Vec<usize>, _: ()) {
        // GAP
        todo!("take back what `apply` did")
    }

    fn is_solution(&self, painted: &Vec<usize>) -> bool {
        painted.len() == self.neighbors.len()
    }
}

mod check;
