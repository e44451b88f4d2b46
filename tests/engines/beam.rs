//! The beam and the checker of dominance, on jobs with release times, against all their orders.

use crate::common::seeded;
use itertools::Itertools;
use proptest::prelude::*;
use search_core::backtrack::{self, Branch, Optimize};
use search_core::beam::{self, Dominance};
use search_core::check::{Checker, FaultKind};
use search_core::subset::BitSet;
use search_core::{Direction, Discard, Event, Stop};
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug)]
struct Job {
    release: i32,
    hours: i32,
    deadline: i32,
}

/// The least sum of finishing times within the deadlines; when maximising, its negative.
#[derive(Clone, Debug)]
struct Jobs {
    jobs: Vec<Job>,
    sign: i32,
    has_bound: bool,
    forgets_the_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Schedule {
    left: u16,
    time: i32,
    cost: i32,
}

impl Branch for Jobs {
    type State = Schedule;
    type Choice = usize;

    fn root(&self) -> Schedule {
        Schedule {
            left: u16::full(self.jobs.len()),
            time: 0,
            cost: 0,
        }
    }
    fn choices(&self, &schedule: &Schedule) -> impl Iterator<Item = usize> + use<'_> {
        let is_in_time =
            move |&job: &usize| self.child(&schedule, job).time <= self.jobs[job].deadline;
        schedule.left.into_items().filter(is_in_time)
    }
    fn child(&self, schedule: &Schedule, job: usize) -> Schedule {
        let time = schedule.time.max(self.jobs[job].release) + self.jobs[job].hours;
        Schedule {
            left: schedule.left & !(1 << job),
            time,
            cost: schedule.cost + time,
        }
    }
    fn is_solution(&self, schedule: &Schedule) -> bool {
        schedule.left == 0
    }
}

impl Optimize for Jobs {
    type Score = i32;

    fn direction(&self) -> Direction {
        if self.sign > 0 {
            Direction::Minimize
        } else {
            Direction::Maximize
        }
    }
    fn score(&self, schedule: &Schedule) -> i32 {
        self.sign * schedule.cost
    }
    fn bound(&self, schedule: &Schedule) -> Option<i32> {
        let at_once = schedule
            .left
            .into_items()
            .map(|job| self.child(schedule, job).time);
        self.has_bound
            .then(|| self.sign * (schedule.cost + at_once.sum::<i32>()))
    }
}

impl Dominance for Jobs {
    type Key = u16;

    fn key(&self, schedule: &Schedule) -> u16 {
        schedule.left
    }
    fn dominates(&self, a: &Schedule, b: &Schedule) -> bool {
        a.cost <= b.cost && (a.time <= b.time || self.forgets_the_time)
    }
}

impl Jobs {
    fn random(count: usize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut job = |_| {
            let release = random.i32(0..20);
            Job {
                release,
                hours: random.i32(1..6),
                deadline: release + random.i32(5..45),
            }
        };
        let jobs = (0..count).map(&mut job).collect();
        let sign = if random.bool() { 1 } else { -1 };
        Self {
            jobs,
            sign,
            has_bound: random.u8(0..4) > 0,
            forgets_the_time: false,
        }
    }

    /// The cost of an order, if it keeps the deadlines.
    fn cost(&self, order: &[usize]) -> Option<i32> {
        let (mut now, mut cost) = (0, 0);
        for job in order.iter().map(|&job| self.jobs[job]) {
            now = job.hours + now.max(job.release);
            cost += now;
            if now > job.deadline {
                return None;
            }
        }
        order
            .iter()
            .copied()
            .sorted()
            .eq(0..self.jobs.len())
            .then_some(cost)
    }

