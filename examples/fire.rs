//! Fire! (Baekjoon 4179): how soon can a person leave a burning maze?
//!
//!     cargo run --release --example fire < samples/fire.txt

use anstream::{eprintln, println};
use problems::fire::Instance;
use problems::input;
use search_core::bfs;
use std::process::ExitCode;

fn main() -> ExitCode {
    // The instance: the floor, the fires and the person.
    let maze = match input::read(std::io::stdin(), Instance::parse) {
        Ok(maze) => maze,
        Err(error) => {
            eprintln!("fire: {error}");
            return ExitCode::from(2);
        }
    };

    // The model: the person walks on the floor.
    let model = maze.floor().bfs([maze.person()]);

    // The engine: a race to the border, 64 cells at a time. The fire is the rival and wins ties.
    let exits = maze.floor().border();
    let outcome = bfs::search_blocks(&model)
        .against(maze.fires().blocks())
        .distance_to(|block| exits.block(block));

    // The outcome: stepping off the grid takes one more minute.
    match outcome.finished().expect("no limit is set") {
        Some(steps) => println!("{}", steps + 1),
        None => println!("IMPOSSIBLE"),
    }
    ExitCode::SUCCESS
}
