//! The same moves under argmin, which wants a new state from each step. The state carries its
//! length, so that argmin too is spared a whole score.

use crate::tsp::model::Salesperson;
use crate::tsp::tour::Tour;
use argmin::core::{CostFunction, Error, Executor, State};
use argmin::solver::simulatedannealing::{Anneal, SATempFunc, SimulatedAnnealing};
use search_core::local::{Local, Random};
use std::cell::RefCell;

struct Problem<'m> {
    model: &'m Salesperson,
    random: RefCell<Random>,
}

impl CostFunction for Problem<'_> {
    type Param = (Tour, f64);
    type Output = f64;

    fn cost(&self, &(_, length): &(Tour, f64)) -> Result<f64, Error> {
        Ok(length)
    }
}

impl Anneal for Problem<'_> {
    type Param = (Tour, f64);
    type Output = (Tour, f64);
    type Float = f64;

    fn anneal(&self, state: &(Tour, f64), _: f64) -> Result<(Tour, f64), Error> {
        let (mut tour, mut length) = state.clone();
        if let Some(proposed) = self.model.propose(&tour, &mut self.random.borrow_mut()) {
            length += self
                .model
                .change(&tour, &proposed)
                .expect("the model tells it");
            self.model.apply(&mut tour, &proposed);
        }
        Ok((tour, length))
    }
}

/// Cools from a mean leg to a hundredth of that. Returns the steps that it made.
pub fn anneal(model: &Salesperson, steps: u64) -> u64 {
    let mut random = Random::new(0);
    let tour = model.start(&mut random);
    let length = model.score(&tour) as f64;
    let cooling = SATempFunc::Exponential(0.01f64.powf(1.0 / steps as f64));
    let solver = SimulatedAnnealing::new(length / model.cities.count() as f64).unwrap();
    let random = RefCell::new(random);
    let result = Executor::new(Problem { model, random }, solver.with_temp_func(cooling))
        .configure(|state| state.param((tour, length)).max_iters(steps))
        .run();
    result.unwrap().state().get_iter()
}
