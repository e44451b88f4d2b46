//! Tomatoes (Baekjoon 7576): each day, ripe tomatoes ripen their neighbours. When are all ripe?
//!
//! Many sources. One BFS that starts from every ripe tomato at once does the work of a BFS from
//! each, and its layers are the days.
//!
//!     cargo run --release --example tomatoes < samples/tomatoes.txt

use anstream::{eprintln, println};
use problems::input::{self, InputError, Tokens};
use search_core::bfs::{self, Cell, Grid};
use std::process::ExitCode;

/// Reads `COLUMNS ROWS`, then the cells: 1 ripe, 0 unripe, -1 empty. Returns all the tomatoes, and
/// the ripe ones.
pub(crate) fn parse(text: &str) -> Result<(Grid, Grid), InputError> {
    let mut tokens = Tokens::new(text);
    let columns = tokens.number("the number of columns", 1..=10_000)?;
    let rows = tokens.number("the number of rows", 1..=10_000)?;
    let mut tomatoes = Grid::new(rows, columns);
    let mut ripe = Grid::new(rows, columns);
    for row in 0..rows {
        for column in 0..columns {
            let kind: i8 = tokens.number(
                format_args!("cell {} of row {}", column + 1, row + 1),
                -1..=1,
            )?;
            let cell = Cell::new(row, column);
            if kind >= 0 {
                tomatoes.insert(cell);
            }
            if kind == 1 {
                ripe.insert(cell);
            }
        }
    }
    tokens.end()?;
    Ok((tomatoes, ripe))
}

fn main() -> ExitCode {
    let (tomatoes, ripe) = match input::read(std::io::stdin(), parse) {
        Ok(grids) => grids,
        Err(error) => {
            eprintln!("tomatoes: {error}");
            return ExitCode::from(2);
        }
    };
    let model = tomatoes.bfs(ripe.cells());
    let ripe_each_day = bfs::search_blocks(&model)
        .layer_sizes()
        .finished()
        .expect("no limit is set");
    let ripened: usize = ripe_each_day.iter().sum();
    if ripened == tomatoes.cells().count() {
        // The first layer was ripe from the start.
        println!("{}", ripe_each_day.len().saturating_sub(1));
    } else {
        println!("-1");
    }
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let (tomatoes, ripe) = parse(include_str!("../samples/tomatoes.txt")).unwrap();
    let report = search_core::check::Checker::new().blocks(&tomatoes.bfs(ripe.cells()));
    assert!(report.unwrap().is_complete());
}
