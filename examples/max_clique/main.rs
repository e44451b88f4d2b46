//! The largest set of vertices in a graph that are all joined to each other.
//!
//! Wide bit sets on a petgraph graph. With each vertex's neighbours as a `WideSet`, narrowing the
//! candidates takes one AND for every 64 vertices. The bound colours the candidates so that no two
//! neighbours match: a clique has at most one vertex of each colour.
//!
//!     cargo run --release --example max_clique < samples/friends.clq

mod read;

use anstream::{eprintln, println};
use petgraph::graph::{NodeIndex, UnGraph};
use problems::input;
use search_core::Direction;
use search_core::backtrack::{self, Branch, Optimize};
use search_core::subset::{BitSet, WideSet};
use std::process::ExitCode;

struct MaxClique {
    neighbors: Vec<WideSet>,
}

#[derive(Clone, Debug, PartialEq)]
struct Clique {
    size: usize,
    /// The vertices that are joined to all its members.
    candidates: WideSet,
    /// A number of colours that is enough for the candidates.
    colors: usize,
}

impl MaxClique {
    fn new(graph: &UnGraph<(), ()>) -> Self {
        let around = |vertex: NodeIndex| graph.neighbors(vertex).map(NodeIndex::index).collect();
        Self {
            neighbors: graph.node_indices().map(around).collect(),
        }
    }

    /// Each vertex with its colour, counted from 1, in rising order of colour.
    fn color(&self, mut uncolored: WideSet) -> Vec<(usize, usize)> {
        let mut colored = Vec::new();
        let mut color = 0;
        while !uncolored.is_empty() {
            // Give the next colour to as many vertices as will take it.
            color += 1;
            let mut allowed = uncolored.clone();
            while let Some(vertex) = allowed.first() {
                allowed.remove(vertex);
                allowed.difference_with(&self.neighbors[vertex]);
                uncolored.remove(vertex);
                colored.push((vertex, color));
            }
        }
        colored
    }
}

impl Branch for MaxClique {
    type State = Clique;
    type Choice = Clique; // The clique with one more vertex.

    fn root(&self) -> Clique {
        Clique {
            size: 0,
            candidates: WideSet::full(self.neighbors.len()),
            colors: self.neighbors.len(),
        }
    }

    /// Tries the highest colour first. Each vertex then leaves only lower colours as candidates.
    fn choices(&self, clique: &Clique) -> impl Iterator<Item = Clique> + use<'_> {
        let size = clique.size + 1;
        let mut untried = clique.candidates.clone();
        let colored = self.color(untried.clone());
        colored.into_iter().rev().map(move |(vertex, color)| {
            untried.remove(vertex);
            let mut candidates = untried.clone();
            candidates.intersect_with(&self.neighbors[vertex]);
            Clique {
                size,
                candidates,
                colors: color - 1,
            }
        })
    }

    fn child(&self, _: &Clique, larger: Clique) -> Clique {
        larger
    }

    fn is_solution(&self, _: &Clique) -> bool {
        true
    }
}

impl Optimize for MaxClique {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, clique: &Clique) -> usize {
        clique.size
    }

    fn bound(&self, clique: &Clique) -> Option<usize> {
        Some(clique.size + clique.colors)
    }
}

fn main() -> ExitCode {
    let (graph, notes) = match input::read(std::io::stdin(), read::parse) {
        Ok(read) => read,
        Err(error) => {
            eprintln!("max_clique: {error}");
            return ExitCode::from(2);
        }
    };
    for note in notes {
        eprintln!("max_clique: {note}");
    }
    let best = backtrack::search(&MaxClique::new(&graph))
        .best()
        .finished()
        .expect("no limit is set");
    println!("{}", best.expect("the empty set is a clique").score());
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let (graph, _) = read::parse(include_str!("../../samples/friends.clq")).unwrap();
    let model = MaxClique::new(&graph);
    let report = search_core::check::Checker::new().optimize(&model);
    assert!(report.unwrap().is_complete());
}
