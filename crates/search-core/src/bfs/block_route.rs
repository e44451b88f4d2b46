//! Recovers a route from the layers of a block search, which keeps no parents.

use super::Blocks;
use super::block_wave::Front;
use crate::Stop;
use crate::run::{Run, bytes_of};
use crate::subset::BitSet;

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
        let length: usize = self.layer_starts.len() + 1;
        run.hold(run.stats.peak_bytes + length * size_of::<M::Node>())?;
        let mut route: Vec<M::Node> = Vec::with_capacity(length);
        let mut here: usize = goal;
        route.push(model.node(here));
        while let Some(start) = self.layer_starts.pop() {
            run.tick()?;
            let leads_here = |block: usize, nodes: u64| {
                model
                    .spread(block, nodes)
                    .any(|(to, nodes)| to == here / 64 && nodes.contains(here % 64))
            };
            let step_back = |(block, nodes): (usize, u64)| {
                let bit: usize = nodes.into_items().find(|bit| leads_here(block, 1 << bit))?;
                Some(block * 64 + bit)
            };
            here = (self.blocks.drain(start..))
                .filter(|&(block, nodes)| leads_here(block, nodes))
                .find_map(step_back)
                .expect(
                    "a block spreads differently from its nodes; search_core::check shows where",
                );
            route.push(model.node(here));
        }
        route.reverse();
        Ok(route)
    }
}
