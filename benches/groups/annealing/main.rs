//! Simulated annealing on the model of the example `tsp`, against a hand-written loop and argmin.

#[allow(dead_code)]
#[path = "../../../examples/tsp"]
mod tsp {
    pub mod cities;
    pub mod drawing;
    pub mod model;
    pub mod nearest;
    pub mod tour;
}
mod by_hand;
mod with_argmin;

use benches::timer::compare;
use search_core::local;
use std::hint::black_box;
use tsp::cities::{Cities, Metric};
use tsp::model::Salesperson;

const STEPS: u64 = 1_000_000;

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [100, 1000] {
        let point = |_| [(); 2].map(|()| f64::from(random.u32(..10_000)));
        let model = Salesperson::new(Cities::at((0..count).map(point).collect(), Metric::Rounded));
        let anneal = || local::search(black_box(&model)).steps(STEPS).anneal();

        compare(
            &format!("a million steps on {count} cities, to the same tour"),
            &[
                ("hand-written", &|| {
                    by_hand::anneal(black_box(&model), STEPS)
                }),
                ("search-core", &|| anneal().so_far().into_parts().0),
            ],
        );
        // argmin has its own rule for taking a move, so only the number of steps can agree.
        compare(
            &format!("a million steps on {count} cities"),
            &[
                ("search-core", &|| anneal().stats().nodes()),
                ("argmin", &|| with_argmin::anneal(black_box(&model), STEPS)),
            ],
        );
    }
}
