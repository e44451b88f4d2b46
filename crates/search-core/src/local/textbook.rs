//! Hill climbing and simulated annealing as a textbook writes them.
//!
//! They copy and score the state at each step, so they never call [`Local::change`]. The caller
//! must know good temperatures, and there are no limits, threads or observer.
//!
//! ```
//! use search_core::local::{self, Random, textbook};
//!
//! // A hill at 1, a valley, and a higher hill at 5. A move is one step to either side.
//! let heights = [1, 3, 2, 1, 4, 6, 2];
//! let hills = local::from_fn(
//!     |_| 0,
//!     |&at: &usize, random| (at + 2 * random.below(2)).checked_sub(1).filter(|&to| to < 7),
//!     |at, &to| *at = to,
//! )
//! .maximize(|&at| heights[at]);
//!
//! assert_eq!(textbook::climb(&hills, 1000, &mut Random::new(1)), 1);
//! assert_eq!(textbook::anneal(&hills, 1000, 5.0, 0.1, &mut Random::new(1)), 5);
//! ```

use super::model::Local;
use super::number::{Number, harm};
use super::random::Random;

/// Hill climbing: makes each random move that does no harm. Returns the last state.
pub fn climb<M: Local>(model: &M, steps: u64, random: &mut Random) -> M::State {
    let mut state = model.start(random);
    for _ in 0..steps {
        let next = neighbor(model, &state, random);
        if worse_by(model, &next, &state) <= 0.0 {
            state = next;
        }
    }
    state
}

/// Simulated annealing: makes a harmful move with a chance that falls with the temperature, which
/// goes from `hot` to `cold`. Returns the best state met.
pub fn anneal<M: Local>(
    model: &M,
    steps: u64,
    hot: f64,
    cold: f64,
    random: &mut Random,
) -> M::State {
    let mut state = model.start(random);
    let mut best = state.clone();
    for step in 0..steps {
        let done = step as f64 / steps as f64;
        let temperature = hot * (cold / hot).powf(done);
        let next = neighbor(model, &state, random);
        let harm = worse_by(model, &next, &state);
        if harm <= 0.0 || random.fraction() < (-harm / temperature).exp() {
            state = next;
        }
        if worse_by(model, &state, &best) < 0.0 {
            best = state.clone();
        }
    }
    best
}

/// A copy of `state` after one random move.
fn neighbor<M: Local>(model: &M, state: &M::State, random: &mut Random) -> M::State {
    let mut next = state.clone();
    if let Some(proposed) = model.propose(state, random)
        && model.allows(state, &proposed)
    {
        model.apply(&mut next, &proposed);
    }
    next
}

/// How much worse `state` is than `other`. It is negative if `state` is better.
fn worse_by<M: Local>(model: &M, state: &M::State, other: &M::State) -> f64 {
    let change = model.score(state).minus(model.score(other));
    harm(model.direction(), change)
}
