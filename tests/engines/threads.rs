//! What threads promise beyond the same answer.

use crate::models::Uniform;
use search_core::{Stop, backtrack, subset};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

#[test]
fn work_under_one_child_is_shared() {
    let visits = Mutex::new(HashMap::new());
    let note = |_: &u32| {
        thread::sleep(Duration::from_micros(200));
        *visits
            .lock()
            .unwrap()
            .entry(thread::current().id())
            .or_insert(0) += 1;
        true
    };
    // A stem of twenty nodes, and a binary tree at its end.
    let model = backtrack::from_fn(
        0,
        |&depth| vec![depth + 1; usize::from(depth < 30) + usize::from((20..30).contains(&depth))],
        note,
    );
    assert_eq!(
        backtrack::search(&model).threads(3).count().finished(),
        Ok(2067)
    );
    assert_eq!(
        visits
            .into_inner()
            .unwrap()
            .values()
            .filter(|&&nodes| nodes > 50)
            .count(),
        3
    );
}

#[test]
fn a_panic_on_any_thread_reaches_the_caller() {
    let caller = thread::current().id();
    for on_caller in [true, false] {
        let test =
            |_: &u32| (thread::current().id() == caller) == on_caller && panic!("in the model");
        let model = backtrack::from_fn(
            0,
            |&depth| vec![depth + 1; if depth < 60 { 2 } else { 0 }],
            test,
        );
        let panic =
            std::panic::catch_unwind(|| backtrack::search(&model).threads(3).count()).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"in the model"));
    }
}

#[test]
fn a_model_that_is_not_sync_runs_on_one_thread() {
    let last = Rc::new(3);
    let model = backtrack::from_fn(0, |&at| (at < *last).then_some(at + 1), |_| true);
    assert_eq!(backtrack::search(&model).count().finished(), Ok(4));
}

#[test]
fn the_first_solution_ends_all_threads() {
    let first = backtrack::search(&Uniform {
        depth: 60,
        width: 3,
    })
    .threads(4)
    .first();
    assert_eq!(first.finished().unwrap().unwrap().choices(), [0; 60]);
}

/// A thread gives away half of a long list of siblings, and later half of what it kept.
#[test]
fn a_wide_node_is_shared_without_overlap() {
    let children = |&node: &u32| if node == 0 { 1..1001 } else { 0..0 };
    let is_leaf = |&node: &u32| {
        thread::sleep(Duration::from_micros(200));
        node > 0
    };
    let model = backtrack::from_fn(0, children, is_leaf);
    let count = backtrack::search(&model).threads(4).count();
    assert_eq!(count.finished(), Ok(1000));
}

#[test]
fn later_work_is_abandoned_once_a_first_solution_is_known() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Node {
        Root,
        /// On the path to the only solution, with this many steps to go.
        Early(u32),
        /// On an endless path, which comes after the solution.
        Late,
    }
    let children = |&node: &Node| match node {
        Node::Root => vec![Node::Early(5000), Node::Late],
        Node::Early(0) => vec![],
        Node::Early(steps) => vec![Node::Early(steps - 1)],
        Node::Late => vec![Node::Late],
    };
    // The early path is slow until another thread has started on the late one.
    let late_has_started = AtomicBool::new(false);
    let is_solution = |&node: &Node| {
        if node == Node::Late {
            late_has_started.store(true, Relaxed);
        }
        if node == Node::Late || !late_has_started.load(Relaxed) {
            thread::sleep(Duration::from_micros(200));
        }
        node == Node::Early(0)
    };
    let model = backtrack::from_fn(Node::Root, children, is_solution);
    let search = backtrack::search(&model).threads(2).node_limit(40_000);
    let first = search.first().finished().unwrap().unwrap();
    assert_eq!(first.state(), &Node::Early(0));
    assert!(late_has_started.load(Relaxed));
}

#[test]
fn a_model_may_use_much_stack_on_a_helper() {
    let caller = thread::current().id();
    let helper_has_run = AtomicBool::new(false);
    let test = |&depth: &u32| {
        if thread::current().id() != caller {
            fill_three_megabytes_of_stack();
            helper_has_run.store(true, Relaxed);
        }
        depth == 61
    };
    let children = |&depth: &u32| vec![depth + 1; if depth < 60 { 2 } else { 0 }];
    let model = backtrack::from_fn(0, children, test);
    let search = backtrack::search(&model).threads(2);
    let outcome = search.cancel_on(&helper_has_run).count();
    assert_eq!(outcome.stop(), Some(Stop::Cancelled));
}

