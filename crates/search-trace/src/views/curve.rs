//! The picture of a local search.

use crate::curve::Curve;
use crate::trace::Trace;
use search_core::Direction;
use serde_json::{Value, json};

/// The picture of `curve`, which is the run at `position`. The local searches of a trace that have
/// one direction share a scale, and each shows the best scores of the others.
pub(super) fn over_steps(trace: &Trace<'_>, position: usize, curve: &Curve) -> Value {
    let mut scores = Vec::new();
    let mut rivals = Vec::new();
    for (at, run) in trace.runs.iter().enumerate() {
        let Some(other) = &run.curve else {
            continue;
        };
        if other.direction != curve.direction {
            continue;
        }
        for moment in &other.moments {
            scores.extend([moment.score, moment.best]);
        }
        if at != position && other.best().is_finite() {
            rivals.push(json!({"run": trace.runs_dropped + at + 1, "best": other.best()}));
        }
    }
    scores.retain(|score| score.is_finite());
    let low = scores.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let high = scores.iter().copied().reduce(f64::max).unwrap_or(0.0);
    json!({
        "view": "local",
        "moments": curve.moments,
        "steps": curve.steps,
        "noun": curve.round_noun(),
        "maximizes": curve.direction == Direction::Maximize,
        "unit": trace.unit[1],
        "range": [low, high],
        "rivals": rivals,
    })
}
