//! Draws a search with `search-trace`, as text, Graphviz DOT or a page.
//!
//! The models know nothing of this: a trace is one more setting on a search.
//!
//!     cargo run --release --example draw html queens 6 > queens.html
//!     cargo run --release --example draw dot ring Ash Birch Cedar Elm Fir | dot -Tsvg > ring.svg

#[allow(dead_code)] // Its `main` is not needed here.
#[path = "queens.rs"]
mod queens;

use petgraph::graph::{NodeIndex, UnGraph};
use search_core::backtrack;
use search_core::bfs::{self, Blocks, Cell, Grid};
use search_core::subset::BitSet;
use search_trace::{Network, Trace, Vertex};
use std::process::ExitCode;

type Render = fn(&Trace<'_>, &str) -> String;

/// A tree.
fn queens(size: usize, render: Render) -> String {
    let model = queens::Queens(u32::full(size));
    let mut trace = Trace::new();
    _ = backtrack::search(&model).observer(&mut trace).count();
    render(&trace, &format!("{size} queens"))
}

/// A wave on a grid: three sources in rooms with doors.
fn rooms(render: Render) -> String {
    let is_wall = |line: usize, along: usize| line % 12 == 11 && along % 12 != (line * 5) % 11;
    let floor = Grid::from_fn(35, 59, |cell| {
        !is_wall(cell.row(), cell.column()) && !is_wall(cell.column(), cell.row())
    });
    let model = floor.bfs([Cell::new(3, 4), Cell::new(30, 27), Cell::new(8, 52)]);
    let mut trace = Trace::new().on_grid(&floor, |index| model.node(index));
    _ = bfs::search_dense(&model).observer(&mut trace).explore();
    render(&trace, "The nearest of three sources")
}

/// A wave on a graph: from the first name round a ring of them.
fn ring(names: &[&str], render: Render) -> String {
    let roads = || (0..names.len()).map(|at| (at, (at + 1) % names.len()));
    let graph = UnGraph::<(), (), usize>::from_edges(roads());
    let model =
        bfs::graph(&graph, [NodeIndex::new(0)]).with_labels(|node| names[node.index()].to_owned());
    let vertices = names.iter().map(|name| Vertex::new(name));
    let mut trace = Trace::new().on_network(Network::new(vertices, roads()));
    _ = bfs::search_dense(&model).observer(&mut trace).explore();
    render(&trace, "Round a ring")
}

fn draw(args: &[&str]) -> Option<String> {
    let render: Render = match *args.first()? {
        "text" => |trace, _| trace.text(),
        "dot" => |trace, _| trace.dot(),
        "html" => |trace, title| trace.html(title),
        _ => return None,
    };
    match args[1..] {
        ["queens", size] => match size.parse() {
            Ok(size @ 0..=32) => Some(queens(size, render)),
            _ => None,
        },
        ["rooms"] => Some(rooms(render)),
        ["ring", _, ..] => Some(ring(&args[2..], render)),
        _ => None,
    }
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned())
        .collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let Some(picture) = draw(&args) else {
        eprintln!("usage: draw (text | dot | html) (queens N | rooms | ring NAME…)");
        return ExitCode::from(2);
    };
    print!("{picture}");
    ExitCode::SUCCESS
}
