//! Lists the paths of the graph by depth-first search, in the model's order.
//!
//! The graph has no dead ends, and a filter knows which totals can still end in its range. So every
//! step that is taken leads to a solution.

use super::graph::{DONE, Graph, ROOT};
use super::listing::{Path, PathSource};
use super::meet_in_the_middle::RangeFilter;
use crate::Stop;
use crate::run::Run;
use std::ops::RangeInclusive;

/// A node on the current path.
struct Frame {
    node: usize,
    total: i64,
    edges_tried: usize,
}

impl Frame {
    fn new(node: usize, total: i64) -> Self {
        Self {
            node,
            total,
            edges_tried: 0,
        }
    }
}

/// A depth-first search that pauses at each solution.
pub(super) struct Paths {
    graph: Graph,
    filter: Option<RangeFilter>,
    stack: Vec<Frame>,
    /// The position of each choice from the root to the top of the stack.
    choices: Vec<usize>,
}

impl Paths {
    /// All paths.
    pub fn all(graph: Graph, run: &mut Run<'_>) -> Result<Self, Stop> {
        // No path is longer than the graph, so these never grow again.
        let mut stack = Vec::new();
        let mut choices = Vec::new();
        run.grow_to(&mut stack, graph.layers.len())?;
        run.grow_to(&mut choices, graph.layers.len())?;
        stack.push(Frame::new(ROOT, 0));
        Ok(Self {
            graph,
            filter: None,
            stack,
            choices,
        })
    }

    /// The paths whose total lies in `range`.
    pub fn within(
        graph: Graph,
        range: RangeInclusive<i64>,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let filter = Some(RangeFilter::new(&graph, range, run)?);
        Ok(Self {
            filter,
            ..Self::all(graph, run)?
        })
    }

    /// The paths whose total is nearest to `target`.
    pub fn nearest(graph: Graph, target: i64, run: &mut Run<'_>) -> Result<Self, Stop> {
        // There is no filter only if there is no path.
        let filter = RangeFilter::nearest(&graph, target, run)?;
        Ok(Self {
            filter,
            ..Self::all(graph, run)?
        })
    }
}

impl PathSource for Paths {
    fn most_choices(&self) -> usize {
        self.graph.layers.len() - 1
    }

    fn next_path(&mut self, run: &mut Run<'_>) -> Result<Option<Path<'_>>, Stop> {
        while let Some(frame) = self.stack.last_mut() {
            run.tick()?;
            let depth = self.choices.len();
            let edges = self.graph.layers[depth].leaving(frame.node);
            let Some(edge) = edges.get(frame.edges_tried) else {
                // Every edge was tried: go back up.
                self.stack.pop();
                self.choices.pop();
                continue;
            };
            frame.edges_tried += 1;

            let node = edge.to as usize;
            let total = frame.total + edge.weight;
            if let Some(filter) = &self.filter
                && !filter.allows(depth + 1, node, total)
            {
                continue;
            }
            if node == DONE {
                return Ok(Some((&self.choices, total)));
            }
            self.stack.push(Frame::new(node, total));
            self.choices.push(edge.choice_index);
            debug_assert_eq!(self.stack.len(), self.choices.len() + 1);
        }
        Ok(None)
    }
}
