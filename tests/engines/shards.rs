//! Saved shards: their format, their balance, and what merging refuses.

use crate::models::Queens;
use search_core::shard::{self, Shard, ShardError, ShardId};
use search_core::{Stop, backtrack};

fn id(index: usize, count: usize) -> ShardId {
    ShardId::new(index, count).unwrap()
}

fn queens(size: u32, id: ShardId) -> Shard {
    backtrack::search(&Queens((1 << size) - 1))
        .shard(id, format!("{size} queens"))
        .count()
}

/// Format 1 must open for good, and a new run must still fit in with old shards.
#[test]
fn shards_of_format_1_still_merge() {
    let saved = include_str!("shards-format-1.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let saved: Vec<Shard> = saved.collect();
    assert_eq!(shard::merge_count(&saved), Ok(724));
    assert_eq!(
        saved,
        ShardId::all(3).map(|id| queens(10, id)).collect::<Vec<_>>()
    );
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
