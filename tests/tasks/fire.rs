use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::fire::{self, Instance};
use proptest::prelude::*;
use std::collections::HashSet;

type Place = (usize, usize);

/// Plays the minutes one by one. Returns where the person can be at each, until one is on the
/// border.
fn simulate(rows: &[Vec<char>]) -> Option<Vec<HashSet<Place>>> {
    let (height, width) = (rows.len(), rows[0].len());
    let places = |wanted: &dyn Fn(Place) -> bool| {
        (0..height)
            .cartesian_product(0..width)
            .filter(|&at| wanted(at))
            .collect::<HashSet<_>>()
    };
    let touches = |set: &HashSet<Place>, (y, x): Place| {
        rows[y][x] != '#'
            && [
                (y + 1, x),
                (y.wrapping_sub(1), x),
                (y, x + 1),
                (y, x.wrapping_sub(1)),
            ]
            .iter()
            .any(|at| set.contains(at))
    };
    let mut burning = places(&|(y, x)| rows[y][x] == 'F');
    let mut minutes = vec![places(&|(y, x)| rows[y][x] == 'J')];
    for minute in 0..height * width {
        if minutes[minute]
            .iter()
            .any(|&(y, x)| y == 0 || x == 0 || y == height - 1 || x == width - 1)
        {
            return Some(minutes);
        }
        burning = places(&|at| burning.contains(&at) || touches(&burning, at));
        minutes.push(places(&|at| {
            touches(&minutes[minute], at) && !burning.contains(&at)
        }));
        if minutes[minute + 1].is_empty() {
            break;
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_methods_agree_with_a_simulation(height in 1..21usize, width in 1..21usize, fires in 0..5usize, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rows = (0..height).map(|_| (0..width).map(|_| if random.u8(..3) == 0 { '#' } else { '.' }).collect_vec()).collect_vec();
        for symbol in std::iter::repeat_n('F', fires).chain(['J']) {
            rows[random.usize(..height)][random.usize(..width)] = symbol;
        }
        let maze = Instance::parse(&format!("{height} {width}\n{}", rows.iter().map(String::from_iter).join("\n"))).unwrap();
        let minutes = simulate(&rows);
        for options in both_methods() {
            prop_assert_eq!(fire::solve(&maze, options).finished(), Ok(minutes.as_ref().map(Vec::len)));
        }
        for options in both_methods() {
            let route = fire::route(&maze, options).finished().unwrap().unwrap_or_default();
            let route = route.iter().map(|cell| (cell.row(), cell.column())).collect_vec();
            prop_assert_eq!(route.len(), minutes.as_ref().map_or(0, Vec::len));
            prop_assert!(route.iter().zip(minutes.iter().flatten()).all(|(at, safe)| safe.contains(at)));
            prop_assert!(route.iter().tuple_windows().all(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1));
            prop_assert!(route.last().is_none_or(|&(y, x)| y == 0 || x == 0 || y == height - 1 || x == width - 1));
        }
    }
}
