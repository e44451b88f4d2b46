//! The tests of exercise 8. They run on the starter and on the solution.

use super::Map;
use search_core::check::Checker;
use search_core::{backtrack, beam};

#[test]
fn step_1_choices_and_child_agree_with_brute_force() {
    for seed in 0..20 {
        let map = random_map(3, 3, seed);
        let mut found = Vec::new();
        for solution in backtrack::search(&map).node_limit(10_000).solutions() {
            found.push(solution.expect("the tree must end").state().cut_edges);
        }
        found.sort_unstable();
        let expected = cut_edges_of_every_plan(&map);
        assert_eq!(
            found.len(),
            expected.len(),
            "the number of plans is wrong. Is unit 0 always in district 0, and is no district too full? {map:?}"
        );
        assert_eq!(found, expected, "the cut edges of each plan of {map:?}");
    }
}

#[test]
fn step_2_the_bound_is_valid_and_prunes() {
    for seed in 0..20 {
        let map = random_map(3, 3, seed);
        if let Err(fault) = Checker::new().optimize(&map) {
            panic!("{fault}\nin {map:?}");
        }
    }
    let map = random_map(6, 4, 1);
    let outcome = backtrack::search(&map).node_limit(50_000).best();
    let best = outcome
        .finished()
        .expect("the bound is too loose: 50,000 nodes must be enough");
    assert_eq!(
        best.map(|best| *best.score()),
        Some(6),
        "the fewest cut edges: finish step 1 first"
    );
}

#[test]
fn step_3_the_key_is_valid_and_merges() {
    for seed in 0..20 {
        let map = random_map(4, 3, seed);
        if let Err(fault) = Checker::new().dominance(&map) {
            panic!("{fault}\nin {map:?}");
        }
    }
    let map = random_map(14, 7, 1);
    let outcome = beam::search(&map).node_limit(300_000).best();
    let best = outcome
        .finished()
        .expect("the key holds too much: 300,000 nodes must be enough");
    assert_eq!(
        best.map(|best| *best.score()),
        Some(10),
        "the fewest cut edges: finish steps 1 and 2 first"
    );
}

/// A grid with some diagonal borders, numbered row by row.
fn random_map(rows: usize, columns: usize, seed: u64) -> Map {
    let mut random = fastrand::Rng::with_seed(seed);
    let units = rows * columns;
    let mut neighbors = vec![Vec::new(); units];
    for unit in 0..units {
        let has_left = unit % columns > 0;
        let has_above = unit / columns > 0;
        let mut earlier = Vec::new();
        if has_left {
            earlier.push(unit - 1);
        }
        if has_above {
            earlier.push(unit - columns);
        }
        if has_left && has_above && random.bool() {
            earlier.push(unit - columns - 1);
        }
        for other in earlier {
            neighbors[unit].push(other);
            neighbors[other].push(unit);
        }
    }
    let people: Vec<_> = (0..units).map(|_| random.u32(1..=3)).collect();
    let most_people = people.iter().sum::<u32>() / 2 + 1;
    Map {
        people,
        neighbors,
        most_people,
    }
}

/// Tries every subset of the units, without unit 0, as district 1. The result is sorted.
fn cut_edges_of_every_plan(map: &Map) -> Vec<u32> {
    let units = map.people.len();
    let mut all = Vec::new();
    for set in (0..1usize << units).step_by(2) {
        let district = |unit: usize| (set >> unit) & 1;
        let mut people = [0, 0];
        let mut boundary = 0;
        for unit in 0..units {
            people[district(unit)] += map.people[unit];
            boundary += map.neighbors[unit]
                .iter()
                .filter(|&&other| district(other) != district(unit))
                .count();
        }
        if people[0].max(people[1]) <= map.most_people {
            all.push(boundary as u32 / 2);
        }
    }
    all.sort_unstable();
    all
}
