//! Teaching (Baekjoon 1062): which K letters let a pupil read the most words?
//!
//!     cargo run --release --example teaching < samples/teaching.txt

use problems::input;
use problems::teaching::{Instance, Tuned};
use search_core::{Best, Outcome, subset};
use std::process::ExitCode;

fn main() -> ExitCode {
    // The instance: validated input.
    let Ok(class) = input::read(std::io::stdin(), Instance::parse)
        .inspect_err(|error| eprintln!("teaching: {error}"))
    else {
        return ExitCode::from(2);
    };

    // The model: letters are the items, and a tally follows what each word still lacks.
    let model: Tuned = Tuned::new(&class);

    // The engine: takes or skips each letter, and prunes with the model's bound.
    let outcome: Outcome<Option<Best<subset::WideSet, usize>>> =
        subset::search_incremental(&model).best();

    // The outcome: only a finished run has a proved answer.
    let best = outcome.finished().expect("no limit is set");
    println!("{}", best.map_or(0, |best| *best.score()));
    ExitCode::SUCCESS
}
