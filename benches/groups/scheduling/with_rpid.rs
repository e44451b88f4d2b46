//! Any of our minimising models as a model for the `rpid` crate: the same states, choices, bound
//! and dominance.

use rpid::prelude::{CabsParameters, SearchParameters};
use search_core::backtrack::{Backtrack, Optimize};
use search_core::beam::Dominance;
use std::cmp::Ordering;

pub trait Model: Dominance<Choice = usize, Score: Into<u64> + Clone> {}

impl<M: Dominance<Choice = usize, Score: Into<u64> + Clone>> Model for M {}

struct Peer<'m, M>(&'m M);

impl<M: Model> Peer<'_, M> {
    fn cost(&self, state: &M::State) -> i64 {
        Optimize::score(self.0, state).into() as i64
    }
}

impl<M: Model> rpid::Dp for Peer<'_, M> {
    type State = M::State;
    type CostType = i64;
    type Label = usize;

    fn get_target(&self) -> M::State {
        Backtrack::root(self.0)
    }

    fn get_successors(&self, state: &M::State) -> impl IntoIterator<Item = (M::State, i64, usize)> {
        self.0.choices(state).map(move |choice| {
            let mut child = state.clone();
            self.0.apply(&mut child, choice);
            let weight = self.cost(&child) - self.cost(state);
            (child, weight, choice)
        })
    }

    fn get_base_cost(&self, state: &M::State) -> Option<i64> {
        self.0.is_solution(state).then_some(0)
    }
}

impl<M: Model> rpid::Dominance for Peer<'_, M> {
    type State = M::State;
    type Key = M::Key;

    fn get_key(&self, state: &M::State) -> M::Key {
        self.0.key(state)
    }

    fn compare(&self, a: &M::State, b: &M::State) -> Option<Ordering> {
        match (self.0.dominates(a, b), self.0.dominates(b, a)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

impl<M: Model> rpid::Bound for Peer<'_, M> {
    type State = M::State;
    type CostType = i64;

    fn get_dual_bound(&self, state: &M::State) -> Option<i64> {
        let bound = self.0.bound(state).expect("both models have a bound");
        Some(bound.into() as i64 - self.cost(state))
    }
}

fn quiet() -> SearchParameters<i64> {
    SearchParameters {
        quiet: true,
        ..SearchParameters::default()
    }
}

pub fn cabs<M: Model>(model: &M) -> Option<u64> {
    let mut solver = rpid::solvers::create_cabs(Peer(model), quiet(), CabsParameters::default());
    solver.search().cost.map(|cost| cost as u64)
}

pub fn astar<M: Model>(model: &M) -> Option<u64> {
    let mut solver = rpid::solvers::create_astar(Peer(model), quiet());
    solver.search().cost.map(|cost| cost as u64)
}
