//! `searchlab gerrymandering`.

use crate::args::Gerrymandering;
use crate::failure::{Failure, say};
use crate::job::Job;
use crate::output::{Found, Witness, conclude};
use indicatif::HumanCount;
use itertools::Itertools;
use problems::gerrymandering::{self, District, Instance, Plan};
use search_trace::{Network, Page, Trace, Vertex};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const TITLE: &str = "Gerrymandering";
const LEANER: &str = ", a map with fewer districts, or --list to stream the plans";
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
    let map: Instance = match &task.graph {
        Some(graph) => job.read(Some(graph), |text| {
            Instance::parse_graph(text, task.population.as_deref())
        })?,
        None => job.read(task.file.as_deref(), Instance::parse)?,
    };
    if let (None, Some(key)) = (&task.population, map.population_key()) {
        say(format_args!("searchlab: populations are read from {key:?}"));
    }
    match (task.count, task.list) {
        (true, _) => count(&map, task.max_difference, job),
        (_, true) => list(&map, task.max_difference, job),
        _ => split(&map, job),
    }
}

fn split(map: &Instance, job: &Job<'_>) -> Result<(), Failure> {
    let mut trace: Trace<'_> = Trace::new();
    let (plan, stop, stats) = gerrymandering::solve(map, job.options(&mut trace)).into_parts();
    let found: Found<'_, Sides<'_>> = Found {
        answer: plan.as_ref().map(|plan| plan.difference().into()),
        otherwise: "-1",
        witness: plan
            .as_ref()
            .filter(|_| job.wants_witness())
            .map(|plan| Sides::new(map, plan)),
        stop,
        stats: &stats,
        leaner: "",
    };
    found.deliver(job, || {
        let page: Page = found.page(
            TITLE,
            |gap| format!("The two sides differ by {gap}"),
            "-1: there is no plan with two connected sides",
        );
        show_map(page, map, plan.as_ref()).trace("The search", &trace)
    })
}

fn count(map: &Instance, max_difference: Option<u64>, job: &Job<'_>) -> Result<(), Failure> {
    let mut trace: Trace<'_> = Trace::new();
    let (plans, stop, stats) =
        gerrymandering::count(map, max_difference, job.options(&mut trace)).into_parts();
    let answer: Option<u128> = stop.is_none().then_some(plans);
    let found: Found<'_, ()> = Found {
        answer,
        otherwise: "0",
        witness: None,
        stop,
        stats: &stats,
        leaner: LEANER,
    };
    found.deliver(job, || {
        let page: Page = found.page(TITLE, |plans| headline(plans, max_difference), "");
        show_map(page, map, None).trace("The search", &trace)
    })
}

fn list(map: &Instance, max_difference: Option<u64>, job: &Job<'_>) -> Result<(), Failure> {
    let ids: Vec<Cow<'_, str>> = map
        .graph()
        .node_weights()
        .map(|district| printable(district.id()))
        .collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let (mut last_flush, mut first): (Option<Instant>, Option<Plan>) = (None, None);
    let mut print = |plan: Plan| {
        let side = ids
            .iter()
            .enumerate()
            .filter(|&(district, _)| plan.side_of(district) == 0)
            .map(|(_, id)| id);
        // One write for each line, so that the output never ends inside a plan.
        out.write_all((side.format(" ").to_string() + "\n").as_bytes())?;
        first.get_or_insert(plan);
        if last_flush.is_none_or(|flushed| flushed.elapsed() > FLUSH_INTERVAL) {
            last_flush = Some(Instant::now());
            out.flush()?;
        }
        Ok(())
    };
    let (mut trace, mut printed): (Trace<'_>, io::Result<()>) = (Trace::new(), Ok(()));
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
    printed.and_then(|()| out.flush())?;
    crate::watchdog::stand_down();
    let (plans, stop, stats) = outcome.into_parts();
    job.write_report(|| {
        let cut: String = stop
            .map(|stop| format!(" so far; {stop}"))
            .unwrap_or_default();
        let page: Page = Page::new(TITLE).answer(&(headline(plans.into(), max_difference) + &cut));
        show_map(
            page.paragraph("The map shows the first."),
            map,
            first.as_ref(),
        )
        .trace("The search", &trace)
    })?;
    conclude(job, &stats, stop, "the list is not proved complete", "")
}

fn headline(plans: u128, max_difference: Option<u64>) -> String {
    max_difference.map_or(format!("{plans} plans"), |most| {
        format!("{plans} plans with a difference of at most {most}")
    })
}

/// An id as one word of a line: quoted as in JSON if it would not be one otherwise.
fn printable(id: &str) -> Cow<'_, str> {
    let is_plain: bool = !id.is_empty()
        && !id.contains(|symbol: char| {
            symbol.is_whitespace() || symbol.is_control() || symbol == '"'
        });
    if is_plain {
        id.into()
    } else {
        serde_json::Value::from(id).to_string().into()
    }
}

fn show_map(page: Page, map: &Instance, plan: Option<&Plan>) -> Page {
    let people = |district: &District| HumanCount(district.population()).to_string();
    let vertices = map
        .graph()
        .node_weights()
        .enumerate()
        .map(|(index, district)| {
            let vertex: Vertex = Vertex::new(district.label())
                .note(&people(district))
                .group(plan.map_or(0, |plan| plan.side_of(index)));
            district
                .position()
                .into_iter()
                .fold(vertex, |vertex, (east, north)| vertex.at(east, north))
        });
    let borders = map
        .graph()
        .raw_edges()
        .iter()
        .map(|edge| (edge.source().index(), edge.target().index()));
    let network: Network = Network::new(vertices, borders);
    let Some(plan) = plan else {
        return page.network("The map", &network, &["district"]);
    };
    let sides: [String; 2] = [0, 1].map(|side| {
        format!(
            "Side {}: {} people",
            side + 1,
            HumanCount(plan.populations()[side])
        )
    });
    let page: Page = page.network("The map", &network, &[&sides[0], &sides[1]]);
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
            for Member {
                id,
                name,
                population,
            } in &side.districts
            {
                let name: String = name
                    .filter(|name| name != id)
                    .map(|name| format!(" {}", name.replace(char::is_control, " ")))
                    .unwrap_or_default();
                writeln!(out, "  {}{name}: {population}", printable(id))?;
            }
        }
        Ok(())
    }
}
