//! Talent scheduling for the `ddo` crate, with the same tables, bound and three rules.
//!
//! ddo also needs a way to merge states. A merged state knows some scenes to be left, and is unsure
//! of others. Only those actors are paid who are sure to be there.

use crate::talent::film::Film;
use ddo::{Decision, DecisionCallback, Solver, Variable};
use search_core::subset::BitSet;
use std::cmp::Ordering;

/// On the published instances, 100 and 10,000 each take over twice as long.
const WIDTH: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scenes {
    left: u64,
    maybe_left: u64,
}

impl Film {
    fn surely_waiting(&self, scenes: &Scenes) -> u64 {
        let shot = u64::full(self.scenes.len()) & !scenes.left & !scenes.maybe_left;
        self.cast_of(shot) & self.cast_of(scenes.left)
    }

    /// The choices of the example's model.
    fn worth_trying(&self, scenes: &Scenes) -> u64 {
        let waiting = self.surely_waiting(scenes);
        let mut left = scenes.left.into_items();
        if let Some(free) = left.find(|&scene| self.scenes[scene].cast == waiting) {
            return 1 << free;
        }
        u64::from_items(scenes.left.into_items().filter(|&scene| {
            let present = waiting | self.scenes[scene].cast;
            let mut larger = (scenes.left & self.scenes[scene].contained_in).into_items();
            !larger.any(|other| self.scenes[other].cast.is_subset(&present))
        }))
    }
}

impl ddo::Problem for Film {
    type State = Scenes;

    fn nb_variables(&self) -> usize {
        self.scenes.len()
    }

    fn initial_state(&self) -> Scenes {
        Scenes {
            left: u64::full(self.scenes.len()),
            maybe_left: 0,
        }
    }

    fn initial_value(&self) -> isize {
        -(self.scenes.iter().map(|scene| scene.pay).sum::<u64>() as isize)
    }

    fn transition(&self, scenes: &Scenes, decision: Decision) -> Scenes {
        Scenes {
            left: scenes.left & !(1 << decision.value),
            maybe_left: scenes.maybe_left & !(1 << decision.value),
        }
    }

    // The pay for acting is in the initial value, so a step costs only the pay for waiting.
    fn transition_cost(&self, scenes: &Scenes, _: &Scenes, decision: Decision) -> isize {
        let scene = &self.scenes[decision.value as usize];
        let idle = self.surely_waiting(scenes) & !scene.cast;
        -((scene.days * self.daily_fee(idle)) as isize)
    }

    fn next_variable(
        &self,
        depth: usize,
        _: &mut dyn Iterator<Item = &Scenes>,
    ) -> Option<Variable> {
        (depth < self.scenes.len()).then_some(Variable(depth))
    }

    fn for_each_in_domain(
        &self,
        variable: Variable,
        scenes: &Scenes,
        choose: &mut dyn DecisionCallback,
    ) {
        let choices = if scenes.maybe_left == 0 {
            self.worth_trying(scenes)
        } else if variable.id() + scenes.left.len() < self.scenes.len() {
            scenes.left | scenes.maybe_left
        } else {
            scenes.left
        };
        for scene in choices.into_items() {
            let value = scene as isize;
            choose.apply(Decision { variable, value });
        }
    }
}

impl ddo::Relaxation for Film {
    type State = Scenes;

    fn merge(&self, states: &mut dyn Iterator<Item = &Scenes>) -> Scenes {
        let (mut in_all, mut in_any) = (u64::MAX, 0);
        for scenes in states {
            in_all &= scenes.left;
            in_any |= scenes.left | scenes.maybe_left;
        }
        Scenes {
            left: in_all,
            maybe_left: in_any & !in_all,
        }
    }

    fn relax(&self, _: &Scenes, _: &Scenes, _: &Scenes, _: Decision, cost: isize) -> isize {
        cost
    }

    fn fast_upper_bound(&self, _: &Scenes) -> isize {
        0
    }
}

struct SurerIsBetter;

impl ddo::StateRanking for SurerIsBetter {
    type State = Scenes;

    fn compare(&self, a: &Scenes, b: &Scenes) -> Ordering {
        b.maybe_left.len().cmp(&a.maybe_left.len())
    }
}

pub fn least_pay(film: &Film) -> Option<u64> {
    let dominance = ddo::EmptyDominanceChecker::default();
    let mut fringe = ddo::NoDupFringe::new(ddo::MaxUB::new(&SurerIsBetter));
    let width = ddo::FixedWidth(WIDTH);
    let mut solver = ddo::SeqCachingSolverFc::custom(
        film,
        film,
        &SurerIsBetter,
        &width,
        &dominance,
        &ddo::NoCutoff,
        &mut fringe,
    );
    solver.maximize().best_value.map(|value| -value as u64)
}
