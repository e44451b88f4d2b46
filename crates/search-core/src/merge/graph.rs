//! The layered graph (a decision diagram), kept whole, with its dead ends removed.
//!
//! Solutions may lie at any depth. So that every one is a path through all the layers, node 0 of
//! each layer means "done": a solution has an edge to the next layer's, and so has "done" itself.
//! The model's states are the nodes from 1 up.
//!
//! The graph holds only numbers, so the code that reads it is the same for every model.

use super::layer::{Layer, Step};
use super::model::Merge;
use crate::Stop;
use crate::run::{Run, bytes_of};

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
    pub bytes: usize,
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
            let width_above = layer.len() + 1;
            let mut list = vec![Edge::to_done(DONE as u32)];
            for position in layer.solutions() {
                list.push(Edge::to_done(node_of(position)));
            }
            layer.descend(&weigh, run, |step| {
                list.push(Edge::of_step(step));
                graph.bytes + bytes_of(&list)
            })?;
            let width_below = layer.len() + 1;
            graph.add_layer(Edges {
                list,
                width_above,
                width_below,
            })?;
        }
        graph.remove_dead_ends(run)?;
        Ok(graph)
    }

    fn add_layer(&mut self, mut edges: Edges) -> Result<(), Stop> {
        // The sort is stable, so a solution comes before its children.
        edges.list.sort_by_key(|edge| edge.from);
        edges.list.shrink_to_fit();

        let weights = edges.list.iter().map(|edge| edge.weight.unsigned_abs());
        let heaviest = weights.max().unwrap_or(0);
        let total = self.heaviest_total.checked_add_unsigned(heaviest);
        self.heaviest_total = total.ok_or(Stop::Overflow)?;

        self.bytes += bytes_of(&edges.list) + size_of::<Edges>();
        self.layers.push(edges);
        Ok(())
    }

    /// From the bottom up, drops the edges into nodes from which no path leads to "done".
    fn remove_dead_ends(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        // The last layer has only "done".
        let mut is_alive = vec![true];
        for edges in self.layers.iter_mut().rev() {
            debug_assert_eq!(is_alive.len(), edges.width_below);
            edges.list.retain(|edge| is_alive[edge.to as usize]);

            // A node above is alive if it still has an edge.
            is_alive.clear();
            is_alive.resize(edges.width_above, false);
            for edge in &edges.list {
                run.tick()?;
                is_alive[edge.from as usize] = true;
            }
        }
        Ok(())
    }
}
