//! The breadth-first loop, 64 nodes at a time.

use super::Blocks;
use crate::run::{Lazy, Run, bytes_of};
use crate::subset::BitSet;
use crate::{Event, Stop};
use std::ops::ControlFlow;

/// The newest layer of a wave: blocks, each with its nodes.
pub(super) type Front = Vec<(usize, u64)>;

/// How many blocks may spread between two looks at the limits.
const STRETCH: usize = 1 << 10;

/// One block of the map. Its two words are used together, so they share a cache line.
#[derive(Clone, Copy)]
struct Block {
    /// The open nodes that no wave has reached.
    free: u64,
    /// The nodes that the layer under construction has reached.
    fresh: u64,
}

/// The map that both waves move on.
struct Board<'m, M> {
    model: &'m M,
    blocks: Vec<Block>,
    /// A list of the blocks with fresh nodes, with one spare place at its end.
    touched: Vec<u32>,
}

/// Runs the model's wave against the rival's until it dies out or `on_layer` breaks.
///
/// `on_layer` sees each of the model's own layers, and returns the bytes that it keeps.
pub(super) fn race<M: Blocks, B>(
    model: &M,
    mut rival: Front,
    run: &mut Run<'_>,
    mut on_layer: impl FnMut(&Front) -> ControlFlow<B, usize>,
) -> Result<Option<B>, Stop> {
    let board_bytes: usize = Board::bytes(model)?;
    run.hold(board_bytes)?;
    let mut board: Board<'_, M> = Board::new(model);
    let mut own: Front = model.source_blocks().collect();
    board.place(&mut rival, &mut own);
    let (mut distance, mut nodes): (usize, u64) = (0, 0);
    while !own.is_empty() {
        let layer: u64 = size(&rival) + size(&own);
        nodes += layer;
        if nodes > run.nodes_allowed(0).unwrap_or(0) {
            return Err(Stop::NodeLimit);
        }
        run.stats.add_layer(distance, layer);
        if run.observer.is_some() {
            announce(model, &rival, &own, distance, run)?;
        }
        match on_layer(&own) {
            ControlFlow::Break(found) => return Ok(Some(found)),
            ControlFlow::Continue(kept) => {
                run.hold(board_bytes + bytes_of(&rival) + bytes_of(&own) + kept)?
            }
        }
        // The rival moves first, and so wins ties.
        board.advance(&mut rival, nodes, run)?;
        board.advance(&mut own, nodes, run)?;
        distance += 1;
    }
    Ok(None)
}

#[inline]
pub(super) fn size(front: &Front) -> u64 {
    front
        .iter()
        .map(|(_, nodes)| u64::from(nodes.count_ones()))
        .sum()
}

impl<'m, M: Blocks> Board<'m, M> {
    fn bytes(model: &M) -> Result<usize, Stop> {
        let blocks: u32 = model
            .index_bound()
            .div_ceil(64)
            .try_into()
            .map_err(|_| Stop::Overflow)?;
        Ok((blocks as usize).saturating_mul(size_of::<Block>() + size_of::<u32>()))
    }

    fn new(model: &'m M) -> Self {
        let count: usize = model.index_bound().div_ceil(64);
        let blocks: Vec<Block> = (0..count)
            .map(|block| Block {
                free: model.open(block),
                fresh: 0,
            })
            .collect();
        Self {
            model,
            blocks,
            touched: vec![0; count + 1],
        }
    }

    /// Puts the sources on the map, each once. They need not be open.
    fn place(&mut self, rival: &mut Front, own: &mut Front) {
        for front in [&mut *rival, &mut *own] {
            front.retain_mut(|(block, nodes)| {
                let block: &mut Block = &mut self.blocks[*block];
                *nodes &= !block.fresh;
                block.fresh |= *nodes;
                block.free &= !*nodes;
                *nodes != 0
            });
        }
        rival
            .iter()
            .chain(&*own)
            .for_each(|&(block, _)| self.blocks[block].fresh = 0);
    }

    /// Replaces `front` with the free nodes one step from it.
    #[inline(always)]
    fn advance(
        &mut self,
        front: &mut Front,
        nodes_so_far: u64,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let (blocks, touched) = (self.blocks.as_mut_slice(), self.touched.as_mut_slice());
        let mut count: usize = 0;
        for stretch in front.chunks(STRETCH) {
            run.tick_at(nodes_so_far)?;
            for &(from, nodes) in stretch {
                self.model.spread(from, nodes).for_each(|(to, nodes)| {
                    let block: &mut Block = &mut blocks[to];
                    let (old, new): (u64, u64) = (block.fresh, nodes & block.free);
                    block.fresh = old | new;
                    // Always write, and count only a first touch: a branch here would be a coin
                    // toss.
                    touched[count] = to as u32;
                    count += usize::from((old == 0) & (new != 0));
                });
            }
        }
        front.clear();
        front.extend(touched[..count].iter().map(|&at| {
            let block: &mut Block = &mut blocks[at as usize];
            block.free &= !block.fresh;
            (at as usize, std::mem::take(&mut block.fresh))
        }));
        Ok(())
    }
}

#[cold]
fn announce<M: Blocks>(
    model: &M,
    rival: &Front,
    own: &Front,
    distance: usize,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    for (front, rival) in [(rival, true), (own, false)] {
        for &(block, nodes) in front {
            run.tick()?;
            for index in nodes.into_items().map(|bit| block * 64 + bit) {
                let label = Lazy(|| model.label(&model.node(index)));
                run.emit(Event::Reached {
                    index,
                    parent: None,
                    distance,
                    source: 0,
                    rival,
                    label: &label,
                });
            }
        }
    }
    Ok(())
}