    fn orders(&self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.jobs.len())
            .permutations(self.jobs.len())
            .filter(|order| self.cost(order).is_some())
    }

    fn least_cost(&self) -> Option<i32> {
        self.orders().filter_map(|order| self.cost(&order)).min()
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_beam_proves_the_optimum(count in 0..8usize, seed: u64) {
        let model = Jobs::random(count, seed);
        let least = model.least_cost();
        let best = beam::search(&model).best().finished().unwrap();
        prop_assert_eq!(best.as_ref().map(|best| model.sign * best.score()), least);
        prop_assert_eq!(best.as_ref().and_then(|best| model.cost(best.solution().choices())), least);
        prop_assert_eq!(beam::search(&model).best().finished().unwrap(), best);
        prop_assert_eq!(beam::textbook::best(&model).map(|best| model.sign * best.score()), least);
    }

    #[test]
    fn a_stopped_or_narrow_beam_brackets_the_optimum(count in 1..7usize, seed: u64) {
        let model = Jobs::random(count, seed);
        let least = model.least_cost();
        let nodes = beam::search(&model).best().stats().nodes();
        let stopped = (0..=nodes).map(|limit| beam::search(&model).node_limit(limit).optimize().run());
        let narrow = (1..8).map(|width| beam::search(&model).fixed_width(width).optimize().run());
        for outcome in stopped.chain(narrow) {
            let (found, stop, _) = outcome.into_parts();
            let cost = found.best().map(|best| model.cost(best.solution().choices()).unwrap());
            prop_assert_eq!(found.best().map(|best| model.sign * best.score()), cost);
            prop_assert!(stop.is_some() || cost == least);
            if let Some(least) = least && model.has_bound {
                prop_assert!(model.sign * found.bound().unwrap() <= least);
            }
        }
    }

    #[test]
    fn the_beam_takes_a_head_start_and_tells_of_each_best(count in 1..7usize, seed: u64) {
        let model = Jobs::random(count, seed);
        let Some(known) = model.orders().last() else { return Ok(()) };
        let (known_cost, least) = (model.cost(&known).unwrap(), model.least_cost().unwrap());
        let stopped = beam::search(&model).node_limit(0).optimize().start_from(known.clone()).run();
        prop_assert_eq!(stopped.so_far().into_best().unwrap().into_parts().0.into_parts().1, known.clone());

        let mut heard = vec![known_cost];
        let outcome = beam::search(&model).optimize().start_from(known).on_new_best(|solution, _| {
            heard.push(model.cost(solution.choices()).unwrap());
            ControlFlow::Continue(())
        }).run();
        prop_assert_eq!(outcome.finished().unwrap().bound().copied(), Some(model.sign * least));
        prop_assert!(heard.is_sorted_by(|a, b| a > b) && heard.ends_with(&[least]));

        let beaten = beam::search(&model).optimize().beat(model.sign * known_cost).run().finished().unwrap();
        prop_assert_eq!(beaten.best().map(|best| model.sign * best.score()), (least < known_cost).then_some(least));
        let first = beam::search(&model).optimize().on_new_best(|_, _| ControlFlow::Break(())).run();
        prop_assert_eq!(first.stop(), Some(Stop::Cancelled));
    }
}

/// The greedy first step is a trap.
fn trap() -> impl Dominance<Score = u32> {
    let children = |&at: &u32| match at {
        0 => vec![1, 2, 2],
        1 => vec![9],
        2 => vec![3],
        _ => vec![],
    };
    backtrack::from_fn(0, children, |&at| at > 2)
        .minimize(|&at| at)
        .with_bound(|&at| at)
        .with_dominance_key(|&at| at)
}

#[test]
fn a_fixed_width_passes_for_a_proof_only_if_it_is_one() {
    let narrow = beam::search(&trap()).fixed_width(1).optimize().run();
    assert_eq!(narrow.stop(), Some(Stop::BeamWidth));
    let found = narrow.so_far();
    assert_eq!(
        (found.bound(), found.best().map(|best| best.score())),
        (Some(&2), Some(&9))
    );
    let wide = beam::search(&trap()).fixed_width(2).best().finished();
    assert_eq!(*wide.unwrap().unwrap().score(), 3);
}

#[test]
fn the_observer_hears_of_passes_and_of_why_states_are_discarded() {
    let (mut widths, mut reasons) = (Vec::new(), Vec::new());
    let mut listen = |event: Event| match event {
        Event::Pass { width, .. } => widths.push(width),
        Event::Discarded { reason, .. } => reasons.push(reason),
        _ => {}
    };
    assert_eq!(
        beam::search(&trap()).observer(&mut listen).best().stop(),
        None
    );
    assert_eq!(widths, [1, 16]);
    assert!(
        [Discard::Dropped, Discard::Dominated, Discard::Pruned]
            .iter()
            .all(|reason| reasons.contains(reason))
    );
}

#[test]
fn the_checker_shows_the_two_states_on_which_a_rule_fails() {
    let checker = Checker::new().budget(5000);
    let mut caught = 0;
    for seed in 0..12 {
        let sound = Jobs::random(6, seed);
        assert!(checker.dominance(&sound).unwrap().is_complete());
        let flawed = Jobs {
            forgets_the_time: true,
            ..sound
        };
        if let Err(fault) = checker.dominance(&flawed) {
            assert_eq!(fault.kind(), FaultKind::Dominance);
            assert_eq!(
                fault.to_string().matches("Schedule {").count(),
                2,
                "{fault}"
            );
            caught += 1;
        }
    }
    assert!(caught >= 5, "{caught}");
}

#[test]
fn the_checker_samples_a_rule_near_the_leaves_of_a_large_tree() {
    // After 30 free choices, the more expensive of two steps leads to the cheaper end.
    let children = |&(depth, cost): &(u32, u32)| match depth {
        0..30 => vec![(depth + 1, 0); 2],
        30 => vec![(31, 1), (31, 2)],
        31 => vec![(32, 5 - cost)],
        _ => vec![],
    };
    let model = || backtrack::from_fn((0, 0), children, |at| at.0 == 32).minimize(|at| at.1);
    let checker = Checker::new().budget(500);
    let fault = checker
        .dominance(&model().with_dominance_key(|_| ()))
        .unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Dominance);
    let sound = checker.dominance(&model().with_dominance_key(|at| at.1));
    assert!(!sound.unwrap().is_complete());
}

