//! Fire! (Baekjoon 4179): how soon can a person leave a burning maze?
//!
//!     cargo run --release --example fire < samples/fire.txt

use problems::fire::Instance;
use problems::input;
use search_core::Outcome;
use search_core::bfs::{self, Grid, GridBfs};
use std::process::ExitCode;

fn main() -> ExitCode {
    // The instance: the floor, the fires and the person.
    let Ok(maze) = input::read(std::io::stdin(), Instance::parse)
        .inspect_err(|error| eprintln!("fire: {error}"))
    else {
        return ExitCode::from(2);
    };

    // The model: the person walks on the floor.
    let model: GridBfs<'_> = maze.floor().bfs([maze.person()]);

    // The engine: a race to the border, 64 cells at a time. The fire is the rival and wins ties.
    let exits: Grid = maze.floor().border();
    let outcome: Outcome<Option<usize>> = bfs::search_blocks(&model)
        .against(maze.fires().blocks())
        .distance_to(|block| exits.block(block));

    // The outcome: stepping off the grid takes one more minute.
    match outcome.finished().expect("no limit is set") {
        Some(steps) => println!("{}", steps + 1),
        None => println!("IMPOSSIBLE"),
    }
    ExitCode::SUCCESS
}
