//! `searchlab gerrymandering`.

use crate::args::Gerrymandering;
use crate::failure::{Failure, say};
use crate::job::Job;
use crate::output::{Bound, Found, Witness, conclude};
use crate::watchdog::Guarded;
use indicatif::HumanCount;
use itertools::Itertools;
use problems::gerrymandering::{self, District, Instance, Plan};
use search_core::Stop;
use search_trace::{Network, Page, Trace, Vertex};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const TITLE: &str = "Gerrymandering";
const MEMORY_ADVICE: &str = ", a map with fewer districts, or --list to stream the plans";
/// Plans that come more slowly than this are passed on one by one.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

pub fn run(task: &Gerrymandering, job: &Job<'_>) -> Result<(), Failure> {
    let flags = job.flags;
    if task.list && (flags.json || flags.explain) {
        return Err(Failure::Usage(
            "--list cannot be used with --json or --explain".to_owned(),
        ));
    }
    if task.count && flags.explain {
        return Err(Failure::Usage(
            "--count cannot be used with --explain: a count has no witness".to_owned(),
        ));
    }
    let map = match &task.graph {
        Some(graph) => job.read(Some(graph), |text| {
            Instance::parse_graph(text, task.population.as_deref())
        })?,
        None => job.read(task.file.as_deref(), Instance::parse)?,
    };
    if task.population.is_none()
        && let Some(key) = map.population_key()
    {
        say(format_args!("searchlab: populations are read from {key:?}"));
    }
    if task.count {
        count(&map, task.max_difference, job)
    } else if task.list {
        list(&map, task.max_difference, job)
    } else {
        split(&map, job)
    }
}

fn split(map: &Instance, job: &Job<'_>) -> Result<(), Failure> {
    let mut trace = Trace::new();
    let outcome = gerrymandering::solve_with_bound(map, job.options(&mut trace));
    let ((plan, bound), stop, stats) = outcome.into_parts();
    let may_have_plan = plan.is_some() || stop.is_some();
    let found = Found {
        answer: plan.as_ref().map(|plan| plan.difference().into()),
        bound: may_have_plan.then_some(Bound::AtLeast(bound.into())),
        otherwise: "-1",
        witness: plan
            .as_ref()
            .filter(|_| job.wants_witness())
            .map(|plan| Sides::new(map, plan)),
        stop,
        stats: &stats,
        memory_advice: "",
    };
    found.deliver(job, || {
        let page = found.page(
            TITLE,
            |gap| format!("The two sides differ by {gap}"),
            "-1: there is no plan with two connected sides",
        );
        show_map(page, map, plan.as_ref()).trace("The search", &trace)
    })
}

fn count(map: &Instance, max_difference: Option<u64>, job: &Job<'_>) -> Result<(), Failure> {
    let mut trace = Trace::new();
    let (answer, stop, stats) =
        gerrymandering::try_count(map, max_difference, job.options(&mut trace)).into_parts();
    // Too wide a map is delivered like a stopped run, but with a message of its own.
    let is_too_wide = answer.is_none() && stop.is_none();
    let stop = stop.or(is_too_wide.then_some(Stop::MemoryLimit));
    let found: Found<'_, ()> = Found {
        answer,
        bound: None,
        otherwise: "0",
        witness: None,
        stop,
        stats: &stats,
        memory_advice: MEMORY_ADVICE,
    };
    let delivered = found.deliver(job, || {
        let page = if is_too_wide {
            let reason = format!("There is no count, because {}.", Failure::TooWide);
            Page::new(TITLE)
                .answer("Too wide to count")
                .paragraph(&reason)
        } else {
            found.page(TITLE, |plans| headline(plans, max_difference), "")
        };
        show_map(page, map, None).trace("The search", &trace)
    });
    match delivered {
        Err(Failure::Stopped(..)) if is_too_wide => Err(Failure::TooWide),
        other => other,
    }
}

