//! What is kept of one run, and what it is drawn on.

use crate::grid::Arrivals;
use crate::label::grouped;
use crate::layers::Layers;
use crate::network::Network;
use crate::tree::Tree;
use search_core::bfs::{Cell, Grid};
use search_core::{Stats, Stop};
use std::fmt;

/// What a wave is drawn on.
pub(crate) enum Backdrop<'a> {
    None,
    Grid(&'a Grid, Box<dyn Fn(usize) -> Cell + 'a>),
    Network(Network),
}

/// One run. Only the part for its engine is filled in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub tree: Tree,
    pub layers: Layers,
    /// The model's own wave, if it is drawn on a grid.
    pub own_wave: Option<Arrivals>,
    /// The same for the rival in a race.
    pub rival_wave: Option<Arrivals>,
    pub stop: Option<Stop>,
    pub stats: Stats,
}

impl Recording {
    /// The true totals, and how the run ended.
    pub fn totals(&self) -> String {
        let nodes = grouped(self.stats.nodes());
        let ending = match self.stop {
            Some(stop) => stop.to_string(),
            None => "finished".to_owned(),
        };
        // Only a tree search prunes.
        if self.tree.nodes.is_empty() {
            return format!("{nodes} nodes; {ending}");
        }
        let pruned = grouped(self.stats.pruned());
        format!("{nodes} nodes, {pruned} pruned; {ending}")
    }

    /// A sentence on the nodes that were not kept, if there are any.
    pub fn left_out(&self) -> Option<String> {
        let kept = (self.tree.nodes.len() + self.layers.spots.len()) as u64;
        if kept >= self.stats.nodes() {
            return None;
        }
        let missing = grouped(self.stats.nodes() - kept);
        let kept = grouped(kept);
        Some(format!(
            "{kept} nodes are recorded and {missing} are left out."
        ))
    }
}

impl fmt::Debug for Backdrop<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "None",
            Self::Grid(..) => "Grid",
            Self::Network(_) => "Network",
        })
    }
}
