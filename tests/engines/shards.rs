//! Saved shards: their format, their balance, and what merging refuses.

use crate::models::{Flaw, Knapsack, Queens};
use crate::uneven::{Choose, stem};
use itertools::Itertools;
use search_core::shard::{self, Shard, ShardError, ShardId};
use search_core::{ScoredTree, Search, Stop, Tree, backtrack, subset};
use std::cell::Cell;
use std::fmt::Debug;
use std::time::Duration;

fn id(index: usize, count: usize) -> ShardId {
    ShardId::new(index, count).unwrap()
}

fn queens(size: u32, id: ShardId) -> Shard {
    backtrack::search(&Queens((1 << size) - 1))
        .shard(id, format!("{size} queens"))
        .count()
}

fn load(lines: &str) -> Vec<Shard> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Format 1 must always open, and a new run must still fit in with old shards.
#[test]
fn shards_of_format_1_still_merge() {
    let saved = load(include_str!("shards-format-1.jsonl"));
    assert_eq!(shard::merge_count(&saved), Ok(724));
    assert_eq!(
        saved,
        ShardId::all(3).map(|id| queens(10, id)).collect::<Vec<_>>()
    );
}

/// The models of the saved subset shards. The plain engine's tree changes shape past 16 items, and
/// with the sizes that are allowed.
fn knapsacks() -> [Knapsack; 4] {
    [(16, 0..=16), (17, 0..=17), (18, 7..=7), (18, 3..=9)].map(|(count, sizes)| {
        let mut items: Vec<(u64, u64)> = (0..count)
            .map(|item| (3 + item * 7 % 11, 2 + item * 5 % 13))
            .collect();
        items.sort_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
        Knapsack {
            items,
            capacity: 50,
            sizes,
            flaw: Flaw::None,
        }
    })
}

/// `saved` has three shards each of `count`, `first` and `best`. They must merge to the answers of
/// a whole run, and equal the shards of a new run.
fn check_saved<'a, T>(search: impl Fn() -> Search<'a, T>, saved: &[Shard])
where
    T: ScoredTree<Solution = u32, Score = u64> + 'a,
{
    let (counts, firsts, bests) = (&saved[..3], &saved[3..6], &saved[6..]);
    assert_eq!(shard::merge_count(counts), Ok(search().count().so_far()));
    assert_eq!(
        shard::merge_first(search(), firsts),
        Ok(search().first().so_far())
    );
    assert_eq!(
        shard::merge_best(search(), bests),
        Ok(search().best().so_far())
    );
    for (index, id) in ShardId::all(3).enumerate() {
        assert_eq!(search().shard(id, "knapsack").count(), counts[index]);
        assert_eq!(search().shard(id, "knapsack").first(), firsts[index]);
        assert_eq!(search().shard(id, "knapsack").best(), bests[index]);
    }
}

#[test]
fn plain_subset_shards_of_format_1_still_merge() {
    let saved = load(include_str!("shards-format-1-plain.jsonl"));
    for (model, saved) in knapsacks().iter().zip_eq(saved.chunks(9)) {
        check_saved(|| subset::search(model), saved);
    }
}

#[test]
fn incremental_subset_shards_of_format_1_still_merge() {
    let saved = load(include_str!("shards-format-1-incremental.jsonl"));
    for (model, saved) in knapsacks().iter().zip_eq(saved.chunks(9)) {
        check_saved(|| subset::search_incremental(model), saved);
    }
}