#[inline(never)]
fn fill_three_megabytes_of_stack() {
    std::hint::black_box(&mut [1u8; 3 << 20]);
}

#[test]
fn a_model_may_use_rayon() {
    let nap = |micros| thread::sleep(Duration::from_micros(micros));
    let model = subset::from_fn(6, |set: &u32| {
        let (by_two, by_three) = rayon::join(|| (nap(20), set % 2).1, || (nap(80), set % 3).1);
        by_two == by_three
    });
    for _ in 0..30 {
        assert_eq!(subset::search(&model).threads(8).count().finished(), Ok(22));
    }
}

/// Whoever takes over a part of the tree draws the choices on the way there again. With one thread
/// doing that all the time, the draws about double; splitting without care makes them quadratic.
#[test]
fn sharing_a_wide_or_deep_tree_draws_few_extra_choices() {
    const SIZE: u64 = 200_000;
    for (width, depth) in [(SIZE, 1), (2, SIZE)] {
        for spine in [0, width - 1] {
            let draws = AtomicU64::new(0);
            let children = |&(level, index): &(u64, u64)| {
                let has_children = index == spine && level < depth;
                let indices = 0..if has_children { width } else { 0 };
                // The filter hides the number of choices.
                let counted = indices.filter(|_| draws.fetch_add(1, Relaxed) < u64::MAX);
                counted.map(move |index| (level + 1, index))
            };
            let model = backtrack::from_fn((0, spine), children, |_| true).maximize(|at| at.0);
            let best = backtrack::search(&model).threads(2).best().finished();
            assert_eq!(*best.unwrap().unwrap().score(), depth);
            let draws = draws.load(Relaxed);
            assert!(
                draws < 25 * width * depth,
                "{width} × {depth}: {draws} draws"
            );
        }
    }
}

/// The threads other than the caller's on which `search` calls `note`.
fn helpers_of(search: impl FnOnce(&(dyn Fn() + Sync))) -> usize {
    let seen = Mutex::new(HashSet::from([thread::current().id()]));
    search(&|| {
        seen.lock().unwrap().insert(thread::current().id());
    });
    seen.into_inner().unwrap().len() - 1
}

#[test]
fn the_stacks_of_helpers_count_against_the_memory_limit() {
    let helpers_within = |mebibytes: usize| {
        helpers_of(|note| {
            let model = subset::from_fn(10, |_: &u32| {
                note();
                thread::sleep(Duration::from_micros(200));
                true
            });
            let search = subset::search(&model).threads(16);
            let count = search.memory_limit(mebibytes << 20).count();
            assert_eq!(count.finished(), Ok(1024));
        })
    };
    assert_eq!(helpers_within(60), 0);
    assert!((1..=3).contains(&helpers_within(200)));
}

#[test]
fn short_rounds_of_deepening_start_no_threads() {
    // Each helper asks for the root once.
    struct Ladder(AtomicU64);
    impl backtrack::Branch for Ladder {
        type State = u32;
        type Choice = ();
        fn root(&self) -> u32 {
            if thread::current().name().is_none() {
                self.0.fetch_add(1, Relaxed);
            }
            0
        }
        fn choices(&self, _: &u32) -> impl Iterator<Item = ()> + use<'_> {
            std::iter::once(())
        }
        fn child(&self, rung: &u32, (): ()) -> u32 {
            rung + 1
        }
        fn is_solution(&self, rung: &u32) -> bool {
            *rung == 100
        }
    }
    impl backtrack::Optimize for Ladder {
        type Score = u32;
        fn direction(&self) -> search_core::Direction {
            search_core::Direction::Minimize
        }
        fn score(&self, rung: &u32) -> u32 {
            *rung
        }
        fn bound(&self, rung: &u32) -> Option<u32> {
            Some(*rung)
        }
    }
    // On a busy machine a short round can seem long, so the fewest of several runs counts.
    let helpers = (0..10).map(|_| {
        let ladder = Ladder(AtomicU64::new(0));
        let optimum = backtrack::search(&ladder).threads(2).iterative_deepening();
        assert_eq!(optimum.finished().unwrap().bound(), Some(&100));
        ladder.0.into_inner()
    });
    assert!((1..30).contains(&helpers.min().unwrap()));
}
