//! The model against brute force. The travel times are random, so detours are often quicker.

use super::places::{Places, Window};
use itertools::Itertools;
use search_core::beam;
use search_core::check::Checker;
use search_core::subset::WideSet;

fn random_input(seed: u64) -> (Vec<Vec<u32>>, Vec<Window>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let count = random.usize(2..=7);
    let mut row = |_| (0..count).map(|_| random.u32(0..6).pow(2)).collect();
    let travel = (0..count).map(&mut row).collect();
    let mut window = |place| {
        let opens = random.u32(0..40);
        let closes = opens + random.u32(0..50) + if place == 0 { 30 } else { 0 };
        Window { opens, closes }
    };
    (travel, (0..count).map(&mut window).collect())
}

/// The travel time of a tour from place 0, unless it is late somewhere.
fn drive(travel: &[Vec<u32>], windows: &[Window], tour: &[usize]) -> Option<u32> {
    let (mut at, mut time, mut total) = (0, 0, 0);
    for &next in tour {
        total += travel[at][next];
        time = windows[next].opens.max(time + travel[at][next]);
        if time > windows[next].closes {
            return None;
        }
        at = next;
    }
    Some(total)
}

#[test]
fn the_best_tour_is_that_of_brute_force() {
    let mut possible = 0;
    for seed in 0..600 {
        let (travel, windows) = random_input(seed);
        let orders = (1..windows.len()).permutations(windows.len() - 1);
        let tours = orders.map(|order| [order, vec![0]].concat());
        let least = tours
            .filter_map(|tour| drive(&travel, &windows, &tour))
            .min();

        let places = Places::<u128>::new(travel.clone(), windows.clone());
        let best = beam::search(&places).best().finished().unwrap();
        assert_eq!(
            best.as_ref().map(|best| *best.score()),
            least,
            "seed {seed}"
        );
        if let Some(best) = best {
            let tour = best.solution().choices();
            assert!(tour.iter().copied().sorted().eq(0..windows.len()));
            assert_eq!(tour.last(), Some(&0));
            assert_eq!(drive(&travel, &windows, tour), least);
            possible += 1;
        }
    }
    assert!((200..580).contains(&possible), "{possible} have a tour");
}

#[test]
fn the_model_keeps_its_promises() {
    for seed in 0..30 {
        let (travel, windows) = random_input(seed);
        let report = Checker::new().dominance(&Places::<WideSet>::new(travel, windows));
        assert!(report.unwrap().is_complete());
    }
}
