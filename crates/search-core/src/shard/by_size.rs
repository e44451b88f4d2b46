//! Cuts a tree that knows the sizes of its subtrees, for format 2.

use super::cutter::Cutter;
use super::piece::{Child, Fork, Subtrees};
use crate::run::{Run, Stop};
use crate::tree::Tree;

/// No subtree may be larger than this part of a shard.
const LARGEST_PART: f64 = 1.0 / 4.0;
/// Smaller ones make up for wrong sizes, but the forks may cost only this part of a shard.
const PART_FOR_PLANNING: f64 = 1.0 / 32.0;
/// A model that prunes can make the sizes far too large, so the cutting must end somewhere.
const MOST_MOVES: usize = 1 << 21;

/// A subtree, and about how many nodes it has.
type Measured = (Child, f64);

/// The forks, and the subtrees beneath them with their sizes.
type Cut = (Vec<Fork>, Vec<(Subtrees, f64)>);

/// Splits the largest subtrees, round after round, until a round changes nothing.
pub(super) fn cut_by_size<T: Tree>(tree: T, shards: usize, run: &mut Run<'_>) -> Result<Cut, Stop> {
    let (mut cutter, children) = Cutter::start(tree, shards, run)?;
    let mut subtrees = measure(&mut cutter, children, run)?;
    loop {
        let forks_before = cutter.forks.len();
        subtrees = split_largest(&mut cutter, subtrees, run)?;
        if cutter.forks.len() == forks_before {
            break;
        }
    }

    let mut pieces = Vec::new();
    for (node, size) in subtrees {
        pieces.push((Subtrees::one(node), size));
    }
    Ok((cutter.forks, pieces))
}

/// One round. It keeps to visiting order, because a jump across a deep tree takes many moves.
fn split_largest<'t, T: Tree + 't>(
    cutter: &mut Cutter<'t, T>,
    subtrees: Vec<Measured>,
    run: &mut Run<'_>,
) -> Result<Vec<Measured>, Stop> {
    let sizes = || subtrees.iter().map(|&(_, size)| size);
    let shard_size = sizes().sum::<f64>() / cutter.shards as f64;
    let largest = sizes().fold(0.0, f64::max);

    let mut kept = Vec::new();
    let mut stack = subtrees;
    stack.reverse();
    while let Some((node, size)) = stack.pop() {
        run.tick()?;
        let is_too_large = size > shard_size * LARGEST_PART;
        let wants_more = kept.len() + stack.len() < cutter.enough()
            && (cutter.forks.len() as f64) < shard_size * PART_FOR_PLANNING;
        let is_worth_it = is_too_large || (wants_more && size > largest / 2.0);
        if is_worth_it && size > 1.0 && cutter.moves < MOST_MOVES {
            let children = cutter.split(node, run)?;
            stack.extend(measure(cutter, children, run)?.into_iter().rev());
        } else {
            kept.push((node, size));
        }
    }
    Ok(kept)
}

pub(super) fn measure<'t, T: Tree + 't>(
    cutter: &mut Cutter<'t, T>,
    siblings: Subtrees,
    run: &mut Run<'_>,
) -> Result<Vec<Measured>, Stop> {
    let mut measured = Vec::new();
    for subtree in siblings.runs(1) {
        let node = subtree.first();
        measured.push((node, cutter.size(node, run)?));
    }
    Ok(measured)
}
