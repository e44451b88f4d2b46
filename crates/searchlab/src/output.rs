//! Prints a result as the flags ask, and turns a stopped run into its message.

use crate::args::Method;
use crate::failure::{Failure, say};
use crate::job::Job;
use crate::watchdog;
use search_core::{Stats, Stop};
use search_trace::Page;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

/// What proves an answer. It serialises as the `witness` of `--json`.
pub trait Witness: Serialize {
    /// Writes the lines of `--explain`.
    fn explain(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// A count has no witness.
impl Witness for () {
    fn explain(&self, _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// What a task found.
pub struct Found<'a, W> {
    pub answer: Option<u128>,
    /// What the judge expects when there is no answer.
    pub otherwise: &'a str,
    pub witness: Option<W>,
    pub stop: Option<Stop>,
    pub stats: &'a Stats,
    /// What to try, beside more memory, when the memory limit stops this task.
    pub leaner: &'a str,
}

#[derive(Serialize)]
struct Json<'a, W> {
    answer: Option<u128>,
    complete: bool,
    witness: Option<&'a W>,
    stats: JsonStats,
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

impl<W: Witness> Found<'_, W> {
    /// Prints the result and writes the report. A failure of one does not hold back the other.
    pub fn deliver(&self, job: &Job<'_>, page: impl FnOnce() -> Page) -> Result<(), Failure> {
        watchdog::stand_down();
        let printed: io::Result<()> = self.print(job);
        job.write_report(page)?;
        printed?;
        conclude(job, self.stats, self.stop, self.worth(), self.leaner)
    }

    fn print(&self, job: &Job<'_>) -> io::Result<()> {
        if job.flags.json {
            return print_json(
                self.answer,
                self.stop.is_none(),
                self.witness.as_ref(),
                self.stats,
            );
        }
        let mut out = BufWriter::new(io::stdout().lock());
        match (self.answer, self.stop) {
            (Some(answer), _) => writeln!(out, "{answer}")?,
            (None, None) => writeln!(out, "{}", self.otherwise)?,
            (None, Some(_)) => {}
        }
        if let Some(witness) = self.witness.as_ref().filter(|_| job.flags.explain) {
            witness.explain(&mut out)?;
        }
        out.flush()
    }

    fn worth(&self) -> &'static str {
        if self.answer.is_some() {
            "this is the best so far, and is not proved"
        } else {
            "an answer is not proved"
        }
    }

    /// Starts a report with its answer, and a warning if that is not proved.
    pub fn page(
        &self,
        title: &str,
        say_answer: impl FnOnce(u128) -> String,
        say_none: &str,
    ) -> Page {
        let none: &str = if self.stop.is_some() {
            "No answer yet"
        } else {
            say_none
        };
        let page: Page = Page::new(title).answer(&self.answer.map_or(none.to_owned(), say_answer));
        self.stop.into_iter().fold(page, |page, stop| {
            page.paragraph(&format!("The run was {stop}; {}.", self.worth()))
        })
    }
}

/// Prints the statistics if they are wanted, and fails if the run was stopped.
pub fn conclude(
    job: &Job<'_>,
    stats: &Stats,
    stop: Option<Stop>,
    worth: &str,
    leaner: &str,
) -> Result<(), Failure> {
    if job.flags.stats {
        say(format_args!(
            "nodes: {}\npruned: {}",
            stats.nodes(),
            stats.pruned()
        ));
        say(format_args!(
            "seconds: {:.6}\npeak bytes: {}",
            stats.elapsed().as_secs_f64(),
            stats.peak_bytes()
        ));
    }
    let advice: String = match (stop, job.flags.method) {
        (None, _) => return Ok(()),
        (Some(Stop::Cancelled), _) => String::new(),
        (Some(Stop::Overflow), _) => {
            ". Counts must be below 2^128 - 1; try a smaller map".to_owned()
        }
        (_, Method::Textbook) => ". Try --method tuned".to_owned(),
        (Some(Stop::MemoryLimit), _) => {
            format!(
                ". Try a --memory-limit above {} MiB{leaner}",
                job.flags.memory_limit
            )
        }
        _ => ". Try a higher --time-limit".to_owned(),
    };
    stop.map_or(Ok(()), |stop| {
        Err(Failure::Stopped(stop, format!("{worth}{advice}")))
    })
}

/// The object of a run that was stopped before it had anything to show.
pub fn print_nothing_as_json() -> io::Result<()> {
    print_json::<()>(None, false, None, &Stats::default())
}

fn print_json<W: Serialize>(
    answer: Option<u128>,
    complete: bool,
    witness: Option<&W>,
    stats: &Stats,
) -> io::Result<()> {
    let stats: JsonStats = JsonStats {
        nodes: stats.nodes(),
        pruned: stats.pruned(),
        seconds: stats.elapsed().as_secs_f64(),
        peak_bytes: stats.peak_bytes(),
        nodes_per_depth: stats.levels().iter().map(|level| level.nodes()).collect(),
        pruned_per_depth: stats.levels().iter().map(|level| level.pruned()).collect(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(
        &mut out,
        &Json {
            answer,
            complete,
            witness,
            stats,
        },
    )?;
    writeln!(out)?;
    out.flush()
}
