//! Beam search as a textbook writes it.
//!
//! [`best`] finds the same score as the engine, without limits or an observer. Read it to learn the
//! method, or run it to test a model on small input.
//!
//! ```
//! use search_core::{backtrack, beam};
//!
//! // The largest sum of 3s and 5s below 13.
//! let children = |&sum: &u32| [sum + 3, sum + 5].into_iter().filter(|&sum| sum < 13);
//! let model = backtrack::from_fn(0, children, |_| true)
//!     .maximize(|&sum| sum)
//!     .with_dominance_key(|&sum| sum);
//! assert_eq!(*beam::textbook::best(&model).unwrap().score(), 12);
//! ```

use super::model::Dominance;
use crate::run::Best;

/// Complete anytime beam search: doubles the width until a pass drops nothing.
pub fn best<M: Dominance>(model: &M) -> Option<Best<M::State, M::Score>> {
    let mut best = None;
    let mut width = 1;
    while !beam_search(model, width, &mut best) {
        width *= 2;
    }
    best
}

/// Beam search: replaces `best` by each solution that beats it. Returns true if the beam was wide
/// enough for every layer, so that `best` is optimal.
pub fn beam_search<M: Dominance>(
    model: &M,
    width: usize,
    best: &mut Option<Best<M::State, M::Score>>,
) -> bool {
    let mut is_complete = true;
    let mut layer = vec![model.root()];
    while !layer.is_empty() {
        for state in &layer {
            keep_if_best(model, state, best);
        }
        layer = undominated_children(model, &layer);
        layer.retain(|state| !is_hopeless(model, state, best));
        // Keep the states with the best bounds.
        layer.sort_by(|a, b| {
            model
                .direction()
                .order_bounds(&model.bound(a), &model.bound(b))
        });
        is_complete &= layer.len() <= width;
        layer.truncate(width);
    }
    is_complete
}

fn undominated_children<M: Dominance>(model: &M, layer: &[M::State]) -> Vec<M::State> {
    let dominates = |a: &_, b: &_| model.key(a) == model.key(b) && model.dominates(a, b);
    let mut children = Vec::new();
    for state in layer {
        for choice in model.choices(state) {
            let mut child = state.clone();
            model.apply(&mut child, choice);
            if !children.iter().any(|other| dominates(other, &child)) {
                children.retain(|other| !dominates(&child, other));
                children.push(child);
            }
        }
    }
    children
}

fn keep_if_best<M: Dominance>(
    model: &M,
    state: &M::State,
    best: &mut Option<Best<M::State, M::Score>>,
) {
    if model.is_solution(state) {
        let score = model.score(state);
        if model
            .direction()
            .improves(&score, best.as_ref().map(Best::score))
        {
            *best = Some(Best::new(state.clone(), score));
        }
    }
}

fn is_hopeless<M: Dominance>(
    model: &M,
    state: &M::State,
    best: &Option<Best<M::State, M::Score>>,
) -> bool {
    match (model.bound(state), best) {
        (Some(bound), Some(best)) => model.direction().rules_out(&bound, best.score()),
        _ => false,
    }
}
