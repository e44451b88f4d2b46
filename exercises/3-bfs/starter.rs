//! Exercise 3: measure water with two jugs, in the fewest steps.
//!
//! A step fills one jug to the top, empties one jug, or pours one into the other. Pouring goes on
//! until the one is empty or the other is full.
//!
//! Fill each GAP, then run `cargo test --test exercise-3`.
//! The chapter is docs/course/3-bfs.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::bfs::Bfs;

/// The litres that each jug can hold.
#[derive(Debug)]
struct Jugs {
    left_size: u32,
    right_size: u32,
}

/// The litres that are in each jug now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Water {
    left: u32,
    right: u32,
}

impl Bfs for Jugs {
    type Node = Water;

    fn sources(&self) -> impl Iterator<Item = Water> {
        [Water { left: 0, right: 0 }].into_iter()
    }

    fn neighbors(&self, water: &Water) -> impl Iterator<Item = Water> {
        let left = water.left;
        let right = water.right;
        // Empty a jug.
        let mut next = vec![Water { left: 0, right }, Water { left, right: 0 }];
        // GAP: push the four other steps. A step that changes nothing does no harm.
        // `a.min(b)` is the smaller of two numbers.
        next.into_iter()
    }
}

mod check;
