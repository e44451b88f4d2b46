//! Head starts, callbacks, the gap, the best k and all optimal solutions, against brute force.

use crate::common::seeded;
use crate::deepening::loosely_bounded;
use crate::models::{Explicit, Knapsack, explicit_trees};
use crate::subsets::brute_force;
use itertools::Itertools;
use proptest::prelude::*;
use search_core::backtrack::{self, Optimize as _};
use search_core::subset::{self, BitSet, Optimize as _, Subset};
use search_core::{Best, Direction, ScoredTree, Search, Stop};
use std::cmp::Reverse;
use std::ops::ControlFlow;

/// The solutions, best first, and equal ones in visiting order.
fn ranking(tree: &Explicit) -> Vec<usize> {
    let sign = if tree.direction == Direction::Maximize {
        -1
    } else {
        1
    };
    let mut solutions = tree.solutions(0);
    solutions.sort_by_key(|&node| sign * tree.scores[node].unwrap());
    solutions
}

/// The nodes from below the root down to `node`, which are also the choices that lead there.
fn line_to(tree: &Explicit, node: usize) -> Vec<usize> {
    let parent = |&node: &usize| {
        tree.children
            .iter()
            .position(|children| children.contains(&node))
    };
    let upwards = std::iter::successors(Some(node), parent).collect_vec();
    upwards.into_iter().rev().skip(1).collect()
}

fn parts<W, S>(list: Vec<Best<W, S>>) -> Vec<(W, S)> {
    list.into_iter().map(Best::into_parts).collect()
}

