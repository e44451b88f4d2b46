//! The model and its parts against brute force.

use super::cities::{Cities, Metric};
use super::model::Salesperson;
use super::tour::Tour;
use super::{nearest, read};
use itertools::Itertools;
use search_core::check::Checker;
use search_core::local::{self, Local, Random};

const METRICS: [Metric; 5] = [
    Metric::Rounded,
    Metric::Ceiling,
    Metric::Att,
    Metric::Globe,
    Metric::Matrix,
];

/// With a small `side`, many cities share a point or a distance.
fn random_cities(count: usize, metric: Metric, side: i32, seed: u64) -> Cities {
    let mut random = fastrand::Rng::with_seed(seed);
    if metric != Metric::Matrix {
        let point = |_| [(); 2].map(|()| f64::from(random.i32(-side..=side)));
        return Cities::at((0..count).map(point).collect(), metric);
    }
    let mut matrix = vec![0; count * count];
    for from in 0..count {
        for to in 0..=from {
            matrix[from * count + to] = random.i32(0..=side) as u32;
            matrix[to * count + from] = matrix[from * count + to];
        }
    }
    Cities::with_matrix(matrix, Vec::new())
}

fn length(cities: &Cities, order: &[usize]) -> i64 {
    let leg = |index: usize| cities.distance(order[index], order[(index + 1) % order.len()]);
    (0..order.len()).map(leg).sum()
}

#[test]
fn distances_are_rounded_as_in_tsplib() {
    let distance = |metric, from, to| Cities::at(vec![from, to], metric).distance(0, 1);
    for (to, rounded, ceiling, att) in [
        ([1.0, 1.0], 1, 2, 1),
        ([1.5, 2.0], 3, 3, 1),
        ([30.0, 10.0], 32, 32, 10),
        ([30.0, 40.0], 50, 50, 16),
    ] {
        assert_eq!(distance(Metric::Rounded, [0.0; 2], to), rounded);
        assert_eq!(distance(Metric::Ceiling, [0.0; 2], to), ceiling);
        assert_eq!(distance(Metric::Att, [0.0; 2], to), att);
    }
    // A degree is 111.3 km, and half as much along the 60th parallel.
    assert_eq!(distance(Metric::Globe, [0.0, -0.30], [0.0, 0.30]), 112);
    assert_eq!(distance(Metric::Globe, [60.0, 179.30], [60.0, -179.30]), 56);
    assert_eq!(distance(Metric::Globe, [10.50, 7.0], [11.50, 7.0]), 112);
}

#[test]
fn the_nearest_cities_are_those_of_brute_force() {
    for (metric, side) in METRICS.into_iter().cartesian_product([0, 3, 180]) {
        let cities = random_cities(150, metric, side, 1);
        let lists = nearest::lists(&cities, 7);
        assert_eq!(lists.len(), 150 * 7);
        for (city, list) in lists.chunks(7).enumerate() {
            assert!(list.iter().all_unique() && !list.contains(&(city as u32)));
            let found = list
                .iter()
                .map(|&near| cities.distance(city, near as usize));
            let others = (0..150).filter(|&other| other != city);
            let all = others.map(|other| cities.distance(city, other));
            assert!(found.eq(all.sorted().take(7)), "{metric:?} {side} {city}");
        }
    }
}

#[test]
fn every_move_leaves_a_tour_and_tells_its_change() {
    for (metric, count) in METRICS.into_iter().cartesian_product([4, 5, 6, 7, 12, 41]) {
        let model = Salesperson::new(random_cities(count, metric, 80, count as u64));
        let mut random = Random::new(1);
        let mut tour = model.start(&mut random);
        let mut moves = 0;
        for _ in 0..500 {
            let Some(proposed) = model.propose(&tour, &mut random) else {
                continue;
            };
            let expected = model.score(&tour) + model.change(&tour, &proposed).unwrap() as i64;
            model.apply(&mut tour, &proposed);
            let order = tour.starting_at(0).collect_vec();
            assert!(order.iter().copied().sorted().eq(0..count));
            assert_eq!(length(&model.cities, &order), expected, "{proposed:?}");
            moves += 1;
        }
        assert!(moves > 40, "{moves} moves with {count} cities");
    }
}

#[test]
fn annealing_finds_the_best_tour_of_a_few_cities() {
    for (metric, count) in METRICS.into_iter().cartesian_product(2..=8) {
        let model = Salesperson::new(random_cities(count, metric, 80, count as u64));
        let orders = (1..count).permutations(count - 1);
        let least = orders
            .map(|order| length(&model.cities, &[order, vec![0]].concat()))
            .min();
        let best = local::search(&model).steps(20_000).anneal().so_far();
        assert_eq!(Some(*best.score()), least, "{metric:?} {count}");
    }
}

#[test]
fn all_nine_forms_give_the_same_matrix() {
    for (form, numbers) in [
        ("FULL_MATRIX", "0 12 13 14 12 0 23 24 13 23 0 34 14 24 34 0"),
        ("UPPER_ROW", "12 13 14\n23 24\n34"),
        ("LOWER_ROW", "12\n13 23\n14 24 34"),
        ("UPPER_DIAG_ROW", "0 12 13 14 0\n23 24 0 34 0"),
        ("LOWER_DIAG_ROW", "0 12 0 13 23 0 14 24 34 0"),
        ("UPPER_COL", "12 13 23 14 24 34"),
        ("LOWER_COL", "12 13 14 23 24 34"),
        ("UPPER_DIAG_COL", "0 12 0 13 23 0 14 24 34 0"),
        ("LOWER_DIAG_COL", "0 12 13 14 0 23 24 0 34 0"),
    ] {
        let head = "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT:";
        let cities =
            read::cities(&format!("{head} {form}\nEDGE_WEIGHT_SECTION\n{numbers}")).unwrap();
        for (low, high) in [(1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)] {
            let expected = (10 * low + high) as i64;
            assert_eq!(cities.distance(low - 1, high - 1), expected, "{form}");
            assert_eq!(cities.distance(high - 1, low - 1), expected, "{form}");
        }
    }
}

#[test]
fn a_tour_is_drawn_if_it_has_points() {
    let draw = |cities| Salesperson::new(cities).draw_state(&Tour::new(vec![0, 1, 2]));
    let corner = draw(Cities::at(
        vec![[0.0, 0.0], [0.0, 2.0], [24.0, 0.0]],
        Metric::Rounded,
    ));
    let rows = corner.lines().collect_vec();
    assert_eq!(rows.len(), 3);
    assert_eq!(rows[0].trim_end(), format!("o{}", ".".repeat(11)));
    assert_eq!(rows[2], format!("o{}o", ".".repeat(47)));
    assert_eq!(draw(Cities::at(vec![[5.0; 2]; 3], Metric::Rounded)), "o");
    assert_eq!(draw(random_cities(3, Metric::Matrix, 9, 1)), "");
}

#[test]
fn the_model_keeps_its_promises() {
    for metric in METRICS {
        let model = Salesperson::new(random_cities(9, metric, 80, 1));
        Checker::new().local(&model).unwrap();
    }
}
