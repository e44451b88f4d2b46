//! The tests of exercise 10. They run on the starter and on the solution.

use super::blocks;
use itertools::Itertools;
use search_core::backtrack;

#[test]
fn every_solution_is_a_row_that_keeps_the_rule() {
    let problem = blocks(7).unwrap_or_else(|error| panic!("{error}"));
    for solution in backtrack::search(&problem).solutions().take(100) {
        let mut row = [0; 14];
        for pair in problem.options(&solution.unwrap()) {
            assert!(pair.left.max(pair.right) < 14, "{pair:?} leaves the row");
            row[pair.left] = pair.number;
            row[pair.right] = pair.number;
        }
        for number in 1..=7 {
            let places = Vec::from_iter(row.iter().positions(|&block| block == number));
            assert_eq!(places.len(), 2, "the blocks with a {number} in {row:?}");
            let between = places[1] - places[0] - 1;
            assert_eq!(
                between, number,
                "the blocks between the {number}s in {row:?}"
            );
        }
    }
}

#[test]
fn no_row_is_missing_and_none_counts_twice() {
    for (n, rows) in [(3, 2), (4, 2), (5, 0), (6, 0), (7, 52), (8, 300)] {
        let problem = blocks(n).unwrap_or_else(|error| panic!("{error}"));
        let count = backtrack::search(&problem).count().finished().unwrap();
        assert_eq!(count, rows, "the number of rows for n = {n}");
    }
}
