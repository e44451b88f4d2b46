//! Limits that a search and its `Settings` set together, and what the memory limit counts in a tree.

use search_core::backtrack::{self, Branch, Optimize};
use search_core::{Direction, Settings, Stop, subset};
use std::sync::atomic::AtomicBool;

#[test]
fn the_tighter_limit_holds_in_any_order() {
    let model = subset::from_fn(20, |_: &u32| true);
    for (own, shared) in [(7, 500), (500, 7)] {
        let mut settings = Settings::new().node_limit(shared);
        let search = subset::search(&model).node_limit(own);
        assert_eq!(search.settings(&mut settings).count().stats().nodes(), 7);
        let search = subset::search(&model).settings(&mut settings);
        assert_eq!(search.node_limit(own).count().stats().nodes(), 7);
    }
    let mut settings = Settings::new().memory_limit(8);
    let search = subset::search(&model).settings(&mut settings);
    let outcome = search.memory_limit(1 << 30).count();
    assert_eq!(outcome.stop(), Some(Stop::MemoryLimit));
}

#[test]
fn any_cancel_flag_stops_the_run() {
    let model = subset::from_fn(20, |_: &u32| true);
    for raised in 0..3 {
        let flags = [0, 1, 2].map(|flag| AtomicBool::new(flag == raised));
        let mut settings = Settings::new().cancel_on(&flags[1]);
        let search = subset::search(&model).cancel_on(&flags[0]);
        let outcome = search.settings(&mut settings).cancel_on(&flags[2]).count();
        assert_eq!(outcome.stop(), Some(Stop::Cancelled));
    }
}

/// A tree in which every state but the root owns 10,000 bytes, and all solutions tie.
struct Heavy {
    depth: u32,
    width: u32,
}

impl Branch for Heavy {
    type State = (u32, Vec<u8>);
    type Choice = u32;

    fn root(&self) -> Self::State {
        (0, Vec::new())
    }
    fn choices(&self, state: &Self::State) -> impl Iterator<Item = u32> + use<'_> {
        0..if state.0 < self.depth { self.width } else { 0 }
    }
    fn child(&self, state: &Self::State, _: u32) -> Self::State {
        (state.0 + 1, vec![0; 10_000])
    }
    fn is_solution(&self, state: &Self::State) -> bool {
        state.0 == self.depth
    }
    fn heap_bytes(&self, state: &Self::State) -> usize {
        state.1.capacity()
    }
}

impl Optimize for Heavy {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }
    fn score(&self, _: &Self::State) -> u32 {
        0
    }
}

#[test]
fn the_states_on_a_path_count_with_what_they_own() {
    let count = |depth| {
        let model = Heavy { depth, width: 1 };
        backtrack::search(&model).memory_limit(1_000_000).count()
    };
    assert_eq!(count(90).finished(), Ok(1));
    assert_eq!(count(110).stop(), Some(Stop::MemoryLimit));
}

#[test]
fn kept_solutions_count_with_what_they_own() {
    let model = Heavy {
        depth: 2,
        width: 30,
    };
    let search = || backtrack::search(&model).memory_limit(1_000_000);
    for outcome in [search().all_best(), search().best_k(500)] {
        assert_eq!(outcome.stop(), Some(Stop::MemoryLimit));
        assert!((80..=100).contains(&outcome.so_far().len()));
    }
    assert_eq!(search().best_k(50).finished().unwrap().len(), 50);
}

#[test]
fn searches_of_any_family_share_the_total_node_limit() {
    let sets = subset::from_fn(6, |_: &u32| true);
    let endless = search_core::bfs::from_fn([0u64], |&n| [n + 1]);
    let mut settings = Settings::new().total_node_limit(1000);

    let first = subset::search(&sets).settings(&mut settings).count();
    assert_eq!(first.stop(), None);
    let second = search_core::bfs::search(&endless)
        .settings(&mut settings)
        .explore();
    assert_eq!(second.stop(), Some(Stop::NodeLimit));
    assert_eq!(first.stats().nodes() + second.stats().nodes(), 1000);
    assert_eq!(settings.take_stats().nodes(), 1000);

    // Taking the statistics gives no nodes back.
    let third = subset::search(&sets).settings(&mut settings).count();
    assert_eq!(third.stop(), Some(Stop::NodeLimit));
    assert_eq!(settings.take_stats().nodes(), 0);
}

#[test]
fn a_list_counts_once_whether_or_not_it_is_read_to_the_end() {
    let sets = subset::from_fn(6, |_: &u32| true);
    let mut settings = Settings::new();
    for wanted in [3, 100] {
        let mut solutions = subset::search(&sets).settings(&mut settings).solutions();
        assert_eq!(solutions.by_ref().take(wanted).count(), wanted.min(64));
        let nodes = solutions.stats().nodes();
        drop(solutions);
        assert!(nodes >= 3);
        assert_eq!(settings.take_stats().nodes(), nodes);
    }
}

#[test]
fn the_peak_counts_the_callers_tables_beside_those_of_a_search() {
    let line = search_core::bfs::from_fn([0u64], |&n| (n < 1000).then_some(n + 1));
    let mut settings = Settings::new();
    settings.reserve(5000).unwrap();
    let outcome = search_core::bfs::search(&line)
        .settings(&mut settings)
        .explore();
    settings.release(5000);
    assert!(outcome.stats().peak_bytes() > 0);
    assert_eq!(
        settings.take_stats().peak_bytes(),
        5000 + outcome.stats().peak_bytes()
    );
}