/// `ranked` has all solutions of a knapsack with their values, best first.
fn subset_questions_agree<'a, T>(
    search: impl Fn() -> Search<'a, T>,
    ranked: &[(u32, u64)],
    k: usize,
) where
    T: ScoredTree<Solution = u32, Score = u64> + Send,
{
    let best_k = search().best_k(k).finished().unwrap();
    assert_eq!(parts(best_k), ranked[..k.min(ranked.len())]);
    let optimal = ranked
        .iter()
        .copied()
        .take_while(|found| found.1 == ranked[0].1);
    assert_eq!(
        parts(search().all_best().finished().unwrap()),
        optimal.collect_vec()
    );

    let Some(&(_, optimum)) = ranked.first() else {
        return;
    };
    for (limit, threads) in (0..search().best().stats().nodes())
        .step_by(3)
        .zip([1, 1, 2].into_iter().cycle())
    {
        let stopped = search()
            .node_limit(limit)
            .threads(threads)
            .optimize()
            .run()
            .so_far();
        assert!(*stopped.bound().unwrap() >= optimum, "after {limit} nodes");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_best_k_and_all_optimal_come_in_order(tree in explicit_trees(), k in 0..12usize) {
        let ranked = ranking(&tree);
        let lines = |nodes: &[usize]| nodes.iter().map(|&node| line_to(&tree, node)).collect_vec();
        let found = |list| parts(list).into_iter().map(|(solution, _): (backtrack::Solution<_, _>, i32)| solution.into_parts().1).collect_vec();
        let best_k = backtrack::search(&tree).best_k(k).finished().unwrap();
        prop_assert_eq!(found(best_k), lines(&ranked[..k.min(ranked.len())]));
        let optimal = ranked.iter().take_while(|&&node| tree.scores[node] == tree.scores[ranked[0]]).count();
        let all_best = backtrack::search(&tree).all_best().finished().unwrap();
        prop_assert_eq!(found(all_best), lines(&ranked[..optimal]));
    }

    #[test]
    fn a_run_stopped_at_any_node_brackets_the_optimum(tree in explicit_trees(), threads in 1..4usize) {
        let model = loosely_bounded(&tree);
        let Some(optimum) = tree.best(0).map(|node| model.score(&node)) else { return Ok(()) };
        let mut tightest = i32::MIN;
        for limit in 0..=tree.scores.len() as u64 {
            let outcome = backtrack::search(&model).node_limit(limit).threads(threads).optimize().run();
            let (found, stop, _) = outcome.into_parts();
            let bound = *found.bound().unwrap();
            prop_assert!(bound <= optimum && found.best().is_none_or(|best| optimum <= *best.score()));
            // On one thread, more work never loosens the bound.
            prop_assert!(threads > 1 || bound >= tightest);
            tightest = bound;
            if stop.is_none() {
                prop_assert_eq!(bound, optimum);
                break;
            }
        }
    }

    #[test]
    fn a_head_start_stays_unless_it_is_beaten(tree in explicit_trees(), pick: prop::sample::Index, threads in 1..4usize) {
        let ranked = ranking(&tree);
        prop_assume!(!ranked.is_empty());
        let known = *pick.get(&ranked);
        let optimize = |limit| backtrack::search(&tree).threads(threads).node_limit(limit).optimize();
        let node = |best: Option<Best<backtrack::Solution<usize, usize>, i32>>| best.map(|best| *best.solution().state());

        let can_be_beaten = tree.scores[known] != tree.scores[ranked[0]];
        let finished = optimize(u64::MAX).start_from(line_to(&tree, known)).run().finished().unwrap();
        prop_assert_eq!(node(finished.into_best()), Some(if can_be_beaten { ranked[0] } else { known }));
        let stopped = optimize(0).start_from(line_to(&tree, known)).run().so_far();
        prop_assert_eq!(node(stopped.into_best()), Some(known));

        let beaten = optimize(u64::MAX).beat(tree.score(&known)).run().finished().unwrap();
        prop_assert_eq!(beaten.bound().copied(), tree.scores[ranked[0]]);
        prop_assert_eq!(node(beaten.into_best()), can_be_beaten.then_some(ranked[0]));
    }

    #[test]
    fn the_callback_hears_ever_better_solutions(tree in explicit_trees(), threads in 1..4usize) {
        let model = loosely_bounded(&tree);
        let mut heard = Vec::new();
        let outcome = backtrack::search(&model).threads(threads).optimize().on_new_best(|solution, &score| {
            assert_eq!(model.score(solution.state()), score);
            assert_eq!(solution.choices().len(), line_to(&tree, *solution.state()).len());
            heard.push(score);
            ControlFlow::Continue(())
        }).run();
        prop_assert!(heard.is_sorted_by(|a, b| a > b));
        prop_assert_eq!(heard.last().copied(), outcome.finished().unwrap().bound().copied());

        let first = backtrack::search(&model).optimize().on_new_best(|_, _| ControlFlow::Break(())).run();
        prop_assert_eq!(first.stop(), heard.first().map(|_| Stop::Cancelled));
        prop_assert_eq!(first.so_far().best().map(|best| *best.solution().state()), tree.solutions(0).first().copied());
    }

    #[test]
    fn subsets_agree_with_brute_force(items in 0..9usize, fewest in 0..4usize, most in 0..10usize, seed: u64, k in 1..9usize) {
        let model = Knapsack { sizes: fewest..=most, ..Knapsack::random(items, 4, seed) };
        let mut ranked = brute_force(&model);
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        let closures = subset::from_fn(items, |set: &u32| model.is_solution(set))
            .with_sizes(fewest..=most)
            .maximize(|set| model.score(set))
            .with_bound(|set, rest| model.score(&(set | u32::from_items(rest.items()))));
        subset_questions_agree(|| subset::search_incremental(&model), &ranked, k);
        subset_questions_agree(|| subset::search(&closures), &ranked, k);
        subset_questions_agree(|| subset::search_incremental(&closures), &ranked, k);
    }
}

#[test]
fn a_head_start_that_meets_the_bound_ends_the_search() {
    // Every set ties, and the empty one comes last.
    let model = subset::from_fn(40, |_: &u64| true)
        .maximize(|_| 1)
        .with_bound(|_, _| 1);
    let outcome = subset::search(&model).optimize().start_from(0).run();
    assert_eq!(outcome.stats().nodes(), 1);
    assert_eq!(*outcome.finished().unwrap().best().unwrap().solution(), 0);
}

#[test]
fn a_head_start_for_subsets_is_checked() {
    let model = Knapsack {
        sizes: 0..=3,
        ..Knapsack::random(18, 9, 1)
    };
    let plain = |set| {
        subset::search(&model)
            .node_limit(0)
            .optimize()
            .start_from(set)
            .run()
    };
    let tallied = |set| {
        subset::search_incremental(&model)
            .node_limit(0)
            .optimize()
            .start_from(set)
            .run()
    };
    let pair = u32::from_items([2, 16]);
    for outcome in [plain(pair), tallied(pair)] {
        assert_eq!(*outcome.so_far().best().unwrap().solution(), pair);
    }
    for bad in [0b1111, 1 << 20] {
        assert_eq!(
            [plain(bad).stop(), tallied(bad).stop()],
            [Some(Stop::BadStart); 2]
        );
    }
}

#[test]
fn a_head_start_for_backtracking_is_checked() {
    let model =
        backtrack::from_fn(0, |&at| (at < 3).then_some(at + 1), |&at| at == 3).minimize(|&at| at);
    let stop = |choices: &[u32]| {
        backtrack::search(&model)
            .optimize()
            .start_from(choices.to_vec())
            .run()
            .stop()
    };
    assert_eq!(stop(&[1, 2, 3]), None);
    assert_eq!([stop(&[1, 2]), stop(&[1, 3])], [Some(Stop::BadStart); 2]);
}

#[test]
fn several_solutions_are_pruned_by_the_bound() {
    let model = Knapsack::random(22, 1000, 3);
    let search = || subset::search_incremental(&model);
    let whole_tree = search().count().stats().nodes();
    assert!(search().best_k(10).stats().nodes() * 20 < whole_tree);
    assert!(search().all_best().stats().nodes() * 20 < whole_tree);
}

#[test]
fn endless_ties_stop_at_the_memory_limit() {
    let model = subset::from_fn(60, |_: &u64| true).minimize(|_| 0);
    let all_best = || {
        subset::search(&model)
            .memory_limit(1 << 20)
            .all_best()
            .stop()
    };
    let peak =
        allocation_counter::measure(|| assert_eq!(all_best(), Some(Stop::MemoryLimit))).bytes_max;
    // The table of tails is built once for all searches.
    assert!(peak < (1 << 20) + (64 << 10), "{peak}");
}
