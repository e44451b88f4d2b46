//! Counts the self-avoiding paths between opposite corners of N×N vertices (OEIS A007764).
//!
//! Merging equal states. Decide the edges of each vertex in reading order. The vertices still to
//! come see only the loose ends that cross into them, and which ends belong together. Pieces of a
//! path cannot cross, so those ends pair up like brackets, and that string is the whole key.
//!
//!     cargo run --release --example grid_paths 12

use anstream::{eprintln, println};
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
        let own = self.end(at);
        // Walk towards the partner, and count the brackets that are still to be matched.
        let mut unmatched = 1;
        while unmatched > 0 {
            at = if own == OPEN { at + 1 } else { at - 1 };
            let end = self.end(at);
            if end == own {
                unmatched += 1;
            } else if end != NONE {
                unmatched -= 1;
            }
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
        let can_go_right = sweep.column + 1 < self.0;
        let can_go_down = sweep.row + 1 < self.0 || !can_go_right;
        ways.iter()
            .copied()
            .filter(move |&(down, right)| (can_go_down || !down) && (can_go_right || !right))
    }

    fn child(&self, &(mut sweep): &Sweep, (down, right): (bool, bool)) -> Sweep {
        let at = sweep.column;
        let left = sweep.end(at);
        let above = sweep.end(at + 1);
        // Two pieces become one, and the inner one's far end turns round.
        match (left, above) {
            (OPEN, OPEN) => sweep.set_end(sweep.partner(at + 1), OPEN),
            (CLOSE, CLOSE) => sweep.set_end(sweep.partner(at), CLOSE),
            _ => {}
        }
        // Start a new piece, or carry the one loose end on.
        let (downward, rightward) = match (down, right) {
            (true, true) => (OPEN, CLOSE),
            (true, false) => (left + above, NONE),
            (false, true) => (NONE, left + above),
            (false, false) => (NONE, NONE),
        };
        sweep.set_end(at, downward);
        sweep.set_end(at + 1, rightward);
        // Go on to the next vertex. A new row has no edge coming in from the left.
        sweep.column += 1;
        if sweep.column == self.0 {
            sweep.row += 1;
            sweep.column = 0;
            sweep.ends <<= 2;
        }
        sweep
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
    let model = GridPaths(side);
    let paths = merge::search(&model).count().finished();
    println!("{}", paths.expect("the count fits"));
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let report = search_core::check::Checker::new().merge(&GridPaths(4));
    assert!(report.unwrap().is_complete());
}
