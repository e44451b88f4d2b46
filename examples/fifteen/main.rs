//! The fewest moves that solve the 15-puzzle.
//!
//! Iterative deepening (IDA*). The puzzle has ten trillion positions, too many to remember, and its
//! tree of moves is endless. But a bound that is the moves so far plus an estimate of the rest lets
//! a depth-first search find the shortest solution with memory for one path only. The model is in
//! `model.rs`.
//!
//! Each line of the input is a board: 16 tiles, row by row, with 0 for the blank. As in Korf's list, a
//! number may come first, and then a length may come last; neither is used. The solved board is
//! 0 1 2 … 15, or 1 2 … 15 0 with `--blank-last`. The output has the fewest moves for each, or
//! IMPOSSIBLE.
//!
//!     cargo run --release --example fifteen < samples/fifteen.txt

mod model;
mod read;

use anstream::eprintln;
use clap::Parser;
use model::Fifteen;
use std::io::Write;
use std::process::ExitCode;

/// Finds the fewest moves for each board of the 15-puzzle. Reads standard input.
#[derive(Parser)]
struct Arguments {
    /// The solved board is 1 2 … 15 0, and not 0 1 2 … 15
    #[arg(long)]
    blank_last: bool,
}

/// Turns the board half round and numbers its tiles backwards. That swaps the two solved boards,
/// and keeps every move a move.
fn turned(mut board: [u8; 16]) -> [u8; 16] {
    board.reverse();
    board.map(|tile| if tile == 0 { 0 } else { 16 - tile })
}

fn main() -> ExitCode {
    let Arguments { blank_last } = Arguments::parse();
    let boards = match problems::input::read(std::io::stdin(), read::boards) {
        Ok(boards) => boards,
        Err(error) => {
            eprintln!("fifteen: {error}");
            return ExitCode::from(2);
        }
    };
    let mut any_impossible = false;
    for board in boards {
        let board = if blank_last { turned(board) } else { board };
        let moves = Fifteen::new(board).fewest_moves();
        any_impossible |= moves.is_none();
        let answer = moves.map_or("IMPOSSIBLE".to_owned(), |moves| moves.to_string());
        if writeln!(std::io::stdout(), "{answer}").is_err() {
            return ExitCode::FAILURE;
        }
    }
    // Every board can reach exactly one of the two solved boards.
    if any_impossible && !blank_last {
        eprintln!("fifteen: the solved board is 0 1 2 … 15; for 1 2 … 15 0, use --blank-last");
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
