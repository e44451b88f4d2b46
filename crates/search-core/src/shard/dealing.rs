//! Decides which shard gets which piece.

use super::piece::{Piece, Subtrees};
use crate::run::{Random, Run, Stop};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Format 1: the shard of each piece, one after the other, as cards are dealt.
pub(super) fn deal_in_turn(shards: usize) -> impl Iterator<Item = usize> {
    let mut random = Random(0);
    // Each round starts at a random shard, so that none gets every first child.
    std::iter::repeat_with(move || shards - random.below(shards))
        .flat_map(move |first| (first..shards).chain(0..first))
}

/// Format 2: subtrees go to the shard that has least so far, the largest first.
pub(super) fn deal_by_size(
    forks: usize,
    pieces: Vec<(Subtrees, f64)>,
    shards: usize,
    run: &mut Run<'_>,
) -> Result<Vec<(Piece, usize)>, Stop> {
    // Pieces of one size come in a random order, so that no shard gets every first child.
    // The bits of a positive float sort as the float does.
    let mut random = Random(0);
    let mut largest_first = BinaryHeap::new();
    for (number, (_, size)) in pieces.iter().enumerate() {
        largest_first.push((size.to_bits(), random.next(), number));
        run.tick()?;
    }
    let mut emptiest_first: BinaryHeap<_> = (0..shards.min(pieces.len()))
        .map(|shard| Reverse((0, shard)))
        .collect();

    // A fork is one node, but its path may be long. So the forks go round in turn.
    let mut dealt = Vec::new();
    for number in 0..forks {
        dealt.push((Piece::Fork(number), number % shards));
    }
    while let Some((_, _, number)) = largest_first.pop()
        && let Some(Reverse((load, shard))) = emptiest_first.pop()
    {
        let (subtrees, size) = &pieces[number];
        let load = f64::from_bits(load) + size;
        emptiest_first.push(Reverse((load.to_bits(), shard)));
        dealt.push((Piece::Subtrees(subtrees.clone()), shard));
        run.tick()?;
    }
    Ok(dealt)
}
