//! Counting 14 queens.

#[allow(dead_code)] // Its `main` is not needed here.
#[path = "../../examples/queens.rs"]
mod queens;

use benches::timer::compare;
use queens::Queens;
use search_core::backtrack;
use std::hint::black_box;

/// The squares of the next row that are attacked from above, from the left and from the right.
type Attacks = (u32, u32, u32);

fn place((above, left, right): Attacks, queen: u32) -> Attacks {
    (above | queen, (left | queen) << 1, (right | queen) >> 1)
}

fn by_hand(board: u32, above: u32, left: u32, right: u32) -> u64 {
    let mut count = u64::from(above == board);
    let mut safe = board & !(above | left | right);
    while safe != 0 {
        let rest = safe & (safe - 1);
        let queen = safe ^ rest;
        let (above, left, right) = place((above, left, right), queen);
        count += by_hand(board, above, left, right);
        safe = rest;
    }
    count
}

/// The same bit masks for the `backtracking` crate.
struct Peer {
    board: u32,
    rows: [Attacks; 33],
    row: usize,
}

impl backtracking::Problem for Peer {
    type Posibility = u32;
    type Solution = ();

    fn extend_possibilities(&self, queens: &mut Vec<u32>, _: &[u32]) {
        let (above, left, right) = self.rows[self.row];
        let mut safe = self.board & !(above | left | right);
        while safe != 0 {
            queens.push(safe & safe.wrapping_neg());
            safe &= safe - 1;
        }
    }

    fn undo(&mut self, _: &u32, _: &[u32]) {
        self.row -= 1;
    }

    fn what_if(&mut self, queen: u32) {
        self.rows[self.row + 1] = place(self.rows[self.row], queen);
        self.row += 1;
    }

    fn is_solution(&self, _: &[u32]) -> Option<()> {
        (self.rows[self.row].0 == self.board).then_some(())
    }
}

fn main() {
    let board = || black_box((1 << 14) - 1);
    let peer = || Peer {
        board: board(),
        rows: [(0, 0, 0); 33],
        row: 0,
    };
    compare(
        "count 14 queens",
        &[
            ("hand-written", &|| by_hand(board(), 0, 0, 0)),
            ("search-core", &|| {
                backtrack::search(&Queens(board())).count().so_far()
            }),
            ("search-core with progress", &|| {
                backtrack::search(&Queens(board()))
                    .on_progress(|now| _ = black_box(now))
                    .count()
                    .so_far()
            }),
            ("backtracking", &|| {
                backtracking::Solutions::new(peer()).count() as u64
            }),
        ],
    );
}
