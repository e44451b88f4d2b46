//! The model, and each of its three rules, against brute force.

use super::film::Film;
use super::model::Shoot;
use super::solve::solve;
use itertools::Itertools;
use search_core::Stop;
use search_core::backtrack::Branch;
use search_core::beam;
use search_core::check::Checker;
use std::time::Duration;

/// Each scene's cast and days, and each actor's fee.
struct Input(Vec<(u64, u64)>, Vec<u64>);

impl Input {
    fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let fees = (0..random.usize(2..=5))
            .map(|_| random.u64(1..20))
            .collect_vec();
        let scenes = 0..random.usize(1..=6);
        let script = scenes.map(|_| (random.u64(..1 << fees.len()), random.u64(1..6)));
        Self(script.collect(), fees)
    }

    fn film(&self) -> Film {
        Film::new(&self.0, &self.1)
    }

    fn pay(&self, order: &[usize]) -> u64 {
        let mut pay = 0;
        for (actor, fee) in self.1.iter().enumerate() {
            let plays = |&scene: &usize| self.0[scene].0 >> actor & 1 == 1;
            if let Some(first) = order.iter().position(plays) {
                let stay = &order[first..=order.iter().rposition(plays).unwrap()];
                pay += fee * stay.iter().map(|&scene| self.0[scene].1).sum::<u64>();
            }
        }
        pay
    }

    fn least_pay(&self) -> u64 {
        let orders = (0..self.0.len()).permutations(self.0.len());
        orders.map(|order| self.pay(&order)).min().unwrap()
    }
}

fn parts(film: &Film, order: &[usize]) -> Vec<usize> {
    let parts = order.iter().map(|&scene| film.scenes[scene].parts.clone());
    parts.concat()
}

/// Asserts that some best order has only steps that `allows`. Returns how many orders have others.
fn orders_ruled_out(allows: fn(&Film, &Shoot, usize) -> bool) -> usize {
    let mut ruled_out = 0;
    for seed in 0..200 {
        let input = Input::random(seed);
        let film = input.film();
        let mut least = u64::MAX;
        for order in (0..film.scenes.len()).permutations(film.scenes.len()) {
            let step =
                |shoot, &scene| allows(&film, &shoot, scene).then(|| film.child(&shoot, scene));
            match order.iter().try_fold(film.root(), step) {
                Some(_) => least = least.min(input.pay(&parts(&film, &order))),
                None => ruled_out += 1,
            }
        }
        assert_eq!(least, input.least_pay(), "seed {seed}");
    }
    ruled_out
}

#[test]
fn scenes_with_one_cast_may_be_joined() {
    orders_ruled_out(|_, _, _| true);
    let film = Film::new(&[(0b01, 2), (0b11, 1), (0b01, 3)], &[1, 1]);
    assert_eq!(film.scenes[0].parts, [0, 2]);
    assert_eq!(film.scenes[0].days, 5);
}

#[test]
fn a_free_scene_may_be_shot_at_once() {
    let ruled_out = orders_ruled_out(|film, shoot, scene| {
        film.free_scene(shoot).is_none_or(|free| free == scene)
    });
    assert!(ruled_out > 0);
}

#[test]
fn a_scene_may_wait_for_one_that_contains_it() {
    assert!(orders_ruled_out(|film, shoot, scene| !film.should_wait(shoot, scene)) > 0);
}

#[test]
fn the_best_order_is_that_of_brute_force() {
    for seed in 0..400 {
        let input = Input::random(seed);
        let film = input.film();
        let best = beam::search(&film).best().finished().unwrap().unwrap();
        let order = parts(&film, best.solution().choices());
        assert!(order.iter().copied().sorted().eq(0..input.0.len()));
        assert_eq!(*best.score(), input.least_pay(), "seed {seed}");
        assert_eq!(*best.score(), input.pay(&order), "seed {seed}");
    }
}

#[test]
fn a_film_too_large_to_prove_gets_an_order_and_a_bound() {
    let mut random = fastrand::Rng::with_seed(1);
    let script = (0..50).map(|_| (random.u64(..1 << 30) & random.u64(..), random.u64(1..6)));
    let input = Input(script.collect(), (1..=30).collect());
    let film = input.film();

    let answer = solve(&film, Some(Duration::from_secs(1)));
    assert_eq!(answer.stop, Some(Stop::TimeLimit));
    let (pay, scenes) = answer.best.unwrap();
    let order = parts(&film, &scenes);
    assert!(order.iter().copied().sorted().eq(0..50));
    assert_eq!(pay, input.pay(&order));
    let without_waiting = film.scenes.iter().map(|scene| scene.pay).sum();
    assert!((without_waiting..pay).contains(&answer.bound));
}

#[test]
fn the_model_keeps_its_promises() {
    for seed in 0..30 {
        let report = Checker::new().dominance(&Input::random(seed).film());
        assert!(report.unwrap().is_complete());
    }
}
