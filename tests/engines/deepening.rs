//! Iterative deepening finds the answer and the witness of brute force, also in endless trees.

use crate::common::seeded;
use crate::models::{Explicit, explicit_trees};
use proptest::prelude::*;
use search_core::backtrack::{self, Optimize, textbook};
use search_core::{Direction, Event, Stop};

/// The tree as a least-cost problem, with valid bounds that are loose by uneven amounts.
pub fn loosely_bounded(tree: &Explicit) -> impl Optimize<State = usize, Score = i32> + Sync {
    let sign = if tree.direction == Direction::Maximize {
        -1
    } else {
        1
    };
    let cost = move |node: usize| sign * tree.scores[node].unwrap();
    let children = |&node: &usize| {
        std::thread::yield_now();
        tree.children[node].iter().copied()
    };
    backtrack::from_fn(0, children, |&node| tree.scores[node].is_some())
        .minimize(move |&node| cost(node))
        .with_bound(move |&node| tree.best(node).map_or(5, cost) - (node as i32 + 2) % 4)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_number_of_threads_finds_the_first_best(tree in explicit_trees()) {
        let model = loosely_bounded(&tree);
        let plain = textbook::iterative_deepening(&model, &mut 0);
        prop_assert_eq!(plain.map(|best| *best.solution()), tree.best(0));
        for threads in [1, 2, 8] {
            let optimum = backtrack::search(&model).threads(threads).iterative_deepening().finished().unwrap();
            prop_assert_eq!(optimum.best().map(|best| *best.solution().state()), tree.best(0));
            prop_assert_eq!(optimum.bound(), optimum.best().map(|best| best.score()));
            // This model maximises half of the time, and has no bound where there is no solution.
            let optimum = backtrack::search(&tree).threads(threads).iterative_deepening().finished().unwrap();
            prop_assert_eq!(optimum.best().map(|best| *best.solution().state()), tree.best(0));
        }
    }

    #[test]
    fn a_stopped_run_has_a_valid_bound(tree in explicit_trees(), limit in 0..40u64, threads in 1..3usize) {
        let model = loosely_bounded(&tree);
        let outcome = backtrack::search(&model).threads(threads).node_limit(limit).iterative_deepening();
        prop_assert!(outcome.stats().nodes() <= limit);
        if let Some(best) = tree.best(0) {
            prop_assert!(*outcome.so_far().bound().unwrap() <= model.score(&best));
        }
    }
}

/// Steps round a ring of ten places, which cost 2 forwards and 3 backwards.
fn ring(goal: u32) -> impl Optimize<State = (u32, u32), Score = u32> + Sync {
    let steps = |&(at, cost): &(u32, u32)| [((at + 1) % 10, cost + 2), ((at + 9) % 10, cost + 3)];
    backtrack::from_fn((0, 0), steps, move |&(at, _)| at == goal)
        .minimize(|&(_, cost)| cost)
        .with_bound(|&(_, cost)| cost)
}

#[test]
fn a_model_with_cycles_ends_where_it_has_a_solution() {
    for goal in 0..10 {
        let optimum = backtrack::search(&ring(goal))
            .threads(2)
            .iterative_deepening()
            .finished();
        assert_eq!(
            optimum.unwrap().bound(),
            Some(&(2 * goal).min(3 * (10 - goal)))
        );
    }
    let outcome = backtrack::search(&ring(10))
        .node_limit(5000)
        .iterative_deepening();
    assert_eq!(outcome.stop(), Some(Stop::NodeLimit));
    assert!(*outcome.so_far().bound().unwrap() > 15);
}

#[test]
fn the_observer_hears_of_each_round() {
    let mut thresholds = Vec::new();
    let mut listen = |event: Event| {
        if let Event::Round { threshold, .. } = event {
            thresholds.push(format!("{threshold:?}"));
        }
    };
    let outcome = backtrack::search(&ring(2))
        .observer(&mut listen)
        .iterative_deepening();
    assert_eq!(outcome.stop(), None);
    assert_eq!(thresholds, ["0", "2", "3", "4"]);
}
