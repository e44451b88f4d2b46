//! The shortest ruler with a given number of marks on which no two pairs are equally far apart.
//!
//! Minimising with a bound. The marks still to come form a Golomb ruler of their own, so they need
//! at least the length of the shortest such ruler. Solving the smaller rulers first gives that.
//!
//!     cargo run --release --example golomb 10

use anstream::{eprintln, println};
use search_core::Direction;
use search_core::backtrack::{self, Branch, Optimize};
use std::process::ExitCode;

/// Distances are bits of a `u128`.
const LONGEST: u32 = 127;

/// A ruler of one more mark than the list of shortest lengths has entries.
#[derive(Debug, Default)]
pub struct Golomb {
    /// The shortest lengths with 1, 2, 3… marks.
    shortest: Vec<u32>,
}

/// A ruler in the making, with a cursor at the next place that could take a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ruler {
    marks: usize,
    cursor: u32,
    /// Bit `d`: there is a mark `d` before the cursor.
    behind: u128,
    /// Bit `d`: two marks are `d` apart.
    distances: u128,
    /// Bit `d`: a mark `d` after the cursor would repeat a distance.
    blocked: u128,
}

impl Branch for Golomb {
    type State = Ruler;
    type Choice = bool; // Whether to put a mark at the cursor.

    fn root(&self) -> Ruler {
        Ruler::default()
    }

    fn choices(&self, ruler: &Ruler) -> impl Iterator<Item = bool> + use<'_> {
        let choices: &[bool] = match ruler.marks {
            0 => &[true],
            _ if self.is_solution(ruler) || ruler.cursor > LONGEST => &[],
            _ => &[true, false],
        };
        choices.iter().copied()
    }

    fn child(&self, &(mut ruler): &Ruler, mark: bool) -> Ruler {
        if mark {
            // The new mark makes a distance with each mark behind it.
            ruler.marks += 1;
            ruler.distances |= ruler.behind;
            ruler.blocked |= ruler.distances;
            ruler.behind |= 1;
        }
        if !self.is_solution(&ruler) {
            // Move the cursor to the next place that is not blocked.
            let step = 1 + (ruler.blocked >> 1).trailing_ones();
            ruler.cursor += step;
            ruler.behind = ruler.behind.unbounded_shl(step);
            ruler.blocked = ruler.blocked.unbounded_shr(step);
        }
        ruler
    }

    fn is_solution(&self, ruler: &Ruler) -> bool {
        ruler.marks > self.shortest.len()
    }
}

impl Optimize for Golomb {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, ruler: &Ruler) -> u32 {
        ruler.cursor
    }

    fn bound(&self, ruler: &Ruler) -> Option<u32> {
        let to_come = self.shortest.len().checked_sub(ruler.marks)?;
        Some(ruler.cursor + self.shortest.get(to_come)?)
    }
}

impl Golomb {
    /// The model of a ruler with `marks`. It solves all the smaller ones on `threads`.
    pub fn new(marks: usize, threads: usize) -> Self {
        let mut model = Self::default();
        for _ in 1..marks {
            let length = model.solve(threads);
            model.shortest.push(length);
        }
        model
    }

    fn solve(&self, threads: usize) -> u32 {
        let best = backtrack::search(self)
            .threads(threads)
            .best()
            .finished()
            .expect("no limit is set");
        *best.expect("13 marks fit in 127").score()
    }
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().parse::<usize>())
        .collect();
    let [Ok(marks @ 1..=13)] = args[..] else {
        eprintln!("usage: golomb MARKS, with MARKS from 1 to 13");
        return ExitCode::from(2);
    };
    // 0 threads means one for each core.
    println!("{}", Golomb::new(marks, 0).solve(0));
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let checker = search_core::check::Checker::new();
    assert!(checker.optimize(&Golomb::new(3, 1)).unwrap().is_complete());
    assert!(!checker.optimize(&Golomb::new(6, 1)).unwrap().is_complete());
}
