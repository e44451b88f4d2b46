//! The flags.

use clap::{Parser, Subcommand, ValueEnum, value_parser};
use problems::districts::Tolerance;
use problems::input::Encoding;
use search_core::shard::ShardId;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  searchlab teaching --words english.txt --letters 10 --explain
  searchlab gerrymandering --graph montana-2020.json --count --max-difference 1
  searchlab districts --graph iowa-2020.json --districts 4 --tolerance 0.5%
  searchlab fire maze.txt --report maze.html
  searchlab cover pentominoes.dlx --first --explain

Exit status: 0 an answer, 1 output could not be written, 2 bad input or usage,
3 stopped by a limit or by a signal, such as Ctrl-C, or short of the proof or plan asked for.";

/// Exhaustive search for five tasks, from judge size to real data
#[derive(Debug, Parser)]
#[command(name = "searchlab", version, propagate_version = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub task: Task,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Subcommand)]
pub enum Task {
    /// Which K letters spell the most words? (Baekjoon 1062)
    #[command(
        after_help = "Example:\n  searchlab teaching --words english.txt --letters 10 --require xyz --explain"
    )]
    Teaching(Teaching),
    /// How evenly does a map split into two connected sides? (Baekjoon 17471)
    #[command(
        after_help = "Example:\n  searchlab gerrymandering --graph montana-2020.json --count --max-difference 1"
    )]
    Gerrymandering(Gerrymandering),
    /// How does a map divide into K connected districts, and which plan is the most compact?
    #[command(
        after_help = "Examples:\n  searchlab districts --graph iowa-2020.json --districts 4 --tolerance 0.5% --explain\n  searchlab districts --graph precincts.json --districts 35 --tolerance 1% --method anneal"
    )]
    Districts(Districts),
    /// How soon can a person leave a burning maze? (Baekjoon 4179)
    #[command(after_help = "Example:\n  searchlab fire maze.txt --explain --report maze.html")]
    Fire(Fire),
    /// In how many ways do options cover each item exactly? (Knuth's DLX format)
    #[command(after_help = "Example:\n  searchlab cover pentominoes.dlx --sample 3 --explain")]
    Cover(Cover),
}

#[derive(Debug, clap::Args)]
pub struct Teaching {
    /// `N K`, then N words [default: standard input]
    #[arg(conflicts_with_all = ["words", "letters", "require", "column"])]
    pub file: Option<PathBuf>,
    /// Read one word a line instead, in any script
    #[arg(long, value_name = "FILE", requires = "letters")]
    pub words: Option<PathBuf>,
    /// How many letters to teach
    #[arg(long, value_name = "K", requires = "words")]
    pub letters: Option<usize>,
    /// Letters that must be among them
    #[arg(long, value_name = "LETTERS", requires = "words")]
    pub require: Option<String>,
    /// Take the words from this column of a table, counted from 1
    #[arg(long, value_name = "N", requires = "words")]
    pub column: Option<NonZeroUsize>,
}

#[derive(Debug, clap::Args)]
pub struct MapFile {
    /// N, N populations, then each node's neighbours [default: standard input]
    #[arg(conflicts_with_all = ["graph", "population", "id"])]
    pub file: Option<PathBuf>,
    /// Read the JSON of networkx or GerryChain instead
    #[arg(long, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    /// The attribute with the populations [default: population, TOTPOP or P0010001]
    #[arg(long, value_name = "KEY", requires = "graph")]
    pub population: Option<String>,
    /// The attribute that the edges refer to [default: id]
    #[arg(long, value_name = "KEY", requires = "graph")]
    pub id: Option<String>,
}

impl MapFile {
    pub fn path(&self) -> Option<&Path> {
        self.graph.as_deref().or(self.file.as_deref())
    }
}

#[derive(Debug, clap::Args)]
pub struct Gerrymandering {
    #[command(flatten)]
    pub map: MapFile,
    /// Print the number of plans
    #[arg(long, group = "plans")]
    pub count: bool,
    /// Print every plan, as the ids on the first node's side
    #[arg(long, group = "plans")]
    pub list: bool,
    /// Count or list only plans whose sides differ by at most D
    #[arg(long, value_name = "D", requires = "plans")]
    pub max_difference: Option<u64>,
}

