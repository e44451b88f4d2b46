//! Exercise 1: invite the guests who bring the most fun, but no two who quarrel.
//!
//! Fill each GAP, then run `cargo test --test exercise-1`.
//! The chapter is docs/course/1-subsets.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::Direction;
use search_core::subset::{BitSet, Optimize, Subset};

/// The guests are numbered from 0.
#[derive(Debug)]
struct Party {
    /// The fun that each guest brings.
    fun: Vec<u32>,
    /// The pairs of guests who must not both come.
    quarrels: Vec<(usize, usize)>,
}

impl Subset for Party {
    type Set = u32;

    fn universe(&self) -> usize {
        self.fun.len()
    }

    fn is_solution(&self, invited: &u32) -> bool {
        // GAP: `invited.contains(guest)` says whether a guest is in the set.
        todo!("return true if no two invited guests quarrel")
    }
}

impl Optimize for Party {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, invited: &u32) -> u32 {
        // GAP: `for guest in invited.items()` goes through the set.
        todo!("return the total fun of the invited guests")
    }
}

mod check;
