//! `searchlab fire`.

use crate::args::{Fire, Method};
use crate::failure::{Failure, say};
use crate::job::Job;
use crate::output::{Found, Witness};
use crate::words::{counted, grouped};
use itertools::Itertools;
use problems::fire::{self, Instance};
use search_core::bfs::{self, Blocks, Cell};
use search_core::{Event, Observer, Stop};
use search_trace::Trace;
use serde::{Serialize, Serializer};
use std::io::{self, Write};

pub fn run(task: &Fire, job: &Job<'_>) -> Result<(), Failure> {
    let mazes = job.read(task.file.as_deref(), Instance::parse_cases)?;
    let cases = mazes.len();
    if cases > 1 {
        if job.flags.report.is_some() {
            let fault = format!("--report draws one maze, but the input has {cases}");
            return Err(Failure::Usage(fault));
        }
        say(format_args!("searchlab: the input has {cases} cases"));
    }
    mazes.iter().try_for_each(|maze| escape(maze, job))
}

fn escape(maze: &Instance, job: &Job<'_>) -> Result<(), Failure> {
    let is_textbook = job.flags.method == Method::Textbook;
    // The textbook model numbers its cells row by row, and the tuned one tile by tile.
    let columns = maze.floor().columns();
    let tiles = maze.floor().bfs([]);
    let cell_of = |index: usize| {
        if is_textbook {
            Cell::new(index / columns, index % columns)
        } else {
            tiles.node(index)
        }
    };

    let mut trace = Trace::new().on_grid(maze.floor(), cell_of);
    let mut flames = Trace::new().on_grid(maze.floor(), cell_of);
    // The textbook method's first search is that of the fire.
    let mut is_fire = is_textbook;
    let mut observer = |event: Event<'_>| {
        if is_fire {
            flames.observe(event);
            is_fire = !matches!(event, Event::End { .. });
        } else {
            trace.observe(event);
        }
    };
    let options = job.options(&mut observer);
    // A route takes more memory than its length, so it is only found when it is wanted.
    let outcome = if job.wants_witness() {
        fire::route(maze, options).map(|route| (route.as_ref().map(Vec::len), route))
    } else {
        fire::solve(maze, options).map(|minutes| (minutes, None))
    };
    let ((minutes, route), stop, stats) = outcome.into_parts();

    let found = Found {
        answer: minutes.map(|minutes| minutes as u128),
        bound: None,
        otherwise: "IMPOSSIBLE",
        witness: route.as_deref().map(|route| Route { route }),
        stop,
        stats: &stats,
        memory_advice: if is_textbook {
            ", or --method tuned"
        } else if job.wants_witness() {
            ", or ask for the answer without its route"
        } else {
            ""
        },
    };
    found.deliver(job, || {
        let mut page = found.page(
            "Fire!",
            |minutes| format!("Escape at minute {}", grouped(minutes)),
            "IMPOSSIBLE: there is no escape",
        );
        if minutes.is_none()
            && stop.is_none()
            && let Some(reason) = why_trapped(maze, job)
        {
            page = page.paragraph(reason);
        }
        page = page.paragraph(&format!(
            "The maze has {} and {}. One step is one minute.",
            counted(maze.floor().rows() as u128, "row"),
            counted(maze.floor().columns() as u128, "column")
        ));
        if !is_textbook && let Some(stop) = burn(maze, job, &mut flames) {
            page = page.paragraph(&format!(
                "Drawing the fire was {stop}, so its later minutes are left out."
            ));
        }
        page.chase(
            "The fire and the person's reach",
            ("person", &trace),
            ("fire", &flames),
            route.as_deref().unwrap_or(&[]),
        )
    })
}

/// Why there is no escape, unless a limit stops the search that tells.
fn why_trapped(maze: &Instance, job: &Job<'_>) -> Option<&'static str> {
    let exits = maze.floor().border();
    let walk = maze.floor().bfs([maze.person()]);
    let mut settings = job.settings();
    let search = bfs::search_blocks(&walk).settings(&mut settings);
    Some(
        match search
            .distance_to(|block| exits.block(block))
            .finished()
            .ok()?
        {
            None => "The person is walled in: even without the fire, no way leads to the border.",
            Some(_) => {
                "There is a way out, but the fire gets to every exit first, or in the same minute."
            }
        },
    )
}

/// Records the fire by itself. In the race it stops at the person's cells, and a real one does not.
fn burn(maze: &Instance, job: &Job<'_>, trace: &mut Trace<'_>) -> Option<Stop> {
    // The model keeps a list of its sources, which grows by doubling.
    let tiles = maze.fires().blocks();
    let fires: usize = tiles.map(|(_, cells)| cells.count_ones() as usize).sum();
    let bytes = fires.next_power_of_two() * size_of::<Cell>();
    let mut settings = job.settings();
    if let Err(stop) = settings.hold(bytes) {
        return Some(stop);
    }
    let fire = maze.floor().bfs(maze.fires().cells());
    bfs::search_blocks(&fire)
        .settings(&mut settings)
        .observer(trace)
        .distance_to(|_| 0)
        .stop()
}

#[derive(Serialize)]
struct Route<'a> {
    #[serde(serialize_with = "as_pairs")]
    route: &'a [Cell],
}

/// Row and column, counted from 1 as in the file.
fn places(route: &[Cell]) -> impl Iterator<Item = (usize, usize)> {
    route.iter().map(|cell| (cell.row() + 1, cell.column() + 1))
}

fn as_pairs<S: Serializer>(route: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(places(route))
}

impl Witness for Route<'_> {
    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        let cells = places(self.route).format_with(" ", |(row, column), put| {
            put(&format_args!("({row},{column})"))
        });
        writeln!(out, "route (row,column): {cells} out")
    }
}
