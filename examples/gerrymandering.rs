//! Gerrymandering (Baekjoon 17471): split a map into two connected sides, as evenly as possible.
//!
//!     cargo run --release --example gerrymandering < samples/gerrymandering.txt

use anstream::{eprintln, println};
use problems::gerrymandering::{Growth, Instance};
use problems::input;
use search_core::backtrack;
use std::process::ExitCode;

fn main() -> ExitCode {
    // The instance: a petgraph graph of districts.
    let map = match input::read(std::io::stdin(), Instance::parse) {
        Ok(map) => map,
        Err(error) => {
            eprintln!("gerrymandering: {error}");
            return ExitCode::from(2);
        }
    };

    // The model: grow one side, and keep both connected at every step.
    let model = Growth::new(&map);

    // The engine: backtracking that keeps the best plan, and prunes with the model's bound.
    let outcome = backtrack::search(&model).best();

    // The outcome: a finished run without a solution proves that there is none.
    match outcome.finished().expect("no limit is set") {
        Some(best) => println!("{}", best.score()),
        None => println!("-1"),
    }
    ExitCode::SUCCESS
}
