//! Tomatoes (Baekjoon 7576): each day, ripe tomatoes ripen their neighbours. When are all ripe?
//!
//! Many sources. One BFS that starts from every ripe tomato at once does the work of a BFS from
//! each, and its layers are the days.
//!
//!     cargo run --release --example tomatoes < samples/tomatoes.txt

use problems::input::{self, InputError, Tokens};
use search_core::bfs::{self, Cell, Grid, GridBfs};
use std::process::ExitCode;

/// Reads `COLUMNS ROWS`, then the cells: 1 ripe, 0 unripe, -1 empty. Returns all the tomatoes, and
/// the ripe ones.
pub(crate) fn parse(text: &str) -> Result<(Grid, Grid), InputError> {
    let mut tokens: Tokens<'_> = Tokens::new(text);
    let columns: usize = tokens.number("the number of columns", 1..=10_000)?;
    let rows: usize = tokens.number("the number of rows", 1..=10_000)?;
    let (mut tomatoes, mut ripe): (Grid, Grid) =
        (Grid::new(rows, columns), Grid::new(rows, columns));
    for cell in (0..rows * columns).map(|at| Cell::new(at / columns, at % columns)) {
        let kind: i8 = tokens.number(
            format_args!("cell {} of row {}", cell.column() + 1, cell.row() + 1),
            -1..=1,
        )?;
        tomatoes.extend((kind >= 0).then_some(cell));
        ripe.extend((kind == 1).then_some(cell));
    }
    tokens.end().map(|()| (tomatoes, ripe))
}

fn main() -> ExitCode {
    let Ok((tomatoes, ripe)) =
        input::read(std::io::stdin(), parse).inspect_err(|error| eprintln!("tomatoes: {error}"))
    else {
        return ExitCode::from(2);
    };
    let model: GridBfs<'_> = tomatoes.bfs(ripe.cells());
    let ripe_each_day: Vec<usize> = bfs::search_blocks(&model)
        .layer_sizes()
        .finished()
        .expect("no limit is set");
    match ripe_each_day.iter().sum::<usize>() == tomatoes.cells().count() {
        true => println!("{}", ripe_each_day.len().saturating_sub(1)),
        false => println!("-1"),
    }
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let (tomatoes, ripe) = parse(include_str!("../samples/tomatoes.txt")).unwrap();
    assert!(
        search_core::check::Checker::new()
            .blocks(&tomatoes.bfs(ripe.cells()))
            .unwrap()
            .is_complete()
    );
}
