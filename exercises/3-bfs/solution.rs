//! Exercise 3: measure water with two jugs, in the fewest steps.
//!
//! A step fills one jug to the top, empties one jug, or pours one into the other. Pouring goes on
//! until the one is empty or the other is full.
//!
//! This is a solution. Try `starter.rs` first.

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
        // Fill a jug.
        next.push(Water {
            left: self.left_size,
            right,
        });
        next.push(Water {
            left,
            right: self.right_size,
        });
        // Pour to the right.
        let poured = left.min(self.right_size - right);
        next.push(Water {
            left: left - poured,
            right: right + poured,
        });
        // Pour to the left.
        let poured = right.min(self.left_size - left);
        next.push(Water {
            left: left + poured,
            right: right - poured,
        });
        next.into_iter()
    }
}

mod check;
