//! Records a BFS or a merging search as a layered graph, within a cap.

use crate::label::{LABEL, shorten};
use std::collections::HashMap;
use std::fmt::Display;

/// The nodes that a layer may keep, unless the wave is drawn on a network.
const WIDEST: usize = 48;

#[derive(Clone, Debug)]
pub(crate) struct Spot {
    /// The engine's number for the node: a BFS index, or a position in its layer.
    pub index: usize,
    pub layer: usize,
    pub label: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Reached from the source at this position.
    Reached(usize),
    Rival,
    State,
    Solution,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    pub spots: Vec<Spot>,
    pub arcs: Vec<(usize, usize, String)>,
    /// The position in `spots` of each layer and index.
    positions: HashMap<(usize, usize), usize>,
    widths: Vec<usize>,
}

impl Layers {
    pub fn reach(
        &mut self,
        spot: Spot,
        parent: Option<usize>,
        label: &dyn Display,
        cap: usize,
        is_placed: bool,
    ) {
        if self.spots.len() < cap && (is_placed || self.has_room(spot.layer)) {
            let from: Option<usize> =
                parent.and_then(|parent| self.positions.get(&(spot.layer - 1, parent)).copied());
            let to: usize = self.add(Spot {
                label: shorten(label, LABEL),
                ..spot
            });
            self.arcs.extend(from.map(|from| (from, to, String::new())));
        }
    }

    /// Records a choice from state `from` at `depth` to state `to` below it.
    pub fn follow(
        &mut self,
        (depth, from, to): (usize, usize, usize),
        role: Role,
        label: &dyn Display,
        cap: usize,
    ) {
        let state = |layer: usize, index: usize, role: Role| Spot {
            index,
            layer,
            label: String::new(),
            role,
        };
        if self.spots.is_empty() {
            self.add(state(0, 0, Role::State));
        }
        if self.arcs.len() < cap
            && to < WIDEST
            && let Some(&from) = self.positions.get(&(depth, from))
        {
            let known: Option<usize> = self.positions.get(&(depth + 1, to)).copied();
            let to: usize = known.unwrap_or_else(|| self.add(state(depth + 1, to, role)));
            self.arcs.push((from, to, shorten(label, LABEL)));
        }
    }

    fn has_room(&self, layer: usize) -> bool {
        self.widths.get(layer).is_none_or(|&width| width < WIDEST)
    }

    fn add(&mut self, spot: Spot) -> usize {
        self.widths.resize(self.widths.len().max(spot.layer + 1), 0);
        self.widths[spot.layer] += 1;
        self.positions
            .insert((spot.layer, spot.index), self.spots.len());
        self.spots.push(spot);
        self.spots.len() - 1
    }
}

impl Spot {
    pub fn name(&self) -> String {
        if self.label.is_empty() {
            format!("state {}", self.index)
        } else {
            self.label.clone()
        }
    }

    pub fn describe(&self) -> String {
        match self.role {
            Role::Reached(source) => format!("{}: source {source}", self.name()),
            Role::Rival => format!("{}: rival", self.name()),
            Role::State => self.name(),
            Role::Solution => format!("{}: solution", self.name()),
        }
    }
}
