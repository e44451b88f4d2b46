//! A solution as text, as JSON and in a report.

use crate::output::Witness;
use crate::words::counted;
use itertools::Itertools;
use problems::cover::{Instance, Solution};
use search_trace::{Page, Trace};
use serde::Serialize;
use std::io::{self, Write};

pub const TITLE: &str = "Exact cover";
pub const NO_SOLUTION: &str = "there is no solution";

/// The line with the numbers of a solution's options, and with `explain`, a line for each of them.
pub fn lines_of(solution: &Solution, explain: bool) -> String {
    let mut lines = solution.options().map(|(number, _)| number).join(" ");
    if explain {
        for (number, text) in solution.options() {
            lines += &format!("\n  {number}: {text}");
        }
    }
    lines
}

/// The witness of a cost.
#[derive(Serialize)]
pub struct Chosen<'a> {
    options: Vec<Numbered<'a>>,
    #[serde(skip)]
    solution: &'a Solution,
}

#[derive(Serialize)]
struct Numbered<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Chosen<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        let options = solution
            .options()
            .map(|(number, text)| Numbered { number, text });
        Self {
            options: options.collect(),
            solution,
        }
    }
}

impl Witness for Chosen<'_> {
    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", lines_of(self.solution, true))
    }
}

/// A solution that is itself the answer.
#[derive(Serialize)]
#[serde(transparent)]
pub struct First<'a> {
    chosen: Chosen<'a>,
    #[serde(skip)]
    explain: bool,
}

impl<'a> First<'a> {
    pub fn new(solution: &'a Solution, explain: bool) -> Self {
        let chosen = Chosen::new(solution);
        Self { chosen, explain }
    }
}

impl Witness for First<'_> {
    const IS_THE_ANSWER: bool = true;

    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", lines_of(self.chosen.solution, self.explain))
    }
}

/// Adds the solution, the search and the problem to a report.
pub fn finish_page(
    mut page: Page,
    problem: &Instance,
    solution: Option<&Solution>,
    trace: &Trace<'_>,
) -> Page {
    const COLUMNS: [&str; 2] = ["Number", "Option"];
    page = page.paragraph(&format!(
        "The problem has {} and {}.",
        counted(problem.items().count() as u128, "item"),
        counted(problem.options().count() as u128, "option")
    ));
    if let Some(solution) = solution {
        let rows = solution
            .options()
            .map(|(number, text)| [number.to_string(), text.to_owned()]);
        page = page.table("The solution", COLUMNS, rows);
    }
    let kind = |is_primary| if is_primary { "" } else { "secondary" };
    let items = problem
        .items()
        .map(|(item, is_primary)| (item, kind(is_primary)));
    let options = (1usize..).zip(problem.options());
    let options = options.map(|(number, text)| [number.to_string(), text]);
    page.trace("The search", trace)
        .tags("The items", items)
        .table("The options", COLUMNS, options)
}
