//! Tests that blocks start and spread as their nodes do.

use super::bfs::{check_indices, explore};
use super::report::{Broken, Coverage, Fault, FaultKind};
use super::schedule::Schedule;
use crate::bfs::Blocks;
use crate::bits::BitSet;
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

pub(super) fn check_blocks<M: Blocks<Node: Hash + Eq>>(
    model: &M,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    // Blocks mean nothing until the indices are sound.
    check_indices(model, schedule)?;
    test_sources(
        &mut model.source_blocks(),
        &mut model.sources().map(|node| model.index(&node)),
    )?;

    let mut test = SpreadTest {
        block_count: model.index_bound().div_ceil(64),
        open: &|block| model.open(block),
        spread: &|block, nodes| model.spread(block, nodes).collect(),
        groups: HashMap::new(),
    };
    explore(model, schedule, &mut |node| {
        let index = model.index(node);
        let found = model.node(index);
        if found != *node {
            let detail = format!("this node has the index {index}, but node({index}) is {found:?}");
            return Err((FaultKind::Index, detail));
        }
        test.add(
            index,
            &mut model.neighbors(node).map(|next| model.index(&next)),
        )
    })
}

fn test_sources(
    blocks: &mut dyn Iterator<Item = (usize, u64)>,
    sources: &mut dyn Iterator<Item = usize>,
) -> Result<(), Fault> {
    let by_block = indices(blocks);
    let by_node = sources.collect();
    compare("source_blocks", &by_block, "sources", &by_node)
        .map_err(|broken| Fault::new(broken, Vec::new(), true))
}

/// Some nodes of one block, and the indices of all their neighbours.
#[derive(Default)]
struct Group {
    nodes: u64,
    neighbors: BTreeSet<usize>,
}

/// Holds a model's `spread` against the neighbours of single nodes.
struct SpreadTest<'m> {
    block_count: usize,
    open: &'m dyn Fn(usize) -> u64,
    spread: &'m dyn Fn(usize, u64) -> Vec<(usize, u64)>,
    /// For each block, its nodes that were seen so far.
    groups: HashMap<usize, Group>,
}

impl SpreadTest<'_> {
    /// Spreads a new node alone, and then together with the others of its block.
    fn add(
        &mut self,
        index: usize,
        neighbors: &mut dyn Iterator<Item = usize>,
    ) -> Result<(), Broken> {
        let block = index / 64;
        let alone = Group {
            nodes: 1 << (index % 64),
            neighbors: neighbors.collect(),
        };
        self.test(block, &alone)?;

        let together = self.groups.entry(block).or_default();
        together.nodes |= alone.nodes;
        together.neighbors.extend(alone.neighbors);
        self.test(block, &self.groups[&block])
    }

    fn test(&self, block: usize, group: &Group) -> Result<(), Broken> {
        let call = format!("spread({block}, {:#x})", group.nodes);
        let mut reached = (self.spread)(block, group.nodes);
        for (to, nodes) in &mut reached {
            if *to >= self.block_count {
                let detail = format!("{call} names the block {to}, which is out of range");
                return Err((FaultKind::Spread, detail));
            }
            *nodes &= (self.open)(*to);
        }
        let by_block = indices(&mut reached.into_iter());
        compare(&call, &by_block, "neighbors", &group.neighbors)
    }
}

/// The index of every node in `blocks`.
fn indices(blocks: &mut dyn Iterator<Item = (usize, u64)>) -> BTreeSet<usize> {
    let mut indices = BTreeSet::new();
    for (block, nodes) in blocks {
        indices.extend(nodes.into_items().map(|bit| block * 64 + bit));
    }
    indices
}

fn compare(
    block_call: &str,
    by_block: &BTreeSet<usize>,
    node_call: &str,
    by_node: &BTreeSet<usize>,
) -> Result<(), Broken> {
    if by_block == by_node {
        return Ok(());
    }
    let detail =
        format!("{block_call} gives the indices {by_block:?}, but {node_call} gives {by_node:?}");
    Err((FaultKind::Spread, detail))
}
