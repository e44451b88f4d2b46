//! Who wins a position of Connect Four, and how soon.
//!
//! Alpha-beta with a table of positions. The model is in `model.rs`. What makes it fast is all there:
//! the order of the moves, the moves that it leaves out, and its bounds.
//!
//! Each line of the input is a position: the columns played, from 1 to 7, with nothing between them,
//! or `-` for the empty board. The rest of the line is not used. The output has each score for the
//! player to move, as Pascal Pons counts it: 0 for a draw, 1 for a win with the last of their 21
//! stones, 2 with the last but one, and so on. A loss is minus the opponent's score. A position with
//! only a few stones can take minutes.
//!
//!     cargo run --release --example connect_four < samples/connect_four.txt

mod model;
mod read;
#[cfg(test)]
mod tests;

use anstream::eprintln;
use clap::Parser;
use model::ConnectFour;
use search_core::game::Table;
use std::io::Write;
use std::process::ExitCode;

const TABLE_BYTES: usize = 8 << 20;

/// Scores each position of Connect Four, given as the columns played. Reads standard input.
#[derive(Parser)]
struct Arguments {}

fn main() -> ExitCode {
    Arguments::parse();
    let positions = match problems::input::read(std::io::stdin(), read::positions) {
        Ok(positions) => positions,
        Err(error) => {
            eprintln!("connect_four: {error}");
            return ExitCode::from(2);
        }
    };
    let mut table = Table::new(TABLE_BYTES);
    for position in positions {
        let score = ConnectFour(position).score(&mut table);
        if writeln!(std::io::stdout(), "{score}").is_err() {
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
