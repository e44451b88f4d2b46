//! Sampling against the list of all paths.

use crate::common::seeded;
use crate::merge::{Machine, Path, machines};
use itertools::Itertools;
use proptest::prelude::*;
use search_core::backtrack::{self, Solution};
use search_core::{Solutions, merge};

fn paths_of(samples: Solutions<Solution<Path, (usize, i64)>>) -> Vec<Path> {
    samples
        .map(|sample| sample.unwrap().into_parts().0)
        .collect()
}

/// Whether each path was drawn about as often as it is listed: two choices may be alike.
fn is_uniform(listed: &[Path], drawn: &[Path]) -> bool {
    let copies = listed.iter().counts();
    let counts = drawn.iter().counts();
    let is_near = |path, copies: usize| {
        let expected = (drawn.len() * copies) as f64 / listed.len() as f64;
        let count = *counts.get(path).unwrap_or(&0) as f64;
        (count - expected).abs() <= 5.0 * expected.sqrt()
    };
    counts.keys().all(|path| copies.contains_key(path))
        && copies.iter().all(|(path, &copies)| is_near(path, copies))
}

fn small_machines() -> impl Strategy<Value = Machine> {
    machines().prop_filter("few paths", |machine| machine.paths(Vec::new()).len() < 40)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn samples_are_uniform(machine in small_machines(), low in -15..10i64, span in -1..20i64) {
        let mut all = machine.paths(Vec::new());
        let by_ticket = (0..).map_while(|ticket| merge::textbook::sample(&machine, ticket));
        prop_assert_eq!(&by_ticket.collect_vec(), &all);

        let count = 100 * all.len();
        let drawn = paths_of(merge::search(&machine).samples(count.max(1) as u64, 1));
        prop_assert!(drawn.len() == count && is_uniform(&all, &drawn));

        let range = low..=low + span;
        all.retain(|path| range.contains(&path.iter().map(|arc| arc.1).sum()));
        let count = 100 * all.len();
        let drawn = paths_of(merge::search(&machine).samples_within(range, count.max(1) as u64, 1));
        prop_assert!(drawn.len() == count && is_uniform(&all, &drawn));
    }
}

/// Walks of 60 steps on a line, which are more than 2^64. A state is (steps, place).
fn walks(count: u64, seed: u64, memory: usize) -> (Vec<i32>, u64) {
    let steps = |&(steps, place): &(u32, i32)| {
        (-1..=1)
            .filter(move |_| steps < 60)
            .map(move |step| (steps + 1, place + step))
    };
    let model = backtrack::from_fn((0, 0), steps, |state| state.0 == 60).with_key(|state| state.1);
    let mut samples = merge::search(&model)
        .memory_limit(memory)
        .samples(count, seed);
    let ends = samples
        .by_ref()
        .map(|walk| walk.unwrap().state().1)
        .collect();
    (ends, samples.stats().nodes())
}

#[test]
fn a_seed_gives_the_same_samples_whatever_the_count_and_the_memory() {
    let (ends, nodes) = walks(8, 1, usize::MAX);
    // Users rely on their seeds, so this must never change.
    assert_eq!(ends, [6, 1, 4, 7, 6, -7, 9, 1]);
    assert_ne!(walks(8, 2, usize::MAX).0, ends);
    assert_eq!(walks(40_000, 1, usize::MAX).0[..8], ends);

    let (ends_in_little_memory, more_nodes) = walks(8, 1, 70_000);
    assert_eq!(ends_in_little_memory, ends);
    assert!(more_nodes > 2 * nodes);
}
