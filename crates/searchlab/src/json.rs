//! The object that `--json` prints.

use search_core::Stats;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

#[derive(Serialize)]
struct Json<'a, W> {
    answer: Option<u128>,
    complete: bool,
    witness: Option<&'a W>,
    stats: JsonStats,
    bound: Option<u128>,
}

#[derive(Serialize)]
struct JsonStats {
    nodes: u64,
    pruned: u64,
    seconds: f64,
    peak_bytes: usize,
    nodes_per_depth: Vec<u64>,
    pruned_per_depth: Vec<u64>,
}

/// The object of a run that was stopped before it had anything to show.
pub fn print_nothing() -> io::Result<()> {
    print::<()>(None, None, false, None, &Stats::default())
}

pub fn print<W: Serialize>(
    answer: Option<u128>,
    bound: Option<u128>,
    complete: bool,
    witness: Option<&W>,
    stats: &Stats,
) -> io::Result<()> {
    let stats = JsonStats {
        nodes: stats.nodes(),
        pruned: stats.pruned(),
        seconds: stats.elapsed().as_secs_f64(),
        peak_bytes: stats.peak_bytes(),
        nodes_per_depth: stats.levels().iter().map(|level| level.nodes()).collect(),
        pruned_per_depth: stats.levels().iter().map(|level| level.pruned()).collect(),
    };
    let object = Json {
        answer,
        complete,
        witness,
        stats,
        bound,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &object)?;
    writeln!(out)?;
    out.flush()
}
