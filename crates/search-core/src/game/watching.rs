//! What the main loop tells an observer.

use super::alpha_beta::{Engine, Window};
use super::model::Game;
use crate::run::{Basis, Event, Lazy};

/// A cut-off counts the moves that it skips up to this many, as a model may have no end of them.
const MOST_SKIPPED: usize = 1000;

impl<M: Game> Engine<'_, '_, M> {
    pub(super) fn show_node(&mut self, state: &M::State, depth: usize, window: Window) {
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
}
