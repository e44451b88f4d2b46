//! Backtracking as a textbook writes it: make a choice, recurse, undo the choice.
//!
//! These functions give the same answers as the engine, without limits, threads or an observer.
//! Read them to learn the method, or run them to test a model on small input. Each searches at and
//! below `state`, and leaves it as it was.
//!
//! ```
//! use search_core::backtrack::{self, Backtrack, textbook};
//!
//! // Sums of 3s and 5s that make 11, and the largest such sum below 8.
//! let children = |&sum: &u32| [sum + 3, sum + 5].into_iter().filter(|&sum| sum <= 11);
//! let eleven = backtrack::from_fn(0, children, |&sum| sum == 11);
//! assert_eq!(textbook::count(&eleven, &mut eleven.root()), 3);
//! assert_eq!(textbook::first(&eleven, &mut eleven.root()), Some(11));
//!
//! let small = backtrack::from_fn(0, children, |&sum| sum < 8).maximize(|&sum| sum);
//! let mut best = None;
//! textbook::branch_and_bound(&small, &mut small.root(), &mut best);
//! assert_eq!(*best.unwrap().score(), 6);
//! ```

use super::model::{Backtrack, Optimize};
use crate::run::Best;

/// Backtracking (depth-first search): counts the solutions.
pub fn count<M: Backtrack>(model: &M, state: &mut M::State) -> u64 {
    let mut solutions = 0;
    if model.is_solution(state) {
        solutions += 1;
    }
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        solutions += count(model, state);
        model.undo(state, undo);
    }
    solutions
}

/// The first solution in the model's order.
pub fn first<M: Backtrack>(model: &M, state: &mut M::State) -> Option<M::State> {
    if model.is_solution(state) {
        return Some(state.clone());
    }
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        let found = first(model, state);
        model.undo(state, undo);
        if found.is_some() {
            return found;
        }
    }
    None
}

/// Branch and bound: replaces `best` by each solution that beats it.
pub fn branch_and_bound<M: Optimize>(
    model: &M,
    state: &mut M::State,
    best: &mut Option<Best<M::State, M::Score>>,
) {
    // Bound: give up if nothing here can beat the best solution so far.
    if let (Some(bound), Some(best)) = (model.bound(state), &best)
        && model.direction().rules_out(&bound, best.score())
    {
        return;
    }
    if model.is_solution(state) {
        let score = model.score(state);
        if model
            .direction()
            .improves(&score, best.as_ref().map(Best::score))
        {
            *best = Some(Best::new(state.clone(), score));
        }
    }
    // Branch.
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        branch_and_bound(model, state, best);
        model.undo(state, undo);
    }
}

/// Iterative deepening (IDA*): the best solution, in a tree that may be endless.
///
/// # Panics
///
/// If a node has no bound.
pub fn iterative_deepening<M: Optimize>(
    model: &M,
    state: &mut M::State,
) -> Option<Best<M::State, M::Score>> {
    let mut threshold = model.bound(state).expect("every node has a bound");
    loop {
        let mut next_threshold = None;
        if let Some(best) = search_within(model, state, &threshold, &mut next_threshold) {
            return Some(best);
        }
        // If nothing lay beyond the threshold, there is no solution.
        threshold = next_threshold?;
    }
}

/// The first solution whose score is no worse than `threshold`. Sets `next` to the best bound or
/// score that is worse.
fn search_within<M: Optimize>(
    model: &M,
    state: &mut M::State,
    threshold: &M::Score,
    next: &mut Option<M::Score>,
) -> Option<Best<M::State, M::Score>> {
    let direction = model.direction();
    let bound = model.bound(state).expect("every node has a bound");
    if direction.prefers(threshold, &bound) {
        direction.keep_better(next, bound);
        return None;
    }
    if model.is_solution(state) {
        let score = model.score(state);
        if !direction.prefers(threshold, &score) {
            return Some(Best::new(state.clone(), score));
        }
        direction.keep_better(next, score);
    }
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        let found = search_within(model, state, threshold, next);
        model.undo(state, undo);
        if found.is_some() {
            return found;
        }
    }
    None
}
