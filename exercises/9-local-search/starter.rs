//! Exercise 9: give each exam a day, so that no student has two on one day.
//!
//! Fill each GAP, then run `cargo test --test exercise-9`.
//! The chapter is docs/course/9-local-search.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::Direction;
use search_core::local::{Local, Random};

#[derive(Debug)]
struct Exams {
    days: usize,
    /// For each exam, the others that share a student with it. If `a` lists `b`, then `b` lists `a`.
    rivals: Vec<Vec<usize>>,
}

/// Moves one exam to a day.
#[derive(Debug)]
struct Shift {
    exam: usize,
    day: usize,
}

impl Local for Exams {
    /// The day of each exam.
    type State = Vec<usize>;
    type Move = Shift;
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn start(&self, _: &mut Random) -> Vec<usize> {
        vec![0; self.rivals.len()]
    }

    /// The number of clashes: pairs of rivals on one day.
    fn score(&self, day_of: &Vec<usize>) -> u32 {
        let mut clashes = 0;
        for exam in 0..self.rivals.len() {
            for &rival in &self.rivals[exam] {
                if exam < rival && day_of[exam] == day_of[rival] {
                    clashes += 1;
                }
            }
        }
        clashes
    }

    fn propose(&self, day_of: &Vec<usize>, random: &mut Random) -> Option<Shift> {
        // GAP: `random.below(n)` is a number in `0..n`.
        todo!("return a random exam and a random day")
    }

    fn change(&self, day_of: &Vec<usize>, shift: &Shift) -> Option<f64> {
        // GAP: look only at the rivals of the exam that moves.
        todo!("return the clashes that the shift makes, less those that it ends")
    }

    fn apply(&self, day_of: &mut Vec<usize>, shift: &Shift) {
        // GAP
        todo!("move the exam")
    }
}

mod check;
