//! Counts paths by dynamic programming: a state is reached in as many ways as its parents together.

use super::layer::{Found, Layer};
use super::model::Merge;
use crate::Stop;
use crate::run::Run;

/// [`textbook::count`](super::textbook::count), with counts that never wrap.
///
/// The ways into a dead end may overflow and do no harm. So sums saturate, and only the answer is
/// tested.
pub(super) fn count<M: Merge>(model: &M, run: &mut Run<'_>) -> Result<u128, Stop> {
    let mut solutions: u128 = 0;
    let mut layer = Layer::root(model, run)?;
    // The number of ways to reach each state of this layer, and of the next.
    let mut ways = Vec::new();
    let mut next_ways: Vec<u128> = Vec::new();
    run.push(&mut ways, 1)?;
    while !layer.is_empty() {
        debug_assert_eq!(ways.len(), layer.len());
        // On a model with cheap states, inlining saves a sixth of the instructions.
        layer.descend(
            |_, _| 0,
            run,
            #[inline(always)]
            |found, run| {
                match found {
                    Found::Solution(position) => {
                        solutions = solutions.saturating_add(ways[position])
                    }
                    Found::Step(step) => match next_ways.get_mut(step.to) {
                        Some(sum) => *sum = sum.saturating_add(ways[step.from]),
                        // A new state always takes the next position.
                        None => run.push(&mut next_ways, ways[step.from])?,
                    },
                }
                Ok(())
            },
        )?;
        std::mem::swap(&mut ways, &mut next_ways);
        next_ways.clear();
    }
    unsaturated(solutions)
}

/// The count, unless it has saturated.
pub(super) fn unsaturated(count: u128) -> Result<u128, Stop> {
    if count == u128::MAX {
        return Err(Stop::Overflow);
    }
    Ok(count)
}
