//! What a tree search has in hand when it is stopped, and how soon it stops.

use crate::common::seeded;
use crate::models::{Uniform, explicit_trees};
use proptest::prelude::*;
use search_core::backtrack::{self, Backtrack};
use search_core::{Direction, Stop};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

#[test]
fn a_stopped_run_does_not_replay_its_best_solution() {
    let steps = AtomicU64::new(0);
    let step = |&at: &u32| {
        steps.fetch_add(1, Relaxed);
        [at + 1]
    };
    let model = backtrack::from_fn(0, step, |_| true).maximize(|&at| at);
    let best = backtrack::search(&model)
        .node_limit(1000)
        .best()
        .so_far()
        .unwrap();
    assert!(best.solution().choices().iter().copied().eq(1..1000));
    assert_eq!((*best.solution().state(), *best.score()), (999, 999));
    assert!(steps.load(Relaxed) <= 1000);
}

/// One long descent. It sets `at_bottom` there, and is slow to undo.
struct SlowToUndo {
    at_bottom: AtomicBool,
    undone: AtomicU64,
}

impl Backtrack for SlowToUndo {
    type State = u32;
    type Choice = ();
    type Undo = ();

    fn root(&self) -> u32 {
        0
    }
    fn choices(&self, &depth: &u32) -> impl Iterator<Item = ()> + use<'_> {
        self.at_bottom.store(depth == 2000, Relaxed);
        (depth < 2000).then_some(()).into_iter()
    }
    fn apply(&self, depth: &mut u32, (): ()) {
        *depth += 1;
    }
    fn undo(&self, depth: &mut u32, (): ()) {
        std::thread::sleep(Duration::from_millis(2));
        self.undone.fetch_add(1, Relaxed);
        *depth -= 1;
    }
    fn is_solution(&self, _: &u32) -> bool {
        false
    }
}

#[test]
fn a_long_climb_can_be_stopped() {
    let model = SlowToUndo {
        at_bottom: AtomicBool::new(false),
        undone: AtomicU64::new(0),
    };
    let outcome = backtrack::search(&model)
        .cancel_on(&model.at_bottom)
        .count();
    assert_eq!(outcome.stop(), Some(Stop::Cancelled));
    assert!(model.undone.load(Relaxed) < 300);
}

#[test]
fn on_threads_a_node_limit_that_the_tree_fits_never_stops_the_run() {
    let tree = Uniform { depth: 8, width: 3 };
    let nodes = (3u64.pow(9) - 1) / 2;
    for threads in [2, 3, 8].repeat(10) {
        let count = |limit| {
            backtrack::search(&tree)
                .threads(threads)
                .node_limit(limit)
                .count()
        };
        assert_eq!(count(nodes).finished(), Ok(3u64.pow(8)));
        assert_eq!(count(nodes - 1).finished(), Err(Stop::NodeLimit));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Without a bound, a run stopped after `limit` nodes has seen the first `limit` in order.
    #[test]
    fn a_run_stopped_at_any_node_has_the_best_that_it_met(tree in explicit_trees(), limit in 0..200usize) {
        let mut in_order = Vec::new();
        let mut stack = vec![vec![0]];
        while let Some(line) = stack.pop() {
            let children = tree.children[*line.last().unwrap()].iter().rev();
            stack.extend(children.map(|&child| [&line[..], &[child]].concat()));
            in_order.push(line);
        }
        let sign = if tree.direction == Direction::Maximize { -1 } else { 1 };
        let cost = |node: usize| tree.scores[node].map(|score| sign * score);
        let met = in_order.iter().take(limit).filter(|line| cost(*line.last().unwrap()).is_some());
        let expected = met.min_by_key(|line| cost(*line.last().unwrap()));

        let children = |&node: &usize| tree.children[node].clone();
        let model = backtrack::from_fn(0, children, |&node| cost(node).is_some()).minimize(|&node| cost(node));
        let best = backtrack::search(&model).node_limit(limit as u64).best().so_far();
        let found = best.map(|best| best.into_parts().0.into_parts());
        prop_assert_eq!(found, expected.map(|line| (*line.last().unwrap(), line[1..].to_vec())));
    }
}
