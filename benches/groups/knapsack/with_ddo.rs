//! The same knapsack for the `ddo` crate, with the same bound.
//!
//! The width is the fastest of those tried. Its dominance checker made these instances slower.

use crate::model::{Knapsack, Load};
use ddo::{Decision, DecisionCallback, Solver, Variable};
use std::cmp::Ordering;

/// The next item, and the weight packed so far.
type State = (usize, u64);

const WIDTH: usize = 100;

impl ddo::Problem for Knapsack {
    type State = State;

    fn nb_variables(&self) -> usize {
        self.items.len()
    }

    fn initial_state(&self) -> State {
        (0, 0)
    }

    fn initial_value(&self) -> isize {
        0
    }

    fn transition(&self, &(item, weight): &State, decision: Decision) -> State {
        (
            item + 1,
            weight + self.items[item].weight * decision.value as u64,
        )
    }

    fn transition_cost(&self, &(item, _): &State, _: &State, decision: Decision) -> isize {
        self.items[item].value as isize * decision.value
    }

    fn next_variable(&self, depth: usize, _: &mut dyn Iterator<Item = &State>) -> Option<Variable> {
        (depth < self.items.len()).then_some(Variable(depth))
    }

    fn for_each_in_domain(
        &self,
        variable: Variable,
        &(item, weight): &State,
        choose: &mut dyn DecisionCallback,
    ) {
        // Take the item if it fits, then skip it.
        if weight + self.items[item].weight <= self.capacity {
            choose.apply(Decision { variable, value: 1 });
        }
        choose.apply(Decision { variable, value: 0 });
    }
}

impl ddo::Relaxation for Knapsack {
    type State = State;

    fn merge(&self, states: &mut dyn Iterator<Item = &State>) -> State {
        states.copied().min().unwrap_or_default()
    }

    fn relax(&self, _: &State, _: &State, _: &State, _: Decision, cost: isize) -> isize {
        cost
    }

    fn fast_upper_bound(&self, &(item, weight): &State) -> isize {
        self.relaxed(item, Load { weight, value: 0 }) as isize
    }
}

struct LighterIsBetter;

impl ddo::StateRanking for LighterIsBetter {
    type State = State;

    fn compare(&self, a: &State, b: &State) -> Ordering {
        b.1.cmp(&a.1)
    }
}

pub fn best_value(model: &Knapsack) -> u64 {
    let dominance = ddo::EmptyDominanceChecker::default();
    let mut fringe = ddo::SimpleFringe::new(ddo::MaxUB::new(&LighterIsBetter));
    let width = ddo::FixedWidth(WIDTH);
    let mut solver = ddo::SeqCachingSolverFc::custom(
        model,
        model,
        &LighterIsBetter,
        &width,
        &dominance,
        &ddo::NoCutoff,
        &mut fringe,
    );
    solver.maximize().best_value.unwrap_or(0) as u64
}
