//! Counts queens on all cores, or on many machines, with the model of `queens` unchanged.
//!
//! Threads are one setting. For machines, each runs a shard and prints its outcome as JSON, and
//! `merge` adds them up. docs/cluster.md has recipes for GNU parallel and Slurm.
//!
//!     queens_cluster 15 --threads 2
//!     queens_cluster 15 --shard 3/64 > 3.json
//!     queens_cluster merge *.json

#[allow(dead_code)] // Its `main` is not needed here.
#[path = "queens.rs"]
mod queens;

use anstream::{eprintln, println};
use clap::{Parser, Subcommand, value_parser};
use problems::input;
use queens::Queens;
use search_core::backtrack;
use search_core::shard::{self, Shard, ShardId};
use search_core::subset::BitSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Counts the ways to place N queens
#[derive(Parser)]
#[command(
    name = "queens_cluster",
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
struct Args {
    /// The side of the board
    #[arg(value_name = "N", required = true, value_parser = value_parser!(u8).range(..=32))]
    size: Option<u8>,
    /// [default: all cores]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Count only this shard, and print its outcome as JSON
    #[arg(long, value_name = "I/COUNT")]
    shard: Option<ShardId>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the total of all the shards of one count, and name the instance on standard error
    Merge {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
}

fn run(args: Args) -> Result<String, Box<dyn Error>> {
    if let Some(Command::Merge { files }) = args.command {
        let mut shards = Vec::new();
        for file in &files {
            shards.push(load(file)?);
        }
        let total = shard::merge_count(&shards)?;
        // The files may be left over from another job, so say what has been counted.
        eprintln!("merged {} shards of {}", shards.len(), shards[0].instance());
        return Ok(total.to_string());
    }
    let size = args.size.map_or(0, usize::from);
    let model = Queens(u32::full(size));
    let search = backtrack::search(&model).threads(args.threads.map_or(0, usize::from));
    Ok(match args.shard {
        Some(id) => serde_json::to_string(&search.shard(id, format!("{size} queens")).count())?,
        None => search.count().finished()?.to_string(),
    })
}

fn load(file: &Path) -> Result<Shard, String> {
    let name = file.display();
    let parsed = input::read_file(file, |text| Ok(serde_json::from_str(text)))
        .map_err(|error| format!("{name}: {error}"))?;
    match parsed {
        Ok(shard) => Ok(shard),
        Err(error) if error.is_eof() => Err(format!("{name} is truncated; run that shard again")),
        Err(error) => Err(format!("{name} is not a shard: {error}")),
    }
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(line) => println!("{line}"),
        Err(error) => {
            eprintln!("queens_cluster: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
