//! The travelling salesperson: a short round trip through all cities, without a proof.
//!
//! Simulated annealing. Each move joins a city to one of its nearest, either by reversing a stretch
//! of the tour (2-opt) or by moving one elsewhere (or-opt). The model is in `model.rs`.
//! A budget of only a few steps for each city goes to hill climbing instead.
//!
//! The input is a symmetric TSPLIB file: up to 100,000 cities of the type EUC_2D, CEIL_2D, ATT or
//! GEO, with coordinates up to 10^9 either way, or an EXPLICIT matrix of up to 5,000. The output is
//! the length, and below it the cities in order, from city 1. The length includes the way back.
//!
//! The status is 0 once the budget is used, and 3 if a time limit cuts `--steps` short.
//!
//!     cargo run --release --example tsp -- --time-limit 1 < samples/tsp.txt

mod cities;
mod drawing;
mod model;
mod nearest;
mod read;
#[cfg(test)]
mod tests;
mod tour;

use anstream::{eprintln, println};
use clap::Parser;
use itertools::Itertools;
use model::Salesperson;
use search_core::{Stop, local};
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

const USUAL_STEPS: u64 = 10_000_000;
/// Steps are divided into rounds, for threads to share, as long as each gets this many.
const ROUND_STEPS_PER_CITY: u64 = 20_000;
/// With fewer, annealing melts the first tour and has no time to mend it. So we only climb.
const COOLING_STEPS_PER_CITY: u64 = 100;
/// Roughly the pace on a large file, where reversals are long.
const STEPS_PER_SECOND: u64 = 1_000_000;

/// Finds a short tour of a symmetric TSPLIB file. Reads standard input.
#[derive(Parser)]
struct Arguments {
    /// Try this many moves [default: 10000000, or as many as fit the time limit]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Pick other random moves
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Stop after this long, with the best tour so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Share out the rounds; 0 means one thread for each core. The same steps give the same tour
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
}

fn seconds(text: &str) -> Result<Duration, Box<dyn Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match problems::input::read(std::io::stdin(), read::cities) {
        Ok(cities) => solve(&Salesperson::new(cities), &arguments),
        Err(error) => {
            eprintln!("tsp: {error}");
            ExitCode::from(2)
        }
    }
}

fn solve(model: &Salesperson, arguments: &Arguments) -> ExitCode {
    let mut search = local::search(model)
        .seed(arguments.seed)
        .threads(arguments.threads);
    let count = model.cities.count() as u64;
    let mut steps = arguments.steps;
    match arguments.time_limit {
        Some(time) => search = search.time_limit(time),
        None => steps = steps.or(Some(USUAL_STEPS)),
    }
    if let Some(steps) = steps {
        // The threads have no say in this, or they would change the answer.
        let rounds = steps / (ROUND_STEPS_PER_CITY * count);
        search = search.steps(steps).rounds(rounds);
    }
    let seconds = arguments.time_limit.unwrap_or_default().as_secs_f64();
    let expected_steps = steps.unwrap_or((seconds * STEPS_PER_SECOND as f64) as u64);
    let can_cool = expected_steps > COOLING_STEPS_PER_CITY * count;
    let outcome = if can_cool {
        search.anneal()
    } else {
        search.climb()
    };
    let (best, stop, stats) = outcome.into_parts();

    println!("{}", best.score());
    println!(
        "{}",
        best.solution()
            .starting_at(0)
            .map(|city| city + 1)
            .join(" ")
    );
    eprintln!(
        "tsp: not proved: this is the best tour of {} steps",
        stats.nodes()
    );
    let budget = if steps.is_some() {
        Stop::StepLimit
    } else {
        Stop::TimeLimit
    };
    if let Some(stop) = stop.filter(|&stop| stop != budget) {
        eprintln!("tsp: stopped early: {stop}");
        return ExitCode::from(3);
    }
    ExitCode::SUCCESS
}
