//! The tests of exercise 3. They run on the starter and on the solution.

use super::{Jugs, Water};
use itertools::iproduct;
use search_core::bfs::{self, Bfs};

#[test]
fn jugs_of_three_and_five_measure_four_in_six_steps() {
    let jugs = Jugs {
        left_size: 3,
        right_size: 5,
    };
    let search = bfs::search(&jugs).node_limit(1000);
    assert_eq!(
        search.distance_to(|water| water.right == 4).finished(),
        Ok(Some(6)),
        "the steps to 4 litres in the larger of {jugs:?}"
    );
}

#[test]
fn even_jugs_reach_only_even_amounts() {
    let jugs = Jugs {
        left_size: 2,
        right_size: 6,
    };
    let steps_to = |litres| {
        let search = bfs::search(&jugs).node_limit(1000);
        search.distance_to(|water| water.right == litres).finished()
    };
    assert_eq!(
        steps_to(4),
        Ok(Some(2)),
        "the steps to 4 litres with {jugs:?}"
    );
    assert_eq!(steps_to(3), Ok(None), "{jugs:?} cannot measure 3 litres");
}

#[test]
fn the_neighbors_are_exactly_the_legal_steps() {
    for (left_size, right_size) in iproduct!(1..=5, 1..=5) {
        let jugs = Jugs {
            left_size,
            right_size,
        };
        let amounts = iproduct!(0..=left_size, 0..=right_size);
        let all: Vec<_> = amounts.map(|(left, right)| Water { left, right }).collect();
        for from in &all {
            let neighbors: Vec<_> = jugs.neighbors(from).collect();
            for to in &neighbors {
                assert!(all.contains(to), "{to:?} does not fit in {jugs:?}");
            }
            for to in all.iter().filter(|&to| to != from) {
                let is_listed = neighbors.contains(to);
                if is_step(&jugs, from, to) {
                    assert!(
                        is_listed,
                        "{jugs:?}: the step from {from:?} to {to:?} is missing"
                    );
                } else {
                    assert!(
                        !is_listed,
                        "{jugs:?}: no step leads from {from:?} to {to:?}"
                    );
                }
            }
        }
    }
}

fn is_step(jugs: &Jugs, from: &Water, to: &Water) -> bool {
    let left_is_empty_or_full = to.left == 0 || to.left == jugs.left_size;
    let right_is_empty_or_full = to.right == 0 || to.right == jugs.right_size;
    if from.right == to.right {
        return left_is_empty_or_full;
    }
    if from.left == to.left {
        return right_is_empty_or_full;
    }
    let keeps_all_water = from.left + from.right == to.left + to.right;
    keeps_all_water && (left_is_empty_or_full || right_is_empty_or_full)
}
