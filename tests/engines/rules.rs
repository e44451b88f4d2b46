//! The rules for every engine. every_engine.rs has those about limits, tests/allocation.rs has rule
//! 5, and the property tests rule 3.

use crate::models::{Knapsack, Uniform};
use search_core::bfs::{self, Cell, Grid};
use search_core::subset::{self, BitSet, WideSet};
use search_core::{Progress, Stop, backtrack, merge};
use std::time::Duration;

#[test]
fn progress_has_a_rising_fraction_and_the_best_so_far() {
    let slow = |set: &u32| {
        std::thread::sleep(Duration::from_millis(1));
        set.len()
    };
    let (model, mut reports) = (
        subset::from_fn(9, |_: &u32| true).maximize(slow),
        Vec::new(),
    );
    let note = |progress: Progress| {
        reports.push((
            progress.fraction().unwrap(),
            format!("{:?}", progress.best().unwrap()),
        ))
    };
    subset::search(&model)
        .on_progress(note)
        .best()
        .finished()
        .unwrap();
    assert!(
        reports.len() >= 2 && reports.is_sorted_by(|a, b| a.0 < b.0),
        "{reports:?}"
    );
    assert!(
        reports
            .iter()
            .all(|(fraction, best)| (0.0..=1.0).contains(fraction) && best == "9")
    );
}

#[test]
fn a_stopped_optimisation_has_its_best_so_far_but_no_proof() {
    let model = Knapsack::random(30, 1000, 7);
    let stopped = subset::search_incremental(&model).node_limit(31).best();
    assert_eq!(stopped.clone().finished(), Err(Stop::NodeLimit));
    let (set, value) = stopped.so_far().unwrap().into_parts();
    assert_eq!(
        value,
        set.items().map(|item| model.items[item].1).sum::<u64>()
    );
}

#[test]
fn swaps_give_a_stopped_run_a_better_solution() {
    let mut model = Knapsack::random(30, 1000, 7);
    model.items.reverse();
    let value = |rounds| {
        *subset::search_incremental(&model)
            .start_with_swaps(rounds)
            .node_limit(31)
            .best()
            .so_far()
            .unwrap()
            .score()
    };
    assert!(value(200) > value(0) * 3 / 2);
}

#[test]
fn a_million_levels_run_on_a_small_stack() {
    const DEEP: usize = 1_000_000;
    let run = || {
        let chain = Uniform {
            depth: DEEP as u64,
            width: 1,
        };
        assert_eq!(
            backtrack::search(&chain).threads(2).count().finished(),
            Ok(1)
        );
        assert_eq!(
            backtrack::search(&chain)
                .first()
                .finished()
                .unwrap()
                .unwrap()
                .choices()
                .len(),
            DEEP
        );
        assert_eq!(backtrack::search(&chain).solutions().count(), 1);
        assert_eq!(
            backtrack::search(&chain).estimate(1, 0).so_far().nodes(),
            DEEP as f64 + 1.0
        );
        assert_eq!(merge::search(&chain).count().finished(), Ok(1));
        assert_eq!(
            merge::search(&chain)
                .nearest(5)
                .finished()
                .unwrap()
                .unwrap()
                .solution()
                .choices()
                .len(),
            DEEP
        );

        let ever_better =
            backtrack::from_fn(0, |&at| (at < DEEP).then_some(at + 1), |_| true).maximize(|&at| at);
        assert_eq!(
            *backtrack::search(&ever_better)
                .best()
                .finished()
                .unwrap()
                .unwrap()
                .score(),
            DEEP
        );
        let take_all = subset::from_fn(DEEP, |_: &WideSet| true).with_sizes(DEEP..=DEEP);
        assert_eq!(
            subset::search(&take_all)
                .first()
                .finished()
                .unwrap()
                .unwrap()
                .len(),
            DEEP
        );

        let line = bfs::from_fn([0], |&at| [at + 1]);
        assert_eq!(
            bfs::search(&line)
                .route_to(|&at| at == DEEP)
                .finished()
                .unwrap()
                .unwrap()
                .len(),
            DEEP + 1
        );
        let (corridor, end) = (
            Grid::from_fn(1, DEEP, |_| true),
            Grid::from_fn(1, DEEP, |cell| cell.column() == DEEP - 1),
        );
        let route =
            bfs::search_blocks(&corridor.bfs([Cell::new(0, 0)])).route_to(|block| end.block(block));
        assert_eq!(route.finished().unwrap().unwrap().len(), DEEP);
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(run)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn scores_may_be_floats_or_tuples_and_nan_never_wins() {
    let values = [f64::NAN, 2.5, -1.0, f64::NAN];
    let one = || subset::from_fn(4, |_: &u32| true).with_sizes(1..=1);
    let value = |set: &u32| values[set.first().unwrap()];
    assert_eq!(
        subset::search(&one().maximize(value))
            .best()
            .so_far()
            .unwrap()
            .into_parts(),
        (0b10, 2.5)
    );
    assert_eq!(
        subset::search(&one().minimize(value))
            .best()
            .so_far()
            .unwrap()
            .into_parts(),
        (0b100, -1.0)
    );
    assert_eq!(
        *subset::search(&one().minimize(|set| (set % 3, set.to_string())))
            .best()
            .so_far()
            .unwrap()
            .solution(),
        1
    );
}

#[test]
fn edges_are_ordinary() {
    fn count<S: BitSet>(universe: usize, size: usize) -> Result<u64, Stop> {
        subset::search(
            &subset::from_fn(universe, |set: &S| set.len() == size).with_sizes(size..=size),
        )
        .count()
        .finished()
    }
    assert_eq!(
        [
            count::<u32>(5, 0),
            count::<u32>(5, 6),
            count::<u32>(0, 0),
            count::<u32>(0, 1)
        ],
        [1, 0, 1, 0].map(Ok)
    );
    assert_eq!(
        [
            count::<u64>(64, 64),
            count::<u64>(64, 2),
            count::<u128>(128, 128),
            count::<u128>(128, 127)
        ],
        [1, 2016, 1, 128].map(Ok)
    );
    assert_eq!(count::<WideSet>(300, 2), Ok(44_850));

    let all_solutions = backtrack::from_fn(0, |&at| (at < 3).then_some(at + 1), |_| true);
    assert_eq!(backtrack::search(&all_solutions).count().finished(), Ok(4));
    assert!(
        backtrack::search(&all_solutions)
            .first()
            .so_far()
            .unwrap()
            .choices()
            .is_empty()
    );

    let from = |sources: Vec<u8>| bfs::from_fn(sources, |&at| [(at + 1) % 3]);
    assert_eq!(
        bfs::search(&from(vec![])).distance_to(|_| true).finished(),
        Ok(None)
    );
    assert_eq!(
        bfs::search(&from(vec![1, 1])).layer_sizes().finished(),
        Ok(vec![1, 1, 1])
    );
    assert_eq!(
        bfs::search(&from(vec![1, 2]))
            .route_to(|&at| at == 2)
            .finished(),
        Ok(Some(vec![2]))
    );
}

#[test]
fn a_limit_that_is_just_enough_does_not_stop_a_run() {
    let tree = Uniform { depth: 3, width: 2 };
    assert_eq!(
        backtrack::search(&tree).node_limit(15).count().finished(),
        Ok(8)
    );
    assert_eq!(merge::search(&tree).node_limit(4).count().finished(), Ok(8));
    assert_eq!(
        bfs::search(&bfs::from_fn([0], |&at| [(at + 1) % 5]))
            .node_limit(5)
            .explore()
            .stop(),
        None
    );
}