#[derive(Debug, clap::Args)]
pub struct Districts {
    #[command(flatten)]
    pub map: MapFile,
    /// How many districts to draw
    #[arg(long, value_name = "K")]
    pub districts: usize,
    /// How far a district's population may be from the ideal, such as 0.5%
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    pub tolerance: Option<Tolerance>,
    /// Print the number of plans, not the fewest cut edges
    #[arg(long, group = "question")]
    pub count: bool,
    /// Print each number of cut edges, and how many plans have it
    #[arg(long, group = "question")]
    pub histogram: bool,
    /// Print every plan, as the district of each unit
    #[arg(long, group = "question")]
    pub list: bool,
    /// Print N independent, exactly uniform plans
    #[arg(long, value_name = "N", group = "question", value_parser = value_parser!(u64).range(1..))]
    pub sample: Option<u64>,
    /// How long --method anneal works [default: the --time-limit, or else to suit the map]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub steps: Option<u64>,
    /// The same seed gives the same samples, or the same annealed plan [default: 0]
    #[arg(long, value_name = "S", conflicts_with_all = ["count", "histogram", "list"])]
    pub seed: Option<u64>,
    /// Write the plan, or the samples, with a row for each unit
    #[arg(long, value_name = "FILE.csv", conflicts_with_all = ["count", "histogram", "list"])]
    pub assignment: Option<PathBuf>,
}

impl Districts {
    /// Whether the question is the fewest cut edges, and not one about all plans.
    pub fn asks_for_fewest(&self) -> bool {
        !(self.count || self.histogram || self.list || self.sample.is_some())
    }
}

#[derive(Debug, clap::Args)]
pub struct Fire {
    /// `R C`, then R rows of `#`, `.`, one `J` and any `F`; or a number of such cases, then each [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Cover {
    /// A line of items, then an option a line [default: standard input]
    pub file: Option<PathBuf>,
    /// Print one solution, as the numbers of its options, not the number of solutions
    #[arg(long, group = "question")]
    pub first: bool,
    /// Print every solution
    #[arg(long, group = "question")]
    pub list: bool,
    /// Print the least cost of a solution, or -1
    #[arg(long, group = "question")]
    pub cheapest: bool,
    /// Print N independent, exactly uniform solutions
    #[arg(long, value_name = "N", group = "question", value_parser = value_parser!(u64).range(1..))]
    pub sample: Option<u64>,
    /// The same seed gives the same samples
    #[arg(long, value_name = "S", default_value = "0", requires = "sample", conflicts_with_all = ["first", "list", "cheapest", "shard"])]
    pub seed: u64,
    /// Count only this shard, counted from 0, and print its outcome for `merge`
    #[arg(long, value_name = "I/COUNT", group = "question")]
    pub shard: Option<ShardId>,
    #[command(subcommand)]
    pub command: Option<CoverCommand>,
}

#[derive(Debug, Subcommand)]
pub enum CoverCommand {
    /// Print the total of all the shards of one count
    Merge {
        /// What `--shard` printed, for each shard
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Options of every task")]
pub struct Common {
    /// Which models to use: textbook and tuned prove the same answer; anneal, for districts, proves none
    #[arg(
        long,
        global = true,
        value_enum,
        ignore_case = true,
        default_value = "tuned"
    )]
    pub method: Method,
    /// The encoding of the input, such as latin1, windows-1252 or euc-kr
    #[arg(long, global = true, value_name = "LABEL", default_value = "utf-8")]
    pub encoding: Encoding,
    /// Print the witness below the answer
    #[arg(long, global = true)]
    pub explain: bool,
    /// Print one JSON object: answer, complete, witness, stats
    #[arg(long, global = true)]
    pub json: bool,
    /// Print statistics on standard error
    #[arg(long, global = true)]
    pub stats: bool,
    /// Write a page with the answer, the instance and the search; uses one thread
    #[arg(long, global = true, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Stop after this long, reading included
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Stop rather than let the search's tables outgrow this
    #[arg(long, global = true, value_name = "MIB", default_value = "2048", value_parser = value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// Use up to this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    Textbook,
    Tuned,
    Anneal,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds, such as 2.5";
    let seconds = text.parse().map_err(|_| EXPECTED)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| EXPECTED)
}