fn list(map: &Instance, max_difference: Option<u64>, job: &Job<'_>) -> Result<(), Failure> {
    let ids: Vec<Cow<'_, str>> = map
        .graph()
        .node_weights()
        .map(|district| printable(district.id()))
        .collect();
    let mut out = BufWriter::with_capacity(1 << 16, Guarded(io::stdout()));
    let mut last_flush: Option<Instant> = None;
    let mut first = None;
    let mut print = |plan: Plan| -> io::Result<()> {
        let first_side = (0..ids.len()).filter(|&district| plan.side_of(district) == 0);
        let line = first_side.map(|district| &ids[district]).join(" ") + "\n";
        // One write for each line, so that the output never ends inside a plan.
        out.write_all(line.as_bytes())?;
        first.get_or_insert(plan);
        if last_flush.is_none_or(|flushed| flushed.elapsed() > FLUSH_INTERVAL) {
            last_flush = Some(Instant::now());
            out.flush()?;
        }
        Ok(())
    };

    let mut trace = Trace::new();
    let mut printed = Ok(());
    // A bar would run into the plans.
    let options = if io::stdout().is_terminal() {
        job.silent_options(&mut trace)
    } else {
        job.options(&mut trace)
    };
    let outcome = gerrymandering::list(map, max_difference, options, |plan| {
        printed = print(plan);
        if printed.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    printed?;
    out.flush()?;

    let (plans, stop, stats) = outcome.into_parts();
    job.write_report(|| {
        let mut answer = headline(plans.into(), max_difference);
        if let Some(stop) = stop {
            answer += &format!(" so far; {stop}");
        }
        let page = Page::new(TITLE)
            .answer(&answer)
            .paragraph("The map shows the first.");
        show_map(page, map, first.as_ref()).trace("The search", &trace)
    })?;
    conclude(job, &stats, stop, "the list is not proved complete", "")
}

fn headline(plans: u128, max_difference: Option<u64>) -> String {
    match max_difference {
        Some(most) => format!("{plans} plans with a difference of at most {most}"),
        None => format!("{plans} plans"),
    }
}

/// An id as one word of a line: quoted as in JSON if it would not be one otherwise.
fn printable(id: &str) -> Cow<'_, str> {
    let needs_quotes =
        |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == '"';
    let is_plain = !id.is_empty() && !id.contains(needs_quotes);
    if is_plain {
        id.into()
    } else {
        serde_json::Value::from(id).to_string().into()
    }
}

fn show_map(page: Page, map: &Instance, plan: Option<&Plan>) -> Page {
    let people = |district: &District| HumanCount(district.population()).to_string();
    let mut vertices = Vec::new();
    for (index, district) in map.graph().node_weights().enumerate() {
        let side = plan.map_or(0, |plan| plan.side_of(index));
        let mut vertex = Vertex::new(district.label())
            .note(&people(district))
            .group(side);
        if let Some((east, north)) = district.position() {
            vertex = vertex.at(east, north);
        }
        vertices.push(vertex);
    }
    let borders = map
        .graph()
        .raw_edges()
        .iter()
        .map(|edge| (edge.source().index(), edge.target().index()));
    let network = Network::new(vertices, borders);
    let Some(plan) = plan else {
        return page.network("The map", &network, &["district"]);
    };

    // With a plan, name the sides in the legend and list their districts.
    let sides = [0, 1].map(|side| {
        let population = HumanCount(plan.populations()[side]);
        format!("Side {}: {population} people", side + 1)
    });
    let page = page.network("The map", &network, &[&sides[0], &sides[1]]);
    let members = |side: usize| {
        plan.districts(map, side)
            .map(|district| (district.label(), people(district)))
    };
    page.tags(&sides[0], members(0)).tags(&sides[1], members(1))
}

#[derive(Serialize)]
struct Sides<'a> {
    sides: [Side<'a>; 2],
}

#[derive(Serialize)]
struct Side<'a> {
    population: u64,
    districts: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Member<'a> {
    id: &'a str,
    name: Option<&'a str>,
    population: u64,
}

impl<'a> Sides<'a> {
    fn new(map: &'a Instance, plan: &Plan) -> Self {
        let member = |district: &'a District| Member {
            id: district.id(),
            name: district.name(),
            population: district.population(),
        };
        let side = |side: usize| Side {
            population: plan.populations()[side],
            districts: plan.districts(map, side).map(member).collect(),
        };
        Self {
            sides: [0, 1].map(side),
        }
    }
}

impl Witness for Sides<'_> {
    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        for (number, side) in (1..).zip(&self.sides) {
            writeln!(out, "side {number}: population {}", side.population)?;
            for district in &side.districts {
                write!(out, "  {}", printable(district.id))?;
                if let Some(name) = district.name
                    && name != district.id
                {
                    write!(out, " {}", name.replace(char::is_control, " "))?;
                }
                writeln!(out, ": {}", district.population)?;
            }
        }
        Ok(())
    }
}
