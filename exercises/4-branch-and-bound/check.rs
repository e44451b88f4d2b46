//! The tests of exercise 4. They run on the starter and on the solution.

use super::{Item, Knapsack};
use search_core::backtrack;
use search_core::check::Checker;

#[test]
fn the_bound_is_valid() {
    for seed in 0..100 {
        let knapsack = random_knapsack(2 + seed as usize % 7, seed);
        match Checker::new().optimize(&knapsack) {
            Ok(coverage) => assert!(coverage.is_complete()),
            Err(fault) => panic!("{fault}\nin {knapsack:?}"),
        }
    }
}

#[test]
fn sixty_items_take_few_nodes() {
    for seed in 0..5 {
        let knapsack = random_knapsack(60, seed);
        let outcome = backtrack::search(&knapsack).node_limit(20_000).best();
        let best = outcome
            .finished()
            .expect("the bound is too loose: 20,000 nodes must be enough");
        assert_eq!(
            *best.unwrap().score(),
            most_value(&knapsack),
            "the bound is invalid"
        );
    }
}

fn random_knapsack(count: usize, seed: u64) -> Knapsack {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut items = Vec::new();
    for _ in 0..count {
        items.push(Item {
            value: random.u32(1..50),
            weight: random.u32(1..30),
        });
    }
    items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
    let capacity = items.iter().map(|item| item.weight).sum::<u32>() / 2;
    Knapsack { items, capacity }
}

/// The answer by another method: a table of the most value for each amount of room.
fn most_value(knapsack: &Knapsack) -> u32 {
    let capacity = knapsack.capacity as usize;
    let mut most = vec![0; capacity + 1];
    for item in &knapsack.items {
        let weight = item.weight as usize;
        for room in (weight..=capacity).rev() {
            most[room] = most[room].max(most[room - weight] + item.value);
        }
    }
    most[capacity]
}
