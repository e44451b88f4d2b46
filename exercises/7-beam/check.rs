//! The tests of exercise 7. They run on the starter and on the solution.

use super::{Journey, Ticket};
use search_core::backtrack::Branch;
use search_core::beam::Dominance;
use search_core::check::Checker;
use search_core::{backtrack, beam};

#[test]
fn short_journeys_agree_with_branch_and_bound() {
    for seed in 0..100 {
        let journey = random_journey(2 + seed as usize % 5, seed);
        if let Err(fault) = Checker::new().dominance(&journey) {
            panic!("{fault}\nin {journey:?}");
        }
        let expected = backtrack::search(&journey).best().finished().unwrap();
        let found = beam::search(&journey).best().finished().unwrap();
        assert_eq!(
            found.map(|best| *best.score()),
            expected.map(|best| *best.score()),
            "the fewest minutes for {journey:?}"
        );
    }
}

#[test]
fn thirty_stages_take_few_states() {
    let journey = random_journey(30, 7);
    let outcome = beam::search(&journey).node_limit(100_000).best();
    let best = outcome
        .finished()
        .expect("too few trips are dominated: 100,000 nodes must be enough");
    let best = best.expect("the rule discards every trip that can finish: is more money better?");
    assert_eq!(*best.score(), 2133, "the rule discards the best trip");
}

#[test]
fn a_trip_dominates_its_equal() {
    let journey = random_journey(3, 0);
    let trip = journey.root();
    assert!(
        journey.dominates(&trip, &trip),
        "of two equal trips, one can be forgotten"
    );
}

fn random_journey(length: usize, seed: u64) -> Journey {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut stages = vec![Vec::new(); length];
    for tickets in &mut stages {
        for vehicle in 0..3 {
            // A fast ticket tends to cost more.
            let price = random.u32(1..100);
            let minutes = 100 - price + random.u32(0..60);
            tickets.push(Ticket {
                vehicle,
                minutes,
                price,
            });
        }
    }
    Journey {
        stages,
        budget: 50 * length as u32,
    }
}
