//! The layered graph (a decision diagram), kept whole, with its dead ends removed.
//!
//! Solutions may lie at any depth. So that every one is a path through all the layers, node 0 of
//! each layer means "done": a solution has an edge to the next layer's, and so has "done" itself.
//! The model's states are the nodes from 1 up.
//!
//! The graph holds only numbers, so the code that reads it is the same for every model.

use super::layer::{Found, Layer, Step};
use super::model::Merge;
use crate::Stop;
use crate::run::Run;

pub(super) const DONE: usize = 0;
pub(super) const ROOT: usize = 1;

/// The node for the state at `position` in its layer.
#[inline]
fn node_of(position: usize) -> u32 {
    position as u32 + 1
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    /// Which of the state's choices it is. It means nothing on the way to "done".
    pub choice_index: usize,
    pub weight: i64,
}

impl Edge {
    #[inline]
    fn to_done(from: u32) -> Self {
        Self {
            from,
            to: DONE as u32,
            choice_index: 0,
            weight: 0,
        }
    }

    #[inline]
    fn of_step(step: Step) -> Self {
        Self {
            from: node_of(step.from),
            to: node_of(step.to),
            choice_index: step.choice_index,
            weight: step.weight,
        }
    }
}

/// The edges that leave one layer, sorted by the node that they leave, then in the model's order.
pub(super) struct Edges {
    pub list: Vec<Edge>,
    /// The number of nodes in the layer that they leave.
    pub width_above: usize,
    /// The number of nodes in the layer that they enter.
    pub width_below: usize,
}

impl Edges {
    /// Moves `layer` down one depth, and keeps the edges on the way in the memory of `list`.
    pub fn descend<M: Merge>(
        layer: &mut Layer<'_, M>,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        mut list: Vec<Edge>,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let width_above = layer.len() + 1;
        list.clear();
        run.push(&mut list, Edge::to_done(DONE as u32))?;
        layer.descend(weigh, run, |found, run| {
            let edge = match found {
                Found::Solution(position) => Edge::to_done(node_of(position)),
                Found::Step(step) => Edge::of_step(step),
            };
            run.push(&mut list, edge)
        })?;
        Ok(Self {
            list,
            width_above,
            width_below: layer.len() + 1,
        })
    }

    /// The edges that leave `node`.
    pub fn leaving(&self, node: usize) -> &[Edge] {
        let start = self
            .list
            .partition_point(|edge| (edge.from as usize) < node);
        let rest = &self.list[start..];
        let count = rest.partition_point(|edge| edge.from as usize == node);
        &rest[..count]
    }
}

#[derive(Default)]
pub(super) struct Graph {
    pub layers: Vec<Edges>,
    /// The sum of each layer's heaviest edge. It fits in an `i64`, and so every total does.
    heaviest_total: i64,
}

impl Graph {
    /// Expands the model layer by layer, and keeps every choice as an edge.
    pub fn build<M: Merge>(
        model: &M,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let mut graph = Self::default();
        let mut layer = Layer::root(model, run)?;
        while !layer.is_empty() {
            let mut edges = Edges::descend(&mut layer, &weigh, Vec::new(), run)?;
            let mut heaviest = 0;
            for edge in &edges.list {
                run.tick()?;
                heaviest = edge.weight.unsigned_abs().max(heaviest);
            }
            let total = graph.heaviest_total.checked_add_unsigned(heaviest);
            graph.heaviest_total = total.ok_or(Stop::Overflow)?;

            run.shrink(&mut edges.list)?;
            run.push(&mut graph.layers, edges)?;
        }
        layer.free(run);
        graph.remove_dead_ends(run)?;
        Ok(graph)
    }

    /// From the bottom up, drops the edges into nodes from which no path leads to "done".
    fn remove_dead_ends(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let mut is_alive_above = Vec::new();
        let mut is_alive_below = Vec::new();
        // The last layer has only "done".
        run.push(&mut is_alive_below, true)?;
        for edges in self.layers.iter_mut().rev() {
            debug_assert_eq!(is_alive_below.len(), edges.width_below);
            is_alive_above.clear();
            run.pad(&mut is_alive_above, edges.width_above, false)?;

            // An edge stays if it enters a live node. Then the node that it leaves is alive too.
            let mut kept = 0;
            for at in 0..edges.list.len() {
                run.tick()?;
                let edge = edges.list[at];
                if is_alive_below[edge.to as usize] {
                    is_alive_above[edge.from as usize] = true;
                    edges.list[kept] = edge;
                    kept += 1;
                }
            }
            edges.list.truncate(kept);
            std::mem::swap(&mut is_alive_above, &mut is_alive_below);
        }
        run.free(is_alive_above);
        run.free(is_alive_below);
        Ok(())
    }
}
