//! The observer that records runs.

use crate::grid::{Arrivals, Frame};
use crate::layers::{Role, Spot};
use crate::network::Network;
use crate::recording::{Backdrop, Recording};
use crate::{dot, text};
use search_core::bfs::{Cell, Grid};
use search_core::{Event, Observer, Stats, Stop};

const MOST_NODES: usize = 4000;
const MOST_RUNS: usize = 3;

/// Records the runs that it [observes](search_core::Search::observer). The [crate] has an example.
///
/// It keeps about 4,000 nodes of each of the last three runs. Every picture says what was left out,
/// and has the true totals.
#[derive(Debug)]
pub struct Trace<'a> {
    cap: usize,
    pub(crate) backdrop: Backdrop<'a>,
    current: Recording,
    pub(crate) runs: Vec<Recording>,
    pub(crate) runs_dropped: usize,
}

impl Default for Trace<'_> {
    fn default() -> Self {
        Self {
            cap: MOST_NODES,
            backdrop: Backdrop::None,
            current: Recording::default(),
            runs: Vec::new(),
            runs_dropped: 0,
        }
    }
}

impl<'a> Trace<'a> {
    /// An empty trace.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps fewer nodes of each run than the usual 4,000.
    #[must_use]
    pub fn cap(self, nodes: usize) -> Self {
        Self {
            cap: nodes.clamp(1, MOST_NODES),
            ..self
        }
    }

    /// Draws a dense or block BFS on `floor`. `cell_of` gives the cell of a node's index.
    /// A side longer than 1,000 is scaled down.
    ///
    /// ```
    /// use search_core::bfs::{self, Blocks, Cell, Grid};
    /// use search_trace::Trace;
    ///
    /// let floor = Grid::from_fn(20, 30, |cell| cell.column() != 15 || cell.row() == 3);
    /// let model = floor.bfs([Cell::new(0, 0), Cell::new(19, 29)]);
    /// let mut trace = Trace::new().on_grid(&floor, |index| model.node(index));
    /// bfs::search_dense(&model).observer(&mut trace).explore().finished()?;
    /// assert!(trace.html("Two rooms").contains("581 nodes"));
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[must_use]
    pub fn on_grid(self, floor: &'a Grid, cell_of: impl Fn(usize) -> Cell + 'a) -> Self {
        Self {
            backdrop: Backdrop::Grid(floor, Box::new(cell_of)),
            ..self
        }
    }

    /// Draws a dense BFS on `network`, whose vertices are in the order of the nodes' indices.
    /// Without this or a grid, a wave is drawn as its own tree of shortest routes.
    ///
    /// ```
    /// use petgraph::graph::{NodeIndex, UnGraph};
    /// use search_core::bfs;
    /// use search_trace::{Network, Trace, Vertex};
    ///
    /// let roads = [(0, 1), (1, 2), (2, 0), (2, 3)];
    /// let graph = UnGraph::<(), (), usize>::from_edges(roads);
    /// let towns = ["Ash", "Birch", "Cedar", "Elm"].map(Vertex::new);
    /// let mut trace = Trace::new().on_network(Network::new(towns, roads));
    /// let model = bfs::graph(&graph, [NodeIndex::new(0)]);
    /// bfs::search_dense(&model).observer(&mut trace).explore().finished()?;
    /// assert!(trace.html("From Ash").contains("Cedar"));
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[must_use]
    pub fn on_network(self, network: Network) -> Self {
        Self {
            backdrop: Backdrop::Network(network),
            ..self
        }
    }

    /// The runs that have ended, as an indented tree or as layers.
    pub fn text(&self) -> String {
        self.runs.iter().map(text::render).collect()
    }

    /// The runs that have ended, in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        dot::render(&self.runs)
    }

    fn end_run(&mut self, stop: Option<Stop>, stats: &Stats) {
        if stop.is_some() {
            self.current.tree.cut_short();
        }
        self.runs.push(Recording {
            stop,
            stats: stats.clone(),
            ..std::mem::take(&mut self.current)
        });
        if self.runs.len() > MOST_RUNS {
            self.runs.remove(0);
            self.runs_dropped += 1;
        }
    }
}

impl Observer for Trace<'_> {
    fn observe(&mut self, event: Event<'_>) {
        let run = &mut self.current;
        match event {
            // A depth-first search.
            Event::Node { depth, label, .. } => run.tree.enter(depth, label, self.cap),
            Event::Solution { .. } => run.tree.solution(),
            Event::NewBest { score, .. } => run.tree.new_best(score),
            Event::Pruned { bound, best, .. } => run.tree.pruned(bound, best),
            // The last round of iterative deepening holds all the earlier ones.
            Event::Round { .. } => run.tree = Default::default(),
            // A breadth-first search.
            Event::Reached {
                index,
                parent,
                distance,
                source,
                rival,
                label,
                ..
            } => {
                if let Backdrop::Grid(floor, cell_of) = &self.backdrop {
                    let wave = if rival {
                        &mut run.rival_wave
                    } else {
                        &mut run.own_wave
                    };
                    let wave = wave.get_or_insert_with(|| Arrivals::new(Frame::of(floor)));
                    wave.reach(cell_of(index), distance, source);
                }
                let role = if rival {
                    Role::Rival
                } else {
                    Role::Reached(source)
                };
                let spot = Spot::new(distance, index, role);
                let is_on_network = matches!(self.backdrop, Backdrop::Network(_));
                run.layers
                    .reach(spot, parent, label, self.cap, is_on_network);
            }
            // A search that merges equal states.
            Event::Arc {
                depth,
                from,
                to,
                solution,
                label,
                ..
            } => {
                let role = if solution {
                    Role::Solution
                } else {
                    Role::State
                };
                let target = Spot::new(depth + 1, to, role);
                run.layers.follow(from, target, label, self.cap);
            }
            // Each pass of a beam begins at the root again, and the last is the widest.
            Event::Pass { .. } => run.layers = Default::default(),
            Event::End { stop, stats, .. } => self.end_run(stop, stats),
            _ => {}
        }
    }
}
