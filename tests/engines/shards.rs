//! Saved shards: their format, their balance, and what merging refuses.

use crate::models::{Flaw, Knapsack, Queens};
use itertools::Itertools;
use search_core::shard::{self, Shard, ShardError, ShardId};
use search_core::{ScoredTree, Search, Stop, backtrack, subset};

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

/// Format 1 must open for good, and a new run must still fit in with old shards.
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
    let future = serde_json::from_str(&saved.replace("\"format\":1", "\"format\":2")).unwrap();
    assert_eq!(with_last(future), Err(ShardError::UnknownFormat(id(2, 3))));
    assert!(serde_json::from_str::<Shard>(&saved.replace(",\"stop\":null", "")).is_err());
}
