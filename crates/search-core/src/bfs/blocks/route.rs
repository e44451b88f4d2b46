//! Recovers a route from the layers of a block search, which keeps no parents.

use super::bit_parallel::{BLOCKS_PER_TICK, Front};
use crate::Stop;
use crate::bfs::model::Blocks;
use crate::bits::BitSet;
use crate::run::{Run, bytes_of};

/// Every layer before the goal's.
#[derive(Default)]
pub(super) struct Trail {
    blocks: Front,
    layer_starts: Vec<usize>,
}

impl Trail {
    /// Keeps a layer, and returns the bytes that the trail may need for the next one.
    pub fn push(&mut self, layer: &Front) -> usize {
        self.layer_starts.push(self.blocks.len());
        self.blocks.extend_from_slice(layer);
        bytes_of(&self.blocks) + bytes_of(&self.layer_starts)
    }

    /// Walks back from the node with the index `goal`, one layer at a time.
    pub fn route<M: Blocks>(
        mut self,
        model: &M,
        goal: usize,
        run: &mut Run<'_>,
    ) -> Result<Vec<M::Node>, Stop> {
        let length = self.layer_starts.len() + 1;
        run.hold(run.stats.peak_bytes + length * size_of::<M::Node>())?;
        let mut route = Vec::with_capacity(length);
        let mut index = goal;
        route.push(model.node(index));
        while let Some(start) = self.layer_starts.pop() {
            index = find_parent(model, &self.blocks[start..], index, run)?;
            route.push(model.node(index));
            self.blocks.truncate(start);
        }
        route.reverse();
        Ok(route)
    }
}

/// The index of the first node in `layer` that has a step to the node with the index `child`.
fn find_parent(
    model: &impl Blocks,
    layer: &[(usize, u64)],
    child: usize,
    run: &mut Run<'_>,
) -> Result<usize, Stop> {
    let leads_to_child = |block: usize, nodes: u64| {
        model
            .spread(block, nodes)
            .any(|(to, neighbors)| to == child / 64 && neighbors.contains(child % 64))
    };
    for chunk in layer.chunks(BLOCKS_PER_TICK) {
        run.tick()?;
        for &(block, nodes) in chunk {
            // Try the whole block first, and its nodes one by one only if that succeeds.
            if leads_to_child(block, nodes)
                && let Some(bit) = nodes
                    .into_items()
                    .find(|bit| leads_to_child(block, 1 << bit))
            {
                return Ok(block * 64 + bit);
            }
        }
    }
    panic!("a block spreads differently from its nodes; search_core::check shows where");
}
