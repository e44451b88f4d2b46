//! Counting the shortest routes, without listing them.
//!
//! A shortest route goes down one layer with each step. So the routes from a node to the goals are
//! the sum of those from its neighbours in the next layer, and one pass from the last layer to the
//! first counts them all. The nodes that lie on a route are those whose count is not zero.

use super::explored::Explored;
use super::model::Bfs;
use super::storage::Storage;
use crate::Stop;
use crate::run::Run;

/// All the shortest routes to the nearest goals, from
/// [`all_routes_to`](crate::Search::all_routes_to).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllRoutes<N> {
    distance: usize,
    count: Option<u128>,
    nodes: Vec<N>,
}

impl<N> AllRoutes<N> {
    /// The number of steps that each route takes.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// The number of routes, or `None` if it is more than `u128::MAX`. A step that the model lists
    /// twice counts as two different steps.
    pub fn count(&self) -> Option<u128> {
        self.count
    }

    /// The nodes that lie on any of the routes, both ends included, in the order reached.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }
}

/// The routes to `goals`, which are positions in the last layer of `explored`.
pub(super) fn all_routes<M: Bfs, S: Storage<M>>(
    explored: &Explored<'_, M, S>,
    goals: &[usize],
    run: &mut Run<'_>,
) -> Result<AllRoutes<M::Node>, Stop> {
    let mut has_overflowed = false;
    let mut add = |a: u128, b: u128| {
        has_overflowed |= a.checked_add(b).is_none();
        a.saturating_add(b)
    };

    // For each node, the number of routes from it to a goal.
    let mut onward = Vec::new();
    run.pad(&mut onward, explored.entries.len(), 0)?;
    for &goal in goals {
        onward[goal] = 1;
    }
    let reached = explored.entries.len() as u64;
    let distance = explored.layer_ends.len() - 1;
    for layer in (0..distance).rev() {
        let next_layer = explored.span(layer + 1);
        for position in explored.own_span(layer) {
            run.tick_at(reached)?;
            for next in explored.model.neighbors(&explored.entries[position].node) {
                run.tick_at(reached)?;
                let next = explored.position(&next);
                if let Some(next) = next.filter(|at| next_layer.contains(at)) {
                    onward[position] = add(onward[position], onward[next]);
                }
            }
        }
    }

    let mut count = 0;
    let mut nodes = Vec::new();
    for (position, entry) in explored.entries.iter().enumerate() {
        run.tick()?;
        if onward[position] > 0 {
            run.push(&mut nodes, entry.node.clone())?;
        }
        if explored.span(0).contains(&position) {
            count = add(count, onward[position]);
        }
    }
    Ok(AllRoutes {
        distance,
        count: (!has_overflowed).then_some(count),
        nodes,
    })
}
