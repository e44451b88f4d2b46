//! Trees that are hard to divide evenly. Saved shards depend on them, so they must not change.

use search_core::subset::{BitSet, Incremental, Optimize, Subset, WideSet};
use search_core::{Direction, backtrack};
use std::ops::RangeInclusive;

/// Chooses `size` of the numbers below `universe`, with the largest sum modulo 101.
pub struct Choose {
    pub size: usize,
    pub universe: usize,
}

impl Subset for Choose {
    type Set = WideSet;

    fn universe(&self) -> usize {
        self.universe
    }
    fn sizes(&self) -> RangeInclusive<usize> {
        self.size..=self.size
    }
}

impl Optimize for Choose {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }
    fn score(&self, set: &WideSet) -> usize {
        set.items().sum::<usize>() % 101
    }
}

impl Incremental for Choose {
    type Tally = usize;

    fn empty(&self) -> usize {
        0
    }
    fn add(&self, sum: &mut usize, item: usize) {
        *sum += item;
    }
    fn remove(&self, sum: &mut usize, item: usize) {
        *sum -= item;
    }
    fn tally_score(&self, sum: &usize) -> usize {
        sum % 101
    }
}

/// One path of `length` steps, and beneath it a binary tree of `height` levels. A state is a depth
/// and a number among the nodes at that depth.
pub fn stem(
    length: u32,
    height: u32,
) -> impl backtrack::Optimize<State = (u32, u32), Choice = (u32, u32), Score = u32> {
    let children = move |&(depth, number): &(u32, u32)| {
        let width = if depth < length {
            1
        } else if depth < length + height {
            2
        } else {
            0
        };
        (0..width).map(move |bit| (depth + 1, 2 * number + bit))
    };
    backtrack::from_fn((0, 0), children, |at| at.1 % 7 == 3).maximize(|at| at.1 % 101)
}