/// `old` and `new` have four shards each of `count`, `first` and `best`, in formats 1 and 2.
fn check_both_formats<'a, T>(search: impl Fn() -> Search<'a, T>, old: &[Shard], new: &[Shard])
where
    T: ScoredTree<Solution: PartialEq + Debug> + 'a,
{
    let count = search().count().so_far();
    let first = search().first().so_far();
    let best = search().best().so_far();
    for saved in [old, new] {
        assert_eq!(shard::merge_count(&saved[..4]), Ok(count));
        assert_eq!(shard::merge_first(search(), &saved[4..8]).unwrap(), first);
        assert_eq!(shard::merge_best(search(), &saved[8..]).unwrap(), best);
    }
    for (index, id) in ShardId::all(4).enumerate() {
        assert_eq!(search().shard(id, "uneven").count(), new[index]);
        assert_eq!(search().shard(id, "uneven").first(), new[4 + index]);
        assert_eq!(search().shard(id, "uneven").best(), new[8 + index]);
    }
    for mixed in [[&old[1], &new[2]], [&new[2], &old[1]]] {
        let error = shard::merge_count(&mixed.map(Shard::clone)).unwrap_err();
        assert_eq!(error, ShardError::MixedFormats(id(1, 4)));
        assert!(
            error
                .to_string()
                .contains("run all shards of format 1 again")
        );
    }
}

#[test]
fn uneven_trees_merge_in_either_format_but_not_in_a_mix() {
    let old = load(include_str!("shards-format-1-uneven.jsonl"));
    let new = load(include_str!("shards-format-2.jsonl"));
    let pairs = Choose {
        size: 2,
        universe: 300,
    };
    let stem = stem(70, 12);
    check_both_formats(|| subset::search(&pairs), &old[..12], &new[..12]);
    check_both_formats(
        || subset::search_incremental(&pairs),
        &old[12..24],
        &new[12..24],
    );
    check_both_formats(|| backtrack::search(&stem), &old[24..], &new[24..]);
}

/// The shards must cover the tree once, and none may have more than twice the mean.
fn check_even<'a, T: Tree + 'a>(search: impl Fn() -> Search<'a, T>, count: usize) {
    let run = |id| search().shard(id, "even").count();
    let shards: Vec<Shard> = ShardId::all(count).map(run).collect();
    let whole = search().count();
    let nodes = whole.stats().nodes();
    assert_eq!(shard::merge_count(&shards), Ok(whole.so_far()));
    assert_eq!(shards.iter().map(Shard::nodes).sum::<u64>(), nodes);
    let largest = shards.iter().map(Shard::nodes).max().unwrap();
    assert!(largest * count as u64 <= 2 * nodes, "{largest} of {nodes}");
}

#[test]
fn choosing_few_or_nearly_all_is_divided_evenly() {
    for (size, universe, count) in [(2, 500, 64), (3, 90, 8), (5, 26, 8), (88, 90, 8)] {
        let model = Choose { size, universe };
        check_even(|| subset::search(&model), count);
        check_even(|| subset::search_incremental(&model), count);
    }
}

#[test]
fn a_bush_on_a_long_stem_is_divided_evenly() {
    for (length, height) in [(63, 14), (500, 14), (100, 8)] {
        let model = stem(length, height);
        check_even(|| backtrack::search(&model), 8);
    }
}

#[test]
fn a_wide_node_is_drawn_only_a_few_times() {
    const WIDTH: u64 = 30_000;
    // With few children left after the filter, the plan splits each of them.
    for one_in in [2, 100] {
        let draws = Cell::new(0);
        let children = |&at: &u64| {
            let width = if at == 0 { WIDTH } else { 0 };
            (1..=width)
                .inspect(|_| draws.set(draws.get() + 1))
                .filter(move |child| child % one_in == 0)
        };
        let model = backtrack::from_fn(0, children, |_| true);
        let shard = backtrack::search(&model).shard(id(0, 4), "wide").count();
        assert_eq!(shard.stop(), None);
        assert!(draws.get() <= 4 * WIDTH, "{} draws", draws.get());
    }
}

