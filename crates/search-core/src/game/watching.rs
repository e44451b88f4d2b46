//! What the main loop tells an observer.

use super::alpha_beta::{Engine, Window};
use super::model::Game;
use crate::run::{Basis, Event, Lazy};

/// A cut-off counts the moves that it skips up to this many, as a model may have no end of them.
const MOST_SKIPPED: usize = 1000;
/// The whole tree is counted only if it has no more nodes and levels than these.
const MOST_COUNTED: u64 = 1_000_000;
const MOST_LEVELS: usize = 200;

impl<M: Game> Engine<'_, '_, M> {
    pub(super) fn show_node(
        &mut self,
        state: &M::State,
        depth: usize,
        window: Window,
        horizon: Option<usize>,
    ) {
        let (model, trail) = (self.model, &self.trail);
        let label = || {
            trail
                .last()
                .map_or_else(String::new, |choice| model.label_step(state, choice))
        };
        self.run.emit(Event::Node {
            depth,
            label: &Lazy(label),
            drawing: &Lazy(|| model.draw_state(state, trail)),
            dead_end: &"",
        });
        self.run.emit(Event::Window {
            alpha: window.alpha,
            beta: window.beta,
            player: model.player(state),
            moves_left: horizon.map(|moves| moves - depth),
        });
    }

    /// Shows the result of a node whose moves were tried, all but the `rest`.
    pub(super) fn show_moves_done(&mut self, depth: usize, value: i32, rest: impl Iterator) {
        self.show_value(depth, value, Basis::Moves, rest.take(MOST_SKIPPED).count());
    }

    pub(super) fn show_value(&mut self, depth: usize, value: i32, basis: Basis, skipped: usize) {
        self.run.emit(Event::Valued {
            depth,
            value,
            basis,
            skipped,
        });
        if depth > 0 {
            self.trail.pop();
        }
    }

    /// Shows how many nodes minimax visits from `start`, if they are few enough to count.
    pub(super) fn show_minimax(&mut self, mut start: M::State) {
        let mut nodes = 0;
        if self.count_tree(&mut start, 0, &mut nodes).is_some() {
            self.run.emit(Event::Minimax { nodes });
        }
    }

    /// Adds the nodes at and beneath `state`. It gives up if they are too many, or the time is over.
    fn count_tree(&mut self, state: &mut M::State, depth: usize, nodes: &mut u64) -> Option<()> {
        let model = self.model;
        self.run.tick().ok()?;
        *nodes += 1;
        if *nodes > MOST_COUNTED || depth > MOST_LEVELS {
            return None;
        }
        if !model.is_solution(state) {
            for choice in model.choices(state) {
                let undo = model.apply(state, choice);
                self.count_tree(state, depth + 1, nodes)?;
                model.undo(state, undo);
            }
        }
        Some(())
    }
}
