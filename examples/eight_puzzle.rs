//! How many positions of the 8-puzzle lie 0, 1, 2… moves from one with the blank in a corner?
//!
//! Hashed BFS, by closures. The positions have no handy numbering, so the engine hashes them, and
//! the whole model is one function.
//!
//!     cargo run --release --example eight_puzzle

use anstream::{eprintln, println};
use itertools::Itertools;
use search_core::bfs;
use std::process::ExitCode;

/// The tiles row by row, with 0 for the blank.
type Board = [u8; 9];

const START: Board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/// The places next to each place.
const NEXT_TO: [&[usize]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

fn slides(board: Board) -> impl Iterator<Item = Board> {
    let blank = board
        .iter()
        .position(|&tile| tile == 0)
        .expect("one place is blank");
    NEXT_TO[blank].iter().map(move |&place| {
        let mut next = board;
        next.swap(blank, place);
        next
    })
}

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("usage: eight_puzzle");
        return ExitCode::from(2);
    }
    let model = bfs::from_fn([START], |&board| slides(board));
    let sizes = bfs::search(&model)
        .layer_sizes()
        .finished()
        .expect("no limit is set");
    println!("{}", sizes.iter().format(" "));
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let model = bfs::from_fn([START], |&board| slides(board));
    let report = search_core::check::Checker::new()
        .budget(200_000)
        .bfs(&model);
    assert!(report.unwrap().is_complete());
}
