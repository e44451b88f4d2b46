//! Decides which steps and goals tie with the cheapest, where floats may have rounded.

use super::cost::{Cost, Number};
use super::model::Shortest;
use super::storage::Storage;
use super::visits::Visits;
use crate::Stop;
use crate::run::Run;

/// Whether two costs are equal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tie {
    Yes,
    No,
    Doubtful,
}

/// Compares `cost` with the `least` one. Neither is a sum of more than `steps` steps.
fn tie<C: Cost>(cost: C, least: C, steps: u32) -> Tie {
    if cost <= least.with_tolerance() {
        Tie::Yes
    } else if cost <= least.widened(C::ROUNDING.allowance(steps)) {
        Tie::Doubtful
    } else {
        Tie::No
    }
}

/// The number of steps to each visit. It is empty for whole costs, which do not need it.
pub(super) struct Depths(Vec<u32>);

impl Depths {
    pub fn new<M: Shortest, S: Storage<M>>(
        visits: &Visits<'_, M, S>,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let mut depths = Vec::new();
        if !M::Cost::ROUNDING.is_exact() {
            run.pad(&mut depths, visits.list.len(), 0)?;
            visits.count_steps(&mut depths);
        }
        Ok(Self(depths))
    }

    fn of(&self, position: usize) -> u32 {
        self.0.get(position).copied().unwrap_or(0)
    }
}

/// Those of `goals` that tie with the least `cost`.
pub(super) fn cheapest_goals<M: Shortest, S: Storage<M>>(
    visits: &Visits<'_, M, S>,
    goals: &[usize],
    cost: M::Cost,
    depths: &Depths,
    has_slack: bool,
    run: &mut Run<'_>,
) -> Result<Vec<usize>, Stop> {
    let steps = goals.iter().map(|&goal| depths.of(goal)).max().unwrap_or(0);
    let rounding = M::Cost::ROUNDING;
    if has_slack && rounding.allowance(steps) > rounding.slack {
        // The search may have passed over a route.
        return Err(Stop::Imprecise);
    }
    let mut cheapest = Vec::new();
    for &goal in goals.iter().filter(|&&goal| visits.is_latest(goal)) {
        match tie(visits.list[goal].cost, cost, steps) {
            Tie::Yes => run.push(&mut cheapest, goal)?,
            Tie::Doubtful => return Err(Stop::Imprecise),
            Tie::No => {}
        }
    }
    if cheapest.is_empty() {
        // The best goal was no goal on a later visit.
        return Err(Stop::ModelChanged);
    }
    Ok(cheapest)
}

/// Whether a step between two visits is tight.
pub(super) fn judge_step<M: Shortest, S: Storage<M>>(
    visits: &Visits<'_, M, S>,
    depths: &Depths,
    from: usize,
    to: usize,
    step: M::Cost,
) -> Tie {
    let before = visits.list[from].cost;
    let least = visits.list[to].cost;
    let steps = depths.of(to).max(depths.of(from) + 1);
    let verdict = tie(before.plus(step), least, steps);
    // A detour must not pass for a tie because its whole last step is lost in the tolerance.
    let is_lost = step > M::Cost::ZERO && before >= least && visits.parent(to) != Some(from);
    if verdict == Tie::Yes && is_lost {
        Tie::Doubtful
    } else {
        verdict
    }
}
