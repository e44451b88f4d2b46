//! The shortest tour of 16 cities, by Held and Karp's dynamic program.

use benches::timer::compare;
use search_core::{backtrack, merge};
use std::hint::black_box;

const CITIES: usize = 16;
/// The tour starts and ends in the last city.
const HOME: usize = CITIES - 1;
/// The set of all other cities.
const OTHERS: u32 = (1 << HOME) - 1;

type Distances = [[i64; CITIES]; CITIES];
/// The length of a tour, and its cities after the start.
type Tour = (i64, Vec<usize>);

/// The cities in a set, in rising order.
fn cities(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let city = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(city)
    })
}

/// A model like that of docs/questions.md. A state is the cities still to enter, and where we are.
fn by_merging(distance: &Distances) -> Tour {
    let travel = |&(left, _): &(u32, u32)| {
        let open = if left == 1 << HOME {
            left
        } else {
            left & OTHERS
        };
        cities(open).map(move |next| (left ^ 1 << next, next as u32))
    };
    let start = (OTHERS | 1 << HOME, HOME as u32);
    let model = backtrack::from_fn(start, travel, |&(left, _)| left == 0)
        .with_key(|&state| state)
        .with_weights(|&(_, at), &(_, next)| distance[at as usize][next as usize]);

    let best = merge::search(&model).lightest().so_far();
    let (solution, length) = best.expect("there is a tour").into_parts();
    let tour = solution.choices().iter().map(|&(_, at)| at as usize);
    (length, tour.collect())
}

/// `rest[left][at]` is the shortest way from `at` through the set `left` and home.
type Table = Vec<[i64; HOME]>;

/// The same, if it goes to `next` first.
fn via(distance: &Distances, rest: &Table, left: u32, at: usize, next: usize) -> i64 {
    distance[at][next] + rest[(left ^ 1 << next) as usize][next]
}

/// Visits only the members of each set, as the model does.
fn by_hand(distance: &Distances) -> Tour {
    let mut rest = vec![[0; HOME]; 1 << HOME];
    for left in 0..OTHERS {
        for at in cities(OTHERS ^ left) {
            let ways = cities(left).map(|next| via(distance, &rest, left, at, next));
            rest[left as usize][at] = ways.min().unwrap_or(distance[at][HOME]);
        }
    }
    follow(distance, &rest)
}

/// Follows the table from the start.
fn follow(distance: &Distances, rest: &Table) -> Tour {
    let (mut left, mut at) = (OTHERS, HOME);
    let (mut length, mut tour) = (0, Vec::new());
    while let Some(next) = cities(left).min_by_key(|&next| via(distance, rest, left, at, next)) {
        length += distance[at][next];
        tour.push(next);
        (left, at) = (left ^ 1 << next, next);
    }
    tour.push(HOME);
    (length + distance[at][HOME], tour)
}

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let distance = [[(); CITIES]; CITIES].map(|row| row.map(|()| random.i64(1..=1000)));
    compare(
        "the shortest tour of 16 cities",
        &[
            ("hand-written", &|| by_hand(black_box(&distance))),
            ("search-core", &|| by_merging(black_box(&distance))),
        ],
    );
}