#[test]
fn millions_of_choices_are_planned_in_little_memory() {
    const WIDTH: u32 = 4_200_000;
    let children = |&at: &u32| 1..if at == 0 { WIDTH + 1 } else { 0 };
    let model = backtrack::from_fn(0, children, |&at| at > 0);
    let search = backtrack::search(&model).memory_limit(4 << 20);
    let shard = search.shard(id(1, 16), "wide").count();
    assert_eq!(shard.stop(), None);
    assert!(shard.nodes().abs_diff(u64::from(WIDTH) / 16) < 2000);
}

#[test]
fn planning_an_endless_node_obeys_the_limits() {
    let model = backtrack::from_fn(0, |_: &u64| 1.., |_| false);
    let search = || backtrack::search(&model);
    let stop = |search: Search<'_, _>| search.shard(id(0, 4), "endless").count().stop();
    let soon = Duration::from_millis(20);
    assert_eq!(stop(search().time_limit(soon)), Some(Stop::TimeLimit));
    assert_eq!(stop(search().node_limit(100)), Some(Stop::NodeLimit));
}

#[test]
fn a_shard_is_the_same_at_any_thread_count() {
    let on = |threads| {
        backtrack::search(&Queens((1 << 11) - 1))
            .threads(threads)
            .shard(id(2, 5), "11 queens")
            .count()
    };
    assert_eq!([on(2), on(8)], [on(1), on(1)]);
}

#[test]
fn shards_are_even() {
    let nodes: Vec<u64> = ShardId::all(16).map(|id| queens(12, id).nodes()).collect();
    let whole = backtrack::search(&Queens((1 << 12) - 1))
        .count()
        .stats()
        .nodes();
    assert_eq!(nodes.iter().sum::<u64>(), whole);
    assert!(nodes.iter().all(|&nodes| nodes * 16 * 10 <= whole * 13));
}

#[test]
fn merging_refuses_by_name() {
    let with_last =
        |last: Shard| shard::merge_count(&[queens(8, id(0, 3)), queens(8, id(1, 3)), last]);
    let eight = Queens(255);
    let last = || backtrack::search(&eight);
    assert_eq!(with_last(queens(8, id(2, 3))), Ok(92));
    assert_eq!(shard::merge_count(&[]), Err(ShardError::Empty));
    assert_eq!(
        shard::merge_count(&[queens(8, id(0, 3)), queens(8, id(2, 3))]),
        Err(ShardError::Missing(id(1, 3)))
    );
    assert_eq!(
        with_last(queens(8, id(1, 3))),
        Err(ShardError::Repeated(id(1, 3)))
    );
    assert_eq!(
        with_last(queens(7, id(2, 3))),
        Err(ShardError::OtherInstance(id(2, 3)))
    );
    assert_eq!(
        with_last(queens(8, id(2, 4))),
        Err(ShardError::OtherSplit(id(2, 4)))
    );
    assert_eq!(
        with_last(last().shard(id(2, 3), "8 queens").first()),
        Err(ShardError::OtherQuestion(id(2, 3)))
    );
    assert_eq!(
        with_last(last().node_limit(9).shard(id(2, 3), "8 queens").count()),
        Err(ShardError::Stopped(id(2, 3), Stop::NodeLimit))
    );
    let misnamed = backtrack::search(&Queens(127))
        .shard(id(2, 3), "8 queens")
        .count();
    assert_eq!(
        with_last(misnamed),
        Err(ShardError::OtherInstance(id(2, 3)))
    );
    let firsts = [last().shard(id(0, 1), "8 queens").first()];
    assert_eq!(
        shard::merge_first(backtrack::search(&Queens(511)), &firsts),
        Err(ShardError::OtherInstance(id(0, 1)))
    );

    let saved = serde_json::to_string(&queens(8, id(2, 3))).unwrap();
    let future = serde_json::from_str(&saved.replace("\"format\":1", "\"format\":3")).unwrap();
    assert_eq!(with_last(future), Err(ShardError::UnknownFormat(id(2, 3))));
    assert!(serde_json::from_str::<Shard>(&saved.replace(",\"stop\":null", "")).is_err());
}
