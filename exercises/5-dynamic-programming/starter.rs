//! Exercise 5: count the ways to seat pupils for an exam. Any number of pupils may come, but no two
//! may sit side by side, or one just behind the other.
//!
//! Fill each GAP, then run `cargo test --test exercise-5`.
//! The chapter is docs/course/5-dynamic-programming.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::backtrack::Branch;
use search_core::merge::Merge;

#[derive(Debug)]
struct Hall {
    rows: usize,
    columns: usize,
}

impl Branch for Hall {
    /// For each seat that is decided, row by row: whether it is taken.
    type State = Vec<bool>;
    /// Whether the next seat is taken.
    type Choice = bool;

    fn root(&self) -> Vec<bool> {
        Vec::new()
    }

    fn choices(&self, taken: &Vec<bool>) -> impl Iterator<Item = bool> + use<'_> {
        let seat = taken.len();
        let mut choices = Vec::new();
        if seat < self.rows * self.columns {
            choices.push(false);
            let row = seat / self.columns;
            let column = seat % self.columns;
            let left_is_taken = column > 0 && taken[seat - 1];
            let front_is_taken = row > 0 && taken[seat - self.columns];
            if !left_is_taken && !front_is_taken {
                choices.push(true);
            }
        }
        choices.into_iter()
    }

    fn child(&self, taken: &Vec<bool>, is_taken: bool) -> Vec<bool> {
        let mut child = taken.clone();
        child.push(is_taken);
        child
    }

    fn is_solution(&self, taken: &Vec<bool>) -> bool {
        taken.len() == self.rows * self.columns
    }
}

impl Merge for Hall {
    type Key = Vec<bool>;

    fn key(&self, taken: &Vec<bool>) -> Vec<bool> {
        // GAP: this key is right, but it merges nothing. Keep only what later choices can see.
        // `taken[first..].to_vec()` copies the seats from `first` on.
        taken.clone()
    }
}

mod check;
