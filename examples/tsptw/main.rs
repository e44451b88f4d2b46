//! The travelling salesperson with time windows: the least travel that visits each place in time.
//!
//! Beam search with dominance. Many orders of the same places end at the same place. Of two such
//! tours, one that is no later and has travelled no more makes the other useless. The model is in
//! `model.rs`, and the tables that it consults are in `places.rs`.
//!
//! The input is N, up to 128; N rows of travel times; and N rows of `OPENS CLOSES`. A `#` begins a
//! comment. The tour leaves place 0 at time 0, may wait for a place to open, and must be back by the
//! time that place 0 closes. The output is the least travel time and the tour, or IMPOSSIBLE.
//!
//!     cargo run --release --example tsptw -- --time-limit 10 < samples/tsptw.txt

mod model;
mod places;
mod read;
#[cfg(test)]
mod tests;

use clap::Parser;
use itertools::Itertools;
use search_core::beam;
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

const MEMORY_LIMIT: usize = 2 << 30;

/// Finds the shortest tour with time windows. Reads standard input.
#[derive(Parser)]
struct Arguments {
    /// Stop after this long, with the best tour so far and its gap
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, Box<dyn Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let places = match problems::input::read(std::io::stdin(), read::places) {
        Ok(places) => places,
        Err(error) => {
            eprintln!("tsptw: {error}");
            return ExitCode::from(2);
        }
    };
    let search = beam::search(&places)
        .time_limit(arguments.time_limit.unwrap_or(Duration::MAX))
        .memory_limit(MEMORY_LIMIT);
    let (optimum, stop, _) = search.optimize().run().into_parts();

    if let Some(best) = optimum.best() {
        println!("{}", best.score());
        println!("0 {}", best.solution().choices().iter().join(" "));
    }
    let Some(stop) = stop else {
        if optimum.best().is_none() {
            println!("IMPOSSIBLE");
        }
        return ExitCode::SUCCESS;
    };
    let bound = optimum.bound().copied().unwrap_or(0);
    eprintln!("tsptw: not proved: {stop}");
    match optimum.best() {
        Some(best) => {
            let gap = best.score() - bound;
            eprintln!("tsptw: the optimum is at least {bound}, so the gap is {gap}");
        }
        None => eprintln!("tsptw: no tour was found; any tour takes at least {bound}"),
    }
    ExitCode::from(3)
}
