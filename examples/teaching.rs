//! Teaching (Baekjoon 1062): which K letters let a pupil read the most words?
//!
//!     cargo run --release --example teaching < samples/teaching.txt

use anstream::{eprintln, println};
use problems::input;
use problems::teaching::{Instance, Tuned};
use search_core::subset;
use std::process::ExitCode;

fn main() -> ExitCode {
    // The instance: validated input.
    let class = match input::read(std::io::stdin(), Instance::parse) {
        Ok(class) => class,
        Err(error) => {
            eprintln!("teaching: {error}");
            return ExitCode::from(2);
        }
    };

    // The model: letters are the items, and a tally follows what each word still lacks.
    let model = Tuned::new(&class);

    // The engine: takes or skips each letter, and prunes with the model's bound.
    let outcome = subset::search_incremental(&model).best();

    // The outcome: only a finished run has a proved answer.
    let best = outcome.finished().expect("no limit is set");
    println!("{}", best.map_or(0, |best| *best.score()));
    ExitCode::SUCCESS
}
