//! Counts the self-avoiding paths between opposite corners of N×N vertices (OEIS A007764).
//!
//! Merging equal states. Decide the edges of each vertex in reading order. The vertices still to
//! come see only the loose ends that cross into them, and which ends belong together. Pieces of a
//! path cannot cross, so those ends pair up like brackets, and that string is the whole key.
//!
//!     cargo run --release --example grid_paths 12

use search_core::backtrack::Branch;
use search_core::merge::{self, Merge};
use std::process::ExitCode;

const NONE: u32 = 0;
const OPEN: u32 = 1;
/// The piece from the start has one loose end, which reads as a bracket that was never opened.
const CLOSE: u32 = 2;

/// The side of the grid.
struct GridPaths(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sweep {
    row: u32,
    column: u32,
    /// Two bits for each edge that crosses the sweep line, from left to right. Those at `column`
    /// and `column + 1` enter the next vertex from the left and from above.
    ends: u32,
}

impl Sweep {
    fn end(&self, at: u32) -> u32 {
        self.ends >> (2 * at) & 3
    }

    fn set_end(&mut self, at: u32, end: u32) {
        self.ends ^= (self.end(at) ^ end) << (2 * at);
    }

    /// The other end of the piece that has an end at `at`.
    fn partner(&self, mut at: u32) -> u32 {
        let (own, mut depth): (u32, i32) = (self.end(at), 1);
        while depth > 0 {
            at = if own == OPEN { at + 1 } else { at - 1 };
            depth += i32::from(self.end(at) == own) - i32::from(self.end(at) == OPEN + CLOSE - own);
        }
        at
    }
}

impl Branch for GridPaths {
    type State = Sweep;
    type Choice = (bool, bool); // Whether the path uses the edge down, and the edge to the right.

    fn root(&self) -> Sweep {
        Sweep {
            row: 0,
            column: 0,
            ends: CLOSE,
        }
    }

    /// A vertex has two edges on the path, or none. The path leaves the last one downward.
    fn choices(&self, sweep: &Sweep) -> impl Iterator<Item = (bool, bool)> + use<'_> {
        let ways: &[(bool, bool)] = match (sweep.end(sweep.column), sweep.end(sweep.column + 1)) {
            _ if self.is_solution(sweep) => &[],
            (OPEN, CLOSE) => &[], // That would close a loop.
            (NONE, NONE) => &[(false, false), (true, true)],
            (NONE, _) | (_, NONE) => &[(true, false), (false, true)],
            _ => &[(false, false)],
        };
        let can_go_right: bool = sweep.column + 1 < self.0;
        let can_go_down: bool = sweep.row + 1 < self.0 || !can_go_right;
        ways.iter()
            .copied()
            .filter(move |&(down, right)| (can_go_down || !down) && (can_go_right || !right))
    }

    fn child(&self, &(mut sweep): &Sweep, (down, right): (bool, bool)) -> Sweep {
        let at: u32 = sweep.column;
        let (left, above): (u32, u32) = (sweep.end(at), sweep.end(at + 1));
        // Two pieces become one, and the inner one's far end turns round.
        match (left, above) {
            (OPEN, OPEN) => sweep.set_end(sweep.partner(at + 1), OPEN),
            (CLOSE, CLOSE) => sweep.set_end(sweep.partner(at), CLOSE),
            _ => {}
        }
        let (downward, rightward): (u32, u32) = match (down, right) {
            (true, true) => (OPEN, CLOSE),
            (true, false) => (left + above, NONE),
            (false, true) => (NONE, left + above),
            (false, false) => (NONE, NONE),
        };
        sweep.set_end(at, downward);
        sweep.set_end(at + 1, rightward);
        match at + 1 < self.0 {
            true => Sweep {
                column: at + 1,
                ..sweep
            },
            false => Sweep {
                row: sweep.row + 1,
                column: 0,
                ends: sweep.ends << 2,
            },
        }
    }

    fn is_solution(&self, sweep: &Sweep) -> bool {
        sweep.row == self.0
    }
}

impl Merge for GridPaths {
    type Key = u32;

    fn key(&self, sweep: &Sweep) -> u32 {
        sweep.ends
    }
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().parse::<u32>())
        .collect();
    let [Ok(side @ 1..=13)] = args[..] else {
        eprintln!(
            "usage: grid_paths N, with N from 1 to 13; beyond that the count passes 128 bits"
        );
        return ExitCode::from(2);
    };
    println!(
        "{}",
        merge::search(&GridPaths(side))
            .count()
            .finished()
            .expect("the count fits")
    );
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    assert!(
        search_core::check::Checker::new()
            .merge(&GridPaths(4))
            .unwrap()
            .is_complete()
    );
}
