//! Exercise 9: give each exam a day, so that no student has two on one day.
//!
//! This is a solution. Try `starter.rs` first.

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
        let exam = random.below(day_of.len());
        let day = random.below(self.days);
        Some(Shift { exam, day })
    }

    fn change(&self, day_of: &Vec<usize>, shift: &Shift) -> Option<f64> {
        let mut change = 0.0;
        for &rival in &self.rivals[shift.exam] {
            if day_of[rival] == day_of[shift.exam] {
                change -= 1.0;
            }
            if day_of[rival] == shift.day {
                change += 1.0;
            }
        }
        Some(change)
    }

    fn apply(&self, day_of: &mut Vec<usize>, shift: &Shift) {
        day_of[shift.exam] = shift.day;
    }
}

mod check;
