//! The fewest moves that solve the 15-puzzle.
//!
//! Iterative deepening (IDA*). The puzzle has ten trillion positions, too many to remember, and its
//! tree of moves is endless. But a bound that is the moves so far plus an estimate of the rest lets
//! a depth-first search find the shortest solution with memory for one path only. The model is in
//! `model.rs`.
//!
//! Each line of the input is a board: 16 tiles, row by row, with 0 for the blank. The solved board
//! is 0 1 2 … 15. The output has the fewest moves for each, or IMPOSSIBLE.
//!
//!     cargo run --release --example fifteen < samples/fifteen.txt

mod model;
mod read;

use model::Fifteen;
use std::process::ExitCode;

fn main() -> ExitCode {
    let boards = match problems::input::read(std::io::stdin(), read::boards) {
        Ok(boards) => boards,
        Err(error) => {
            eprintln!("fifteen: {error}");
            return ExitCode::from(2);
        }
    };
    for board in boards {
        match Fifteen::new(board).fewest_moves() {
            Some(moves) => println!("{moves}"),
            None => println!("IMPOSSIBLE"),
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let boards = read::boards(include_str!("../../samples/fifteen.txt")).unwrap();
    let report = search_core::check::Checker::new().optimize(&Fifteen::new(boards[0]));
    // The tree is endless, so the checker sees only its top.
    assert!(!report.unwrap().is_complete());
}
