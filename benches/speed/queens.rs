//! Counting 14 queens.

use crate::queens_example::Queens;
use crate::timer::compare;
use search_core::backtrack;
use std::hint::black_box;

type Attacks = (u32, u32, u32);

fn place((above, left, right): Attacks, queen: u32) -> Attacks {
    (above | queen, (left | queen) << 1, (right | queen) >> 1)
}

fn by_hand(board: u32, above: u32, left: u32, right: u32) -> u64 {
    let (mut count, mut safe): (u64, u32) =
        (u64::from(above == board), board & !(above | left | right));
    while safe != 0 {
        let rest: u32 = safe & (safe - 1);
        let (above, left, right): Attacks = place((above, left, right), safe ^ rest);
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
        let (above, left, right): Attacks = self.rows[self.row];
        let mut safe: u32 = self.board & !(above | left | right);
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

pub fn run() {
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
