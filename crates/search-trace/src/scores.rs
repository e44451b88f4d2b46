//! Records how the best score and the proved bound of a run close in on each other.

use crate::label::score;
use serde::Serialize;
use std::fmt::Debug;

const MOST_POINTS: usize = 500;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// The score that the run began with, and whether swaps found it.
    pub head_start: Option<(String, bool)>,
    pub best: Line,
    pub bound: Line,
}

/// Each value with the number of nodes after which it was known. It is empty if the scores are not
/// plain numbers.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Line(pub Vec<(u64, f64)>);

impl Line {
    pub fn add(&mut self, nodes: u64, value: &dyn Debug) {
        let Ok(value) = score(value).parse::<f64>() else {
            return;
        };
        if !value.is_finite() || self.0.last().is_some_and(|&(_, last)| last == value) {
            return;
        }
        // Thin a long line out, by dropping every other point.
        if self.0.len() == MOST_POINTS {
            self.0 = self.0.iter().copied().step_by(2).collect();
        }
        self.0.push((nodes, value));
    }
}
