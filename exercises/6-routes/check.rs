//! The tests of exercise 6. They run on the starter and on the solution.

use super::{Cell, Field};
use itertools::iproduct;
use search_core::check::Checker;
use search_core::shortest;

#[test]
fn small_fields_agree_with_brute_force() {
    for seed in 0..40 {
        let field = random_field(5, seed);
        let is_goal = |cell: &Cell| *cell == field.goal;
        let cost = shortest::search(&field).cost_to(is_goal).finished();
        assert_eq!(
            cost,
            Ok(Some(least_cost(&field))),
            "the steps are wrong in {field:?}"
        );

        if let Err(fault) = Checker::new().heuristic(&field, |cell| field.estimate(cell), is_goal) {
            panic!("{fault}\nin {field:?}");
        }
    }
}

#[test]
fn the_estimate_saves_two_thirds_of_the_nodes() {
    let mut dijkstra_nodes = 0;
    let mut astar_nodes = 0;
    for seed in 0..10 {
        let field = random_field(60, seed);
        let is_goal = |cell: &Cell| *cell == field.goal;
        let dijkstra = shortest::search(&field).cost_to(is_goal);
        let astar = shortest::search(&field)
            .heuristic(|cell| field.estimate(cell))
            .cost_to(is_goal);
        dijkstra_nodes += dijkstra.stats().nodes();
        astar_nodes += astar.stats().nodes();
        let least = dijkstra.finished().unwrap();
        assert!(least.is_some(), "there is no route: write `steps` first");
        assert_eq!(astar.finished(), Ok(least), "the estimate is too high");
    }
    assert!(
        3 * astar_nodes < dijkstra_nodes,
        "the estimate is too low: A* visits {astar_nodes} nodes, and Dijkstra {dijkstra_nodes}"
    );
}

fn random_field(size: usize, seed: u64) -> Field {
    let mut random = fastrand::Rng::with_seed(seed);
    let least_toll = random.usize(5..10);
    let mut tolls = vec![Vec::new(); size];
    for row in &mut tolls {
        row.extend((0..size).map(|_| least_toll + random.usize(0..4)));
    }
    let mut random_cell = || Cell {
        row: random.usize(0..size),
        column: random.usize(0..size),
    };
    Field {
        tolls,
        least_toll,
        start: random_cell(),
        goal: random_cell(),
    }
}

/// The answer by another method: improve every cell from every other, again and again.
fn least_cost(field: &Field) -> usize {
    let size = field.tolls.len();
    let mut costs = vec![vec![1_000_000; size]; size];
    costs[field.start.row][field.start.column] = 0;
    for _ in 0..size * size {
        for (row, column) in iproduct!(0..size, 0..size) {
            for before in field.around(&Cell { row, column }) {
                let cost = costs[before.row][before.column] + field.tolls[row][column];
                costs[row][column] = costs[row][column].min(cost);
            }
        }
    }
    costs[field.goal.row][field.goal.column]
}
