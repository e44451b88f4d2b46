//! The tests of exercise 5. They run on the starter and on the solution.

use super::Hall;
use itertools::iproduct;
use search_core::check::Checker;
use search_core::{backtrack, merge};

#[test]
fn small_halls_agree_with_backtracking() {
    for (rows, columns) in iproduct!(1..=4, 1..=4) {
        let hall = Hall { rows, columns };
        if let Err(fault) = Checker::new().merge(&hall) {
            panic!("{fault}\nin {hall:?}");
        }
        let one_by_one = backtrack::search(&hall).count().finished().unwrap();
        let merged = merge::search(&hall).count().finished().unwrap();
        assert_eq!(merged, u128::from(one_by_one), "the count for {hall:?}");
    }
}

#[test]
fn a_hall_of_64_seats_takes_few_states() {
    let hall = Hall {
        rows: 8,
        columns: 8,
    };
    let outcome = merge::search(&hall).node_limit(10_000).count();
    let count = outcome
        .finished()
        .expect("the key holds too much: 10,000 states must be enough");
    assert_eq!(count, 660_647_962_955, "the key holds too little");
}
