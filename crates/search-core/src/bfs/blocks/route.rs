//! Recovers a route from the layers of a block search, which keeps no parents.

use super::bit_parallel::Front;
use crate::Stop;
use crate::bfs::model::Blocks;
use crate::bits::BitSet;
use crate::run::{ITEMS_PER_TICK, Run};

/// Every layer before the goal's.
#[derive(Default)]
pub(super) struct Trail {
    blocks: Front,
    layer_starts: Vec<usize>,
}

impl Trail {
    /// Keeps a layer.
    pub fn push(&mut self, layer: &Front, run: &mut Run<'_>) -> Result<(), Stop> {
        run.push(&mut self.layer_starts, self.blocks.len())?;
        run.reserve(&mut self.blocks, layer.len())?;
        for chunk in layer.chunks(ITEMS_PER_TICK) {
            run.tick()?;
            self.blocks.extend_from_slice(chunk);
        }
        Ok(())
    }

    /// Walks back from the node with the index `goal`, one layer at a time.
    pub fn route<M: Blocks>(
        mut self,
        model: &M,
        goal: usize,
        run: &mut Run<'_>,
    ) -> Result<Vec<M::Node>, Stop> {
        let length = self.layer_starts.len() + 1;
        let mut route = Vec::new();
        run.grow_to(&mut route, length)?;
        let mut index = goal;
        route.push(model.node(index));
        while let Some(start) = self.layer_starts.pop() {
            index = find_parent(model, &self.blocks[start..], index, run)?;
            route.push(model.node(index));
            self.blocks.truncate(start);
        }
        run.reverse(&mut route)?;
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
    let mut leads_to_child = |block: usize, nodes: u64| -> Result<bool, Stop> {
        run.tick()?;
        for (to, neighbors) in model.spread(block, nodes) {
            if to == child / 64 && neighbors.contains(child % 64) {
                return Ok(true);
            }
            run.tick()?;
        }
        Ok(false)
    };
    for &(block, nodes) in layer {
        // Try the whole block first, and its nodes one by one only if that succeeds.
        if !leads_to_child(block, nodes)? {
            continue;
        }
        for bit in nodes.into_items() {
            if leads_to_child(block, 1 << bit)? {
                return Ok(block * 64 + bit);
            }
        }
    }
    // The step that led here is gone, or a block spreads differently from its nodes.
    Err(Stop::ModelChanged)
}
