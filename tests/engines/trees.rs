//! Backtracking gives the answer and the witness of plain recursion, however the work is split.

use crate::common::seeded;
use crate::models::{Explicit, Queens, explicit_trees};
use proptest::prelude::*;
use search_core::backtrack::{self, Solution, textbook};
use search_core::shard::{self, Shard, ShardId};
use search_core::{Best, Event};

fn node(solution: Option<Solution<usize, usize>>) -> Option<usize> {
    solution.map(|solution| *solution.state())
}

fn best_node(best: Option<Best<Solution<usize, usize>, i32>>) -> Option<usize> {
    node(best.map(|best| best.into_parts().0))
}

fn shards(count: usize, run: impl Fn(ShardId) -> Shard) -> Vec<Shard> {
    let mut shards: Vec<_> = ShardId::all(count).map(run).collect();
    shards.reverse();
    shards
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_number_of_threads_agrees_with_recursion(tree in explicit_trees()) {
        let all = tree.solutions(0);
        for threads in [1, 2, 8] {
            let search = || backtrack::search(&tree).threads(threads);
            let count = search().count();
            prop_assert_eq!(count.stats().nodes(), tree.scores.len() as u64);
            prop_assert_eq!(count.finished(), Ok(all.len() as u64));
            prop_assert_eq!(node(search().first().finished().unwrap()), all.first().copied());
            prop_assert_eq!(best_node(search().best().finished().unwrap()), tree.best(0));
        }
    }

    #[test]
    fn the_engine_agrees_with_the_textbook(tree in explicit_trees()) {
        let search = || backtrack::search(&tree);
        prop_assert_eq!(search().count().finished(), Ok(textbook::count(&tree, &mut 0)));
        prop_assert_eq!(node(search().first().so_far()), textbook::first(&tree, &mut 0));
        let mut best = None;
        textbook::branch_and_bound(&tree, &mut 0, &mut best);
        prop_assert_eq!(best_node(search().best().so_far()), best.map(|best| *best.solution()));
    }

    #[test]
    fn any_number_of_shards_agrees_with_recursion(tree in explicit_trees(), count in 1..=50usize) {
        let all = tree.solutions(0);
        let search = || backtrack::search(&tree);
        let counts = shards(count, |id| search().shard(id, "tree").count());
        prop_assert_eq!(shard::merge_count(&counts), Ok(all.len() as u64));
        prop_assert_eq!(counts.iter().map(Shard::nodes).sum::<u64>(), tree.scores.len() as u64);
        let first = shard::merge_first(search(), &shards(count, |id| search().shard(id, "tree").first()));
        prop_assert_eq!(node(first.unwrap()), all.first().copied());
        let best = shard::merge_best(search(), &shards(count, |id| search().shard(id, "tree").best()));
        prop_assert_eq!(best_node(best.unwrap()), tree.best(0));
    }

    #[test]
    fn solutions_come_in_order_with_their_choices(tree in explicit_trees()) {
        let listed: Vec<_> = backtrack::search(&tree).solutions().map(Result::unwrap).collect();
        prop_assert_eq!(listed.iter().map(|found| *found.state()).collect::<Vec<_>>(), tree.solutions(0));
        for found in listed {
            let end = found.choices().iter().try_fold(0, |at, next| tree.children[at].contains(next).then_some(*next));
            prop_assert_eq!(end, Some(*found.state()));
        }
    }

    #[test]
    fn the_observer_hears_what_the_statistics_count(tree in explicit_trees()) {
        prop_assert_eq!(heard_and_counted(&tree).0, heard_and_counted(&tree).1);
    }
}

type PerDepth = Vec<(u64, u64)>;

fn heard_and_counted(tree: &Explicit) -> (PerDepth, PerDepth) {
    let (mut heard, mut latest) = (PerDepth::new(), 0);
    let mut listen = |event: Event| match event {
        Event::Node { depth, .. } => {
            latest = depth;
            heard.resize(heard.len().max(depth + 1), (0, 0));
            heard[depth].0 += 1;
        }
        Event::Pruned { .. } => heard[latest].1 += 1,
        _ => {}
    };
    let outcome = backtrack::search(tree).observer(&mut listen).best();
    (
        heard,
        outcome
            .stats()
            .levels()
            .iter()
            .map(|level| (level.nodes(), level.pruned()))
            .collect(),
    )
}

#[test]
fn the_estimate_for_14_queens_is_within_a_tenth() {
    let model = Queens((1 << 14) - 1);
    let truth = backtrack::search(&model).threads(0).count().stats().nodes() as f64;
    for seed in 0..5 {
        let estimate = backtrack::search(&model)
            .estimate(10_000, seed)
            .finished()
            .unwrap();
        assert!(
            (estimate.nodes() - truth).abs() < 0.1 * truth,
            "{estimate:?} against {truth}"
        );
        assert!((estimate.nodes() - truth).abs() < 4.0 * estimate.standard_error());
        assert!(estimate.standard_error() < 0.05 * truth);
    }
}
