//! What merging and the beam do with states that own memory, and with choices that change.

use search_core::{Stop, backtrack, beam, merge};
use std::cell::Cell;

const PAGE: usize = 4096;
const LIMIT: usize = 100 * PAGE;

/// A number, and a page on the heap.
type Paged = (u32, Vec<u8>);

fn paged(number: u32) -> Paged {
    (number, vec![0; PAGE])
}

#[test]
fn the_memory_limit_counts_what_a_layer_owns() {
    let children = |state: &Paged| (1..if state.0 == 0 { 1000 } else { 0 }).map(paged);
    for bytes in [|_: &Paged| 0, |state: &Paged| state.1.capacity()] {
        let expected = (bytes(&paged(0)) > 0).then_some(Stop::MemoryLimit);
        let model =
            || backtrack::from_fn(paged(0), children, |at| at.0 == 1).with_heap_bytes(bytes);

        let keyed = model().with_key(|state| state.0);
        let merged = merge::search(&keyed).memory_limit(LIMIT).count();
        assert_eq!(merged.stop(), expected);
        assert!(expected.is_none() || merged.stats().nodes() <= 100);

        let scored = model().minimize(|at| at.0).with_dominance_key(|at| at.0);
        let wide = beam::search(&scored)
            .fixed_width(1000)
            .memory_limit(LIMIT)
            .best();
        assert_eq!(wide.stop(), expected);
        assert!(expected.is_none() || wide.stats().nodes() <= 100);
    }
}

#[test]
fn what_old_layers_owned_is_given_back_but_a_path_counts() {
    let next = |state: &Paged| (state.0 < 500).then(|| paged(state.0 + 1));
    let chain = || {
        backtrack::from_fn(paged(0), next, |at| at.0 == 500).with_heap_bytes(|at| at.1.capacity())
    };
    let keyed = chain().with_key(Paged::clone);
    let merged = || merge::search(&keyed).memory_limit(LIMIT);
    assert_eq!(merged().count().finished(), Ok(1));

    // The choices of a closure model are states.
    assert_eq!(merged().solutions().next(), Some(Err(Stop::MemoryLimit)));
    let scored = chain().minimize(|at| at.0).with_dominance_key(|_| ());
    let stop = |limit| beam::search(&scored).memory_limit(limit).best().stop();
    assert_eq!(stop(LIMIT), Some(Stop::MemoryLimit));
    assert_eq!(stop(12 * LIMIT), None);
}

#[test]
fn choices_that_change_after_merging_give_a_stop() {
    // At first the root leads to 1, which is a solution. Later it leads to `later`.
    for later in [None, Some(2), Some(3)] {
        let calls = Cell::new(0);
        let children = |&at: &i64| match at {
            0 if calls.replace(1) == 0 => Some(1),
            0 => later,
            _ => None,
        };
        let model = backtrack::from_fn(0, children, |&at| at % 2 == 1)
            .with_key(|&at| at)
            .with_weights(|_, &to| to);
        let search = || {
            calls.set(0);
            merge::search(&model)
        };
        let changed = Some(Stop::ModelChanged);
        assert_eq!(search().lightest().stop(), changed);
        assert_eq!(search().heaviest().stop(), changed);
        assert_eq!(
            search().solutions_within(1..=1).next().unwrap().err(),
            changed
        );
        assert_eq!(
            search().samples_within(1..=1, 1, 0).next().unwrap().err(),
            changed
        );

        // 3 is a solution too. Only its total is wrong.
        let changed = changed.filter(|_| later != Some(3));
        assert_eq!(search().solutions().next().unwrap().err(), changed);
        assert_eq!(search().samples(1, 0).next().unwrap().err(), changed);
    }
}

#[test]
fn layers_that_come_out_differently_the_second_time_give_a_stop() {
    // Walks of 60 steps, whose layers do not all fit. Once the end was seen, none goes left.
    let has_ended = Cell::new(false);
    let steps = |&(depth, place): &(u32, i32)| {
        has_ended.set(has_ended.get() || depth == 60);
        let left = if has_ended.get() { 0 } else { -1 };
        [left, 0, 1]
            .into_iter()
            .filter(move |_| depth < 60)
            .map(move |step| (depth + 1, place + step))
    };
    let model = backtrack::from_fn((0, 0), steps, |at| at.0 == 60).with_key(|at| at.1);
    let mut samples = merge::search(&model).memory_limit(70_000).samples(20, 0);
    assert_eq!(samples.next(), Some(Err(Stop::ModelChanged)));
}