#[test]
fn of_equal_bounds_the_beam_keeps_the_lowest_rank() {
    for favourite in 1..=20 {
        let children = |&at: &i64| match at {
            0 => 1..21,
            1..21 => at + 100..at + 101,
            _ => 0..0,
        };
        let model = backtrack::from_fn(0, children, |&at| at > 100)
            .minimize(|&at| at)
            .with_dominance_key(|&at| at)
            .with_rank(|&at| (at - favourite).abs());
        let greedy = beam::search(&model).fixed_width(1).best().so_far();
        assert_eq!(*greedy.unwrap().score(), favourite + 100);
    }
}

#[test]
fn keys_whose_hashes_collide_stay_apart() {
    #[derive(PartialEq, Eq)]
    struct Colliding(u32);

    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }

    // The worst child of the root leads to the best solution.
    for order in [[1, 2, 3], [3, 2, 1]] {
        let children = |&at: &u32| match at {
            0 => order.to_vec(),
            1..=3 => vec![20 - at],
            _ => vec![],
        };
        let model = backtrack::from_fn(0, children, |&at| at > 3)
            .minimize(|&at| at)
            .with_dominance_key(|&at| Colliding(at));
        let best = beam::search(&model).best().finished().unwrap();
        assert_eq!(*best.unwrap().score(), 17);
    }
}

#[test]
fn dominated_states_are_not_looked_at_again() {
    let calls = Cell::new(0);
    let children = |&at: &u32| 1..if at == 0 { 2000 } else { 0 };
    let model = backtrack::from_fn(0, children, |_| true)
        .maximize(|&at| at)
        .with_dominance_key(|_| calls.set(calls.get() + 1));
    let best = beam::search(&model).fixed_width(5000).best().finished();
    assert_eq!(*best.unwrap().unwrap().score(), 1999);
    assert!(calls.get() < 4 * 2000, "{}", calls.get());
}

#[test]
fn a_chain_of_better_solutions_is_not_copied_at_each_link() {
    #[derive(Debug)]
    struct Counted<'c>(u32, &'c Cell<u32>);

    impl Clone for Counted<'_> {
        fn clone(&self) -> Self {
            self.1.set(self.1.get() + 1);
            Self(self.0, self.1)
        }
    }

    let clones = Cell::new(0);
    let next = |at: &Counted| (at.0 < 2000).then(|| Counted(at.0 + 1, &clones));
    let model = backtrack::from_fn(Counted(0, &clones), next, |_| true)
        .maximize(|at| at.0)
        .with_dominance_key(|_| ());
    let best = beam::search(&model).best().finished().unwrap().unwrap();
    assert!(best.solution().choices().iter().map(|at| at.0).eq(1..=2000));
    assert!(clones.get() < 20 * 2000, "{}", clones.get());
}

#[test]
fn a_deep_beam_keeps_only_the_living_paths() {
    // Cross a field of tolls, row by row, moving at most one column at a time.
    const ROWS: usize = 2000;
    const COLUMNS: usize = 24;
    let mut random = fastrand::Rng::with_seed(7);
    let tolls: Vec<[u32; COLUMNS]> = (0..ROWS)
        .map(|_| std::array::from_fn(|_| random.u32(0..100)))
        .collect();
    let near = |column: usize| column.saturating_sub(1)..(column + 2).min(COLUMNS);
    let mut rest = [0; COLUMNS];
    for row in tolls.iter().rev() {
        rest = std::array::from_fn(|at| near(at).map(|to| row[to] + rest[to]).min().unwrap());
    }

    let children = |&(row, column, paid): &(usize, usize, u32)| {
        let step = move |tolls: &[u32; COLUMNS], to: usize| (row + 1, to, paid + tolls[to]);
        let ahead = tolls.get(row).into_iter();
        ahead.flat_map(move |tolls| near(column).map(move |to| step(tolls, to)))
    };
    let model = backtrack::from_fn((0, 0, 0), children, |at| at.0 == ROWS)
        .minimize(|at| at.2)
        .with_dominance_key(|at| at.1);
    // All steps together would take 1.5 MB.
    let search = beam::search(&model)
        .fixed_width(COLUMNS)
        .memory_limit(600_000);
    let best = search.best().finished().unwrap().unwrap();
    assert_eq!(*best.score(), rest[0]);
    let mut at = (0, 0, 0);
    for &choice in best.solution().choices() {
        assert!(children(&at).contains(&choice));
        at = choice;
    }
    assert_eq!(at, *best.solution().state());
}
