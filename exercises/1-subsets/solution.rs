//! Exercise 1: invite the guests who bring the most fun, but no two who quarrel.
//!
//! This is a solution. Try `starter.rs` first.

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
        for &(one, other) in &self.quarrels {
            if invited.contains(one) && invited.contains(other) {
                return false;
            }
        }
        true
    }
}

impl Optimize for Party {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, invited: &u32) -> u32 {
        let mut total = 0;
        for guest in invited.items() {
            total += self.fun[guest];
        }
        total
    }
}

mod check;
