//! Walks a BFS model for the checker, and tests its indices and blocks.

use super::report::Broken;
use super::{Checker, Coverage, Fault, FaultKind};
use crate::bfs::{Bfs, Blocks, Dense};
use crate::run::Random;
use crate::subset::BitSet;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

/// Shows each node to `inspect` once: layer by layer within the budget, then on random walks.
pub(super) fn explore<M: Bfs<Node: Hash + Eq>>(
    model: &M,
    checker: &Checker,
    inspect: impl FnMut(&M::Node) -> Result<(), Broken>,
) -> Result<Coverage, Fault> {
    let mut walker = Walker {
        model,
        inspect,
        nodes: Vec::new(),
        seen: HashSet::new(),
        is_sampling: false,
    };
    walker.reach(None, || model.sources().collect())?;
    let mut next: usize = 0;
    while next < walker.nodes.len() && walker.nodes.len() <= checker.budget {
        walker.expand(next)?;
        next += 1;
    }
    walker.is_sampling = next < walker.nodes.len();
    let mut random: Random = Random(checker.seed);
    let (mut fuel, mut fresh): (usize, usize) = (
        if walker.is_sampling {
            checker.budget
        } else {
            0
        },
        0,
    );
    while fuel > 0 {
        // Go on from a node that the last step found, or else from anywhere on the fringe.
        let choices: usize = if fresh > 0 {
            fresh
        } else {
            walker.nodes.len() - next
        };
        fresh = walker.expand(walker.nodes.len() - 1 - random.below(choices))?;
        fuel = fuel.saturating_sub(fresh.max(1));
    }
    Ok(Coverage {
        nodes: walker.nodes.len() as u64,
        is_complete: !walker.is_sampling,
    })
}

struct Walker<'m, M: Bfs, F> {
    model: &'m M,
    inspect: F,
    /// Each node, and the position of the one that it was reached from.
    nodes: Vec<(M::Node, Option<usize>)>,
    seen: HashSet<M::Node>,
    is_sampling: bool,
}

impl<M: Bfs<Node: Hash + Eq>, F: FnMut(&M::Node) -> Result<(), Broken>> Walker<'_, M, F> {
    fn expand(&mut self, position: usize) -> Result<usize, Fault> {
        let (model, node): (&M, M::Node) = (self.model, self.nodes[position].0.clone());
        self.reach(Some(position), || model.neighbors(&node).collect())
    }

    /// Inspects the nodes that `list` gives, and returns how many were new.
    fn reach(
        &mut self,
        parent: Option<usize>,
        list: impl Fn() -> Vec<M::Node>,
    ) -> Result<usize, Fault> {
        let (first, second, before) = (list(), list(), self.nodes.len());
        if first != second {
            let detail: String = format!("first visit:  {first:?}\n  second visit: {second:?}");
            return Err(self.fault(parent, (FaultKind::Unstable, detail)));
        }
        for node in first {
            if self.seen.insert(node.clone()) {
                let verdict: Result<(), Broken> = (self.inspect)(&node);
                self.nodes.push((node, parent));
                verdict.map_err(|broken| self.fault(Some(self.nodes.len() - 1), broken))?;
            }
        }
        Ok(self.nodes.len() - before)
    }

    fn fault(&self, position: Option<usize>, broken: Broken) -> Fault {
        let line = std::iter::successors(position, |&position| self.nodes[position].1);
        let mut steps: Vec<String> = line
            .map(|position| self.model.label(&self.nodes[position].0))
            .collect();
        steps.reverse();
        Fault::new(broken, steps, !self.is_sampling)
    }
}

pub(super) fn index_test<M: Dense>(model: &M) -> impl FnMut(&M::Node) -> Result<(), Broken> {
    let mut owners: HashMap<usize, M::Node> = HashMap::new();
    move |node| {
        let (index, bound): (usize, usize) = (model.index(node), model.index_bound());
        let detail: String = match owners.insert(index, node.clone()) {
            _ if index >= bound => {
                format!("this node has the index {index}, but index_bound is {bound}")
            }
            Some(other) => {
                format!(
                    "this node has the index {index}, and so has {}",
                    model.label(&other)
                )
            }
            None => return Ok(()),
        };
        Err((FaultKind::Index, detail))
    }
}

pub(super) fn check_blocks<M: Blocks<Node: Hash + Eq>>(
    model: &M,
    checker: &Checker,
) -> Result<Coverage, Fault> {
    // Blocks mean nothing until the indices are sound.
    explore(model, checker, index_test(model))?;
    let sources: BTreeSet<usize> = model.sources().map(|node| model.index(&node)).collect();
    compare(
        "source_blocks",
        &indices(model.source_blocks()),
        "sources",
        &sources,
    )
    .map_err(|broken| Fault::new(broken, Vec::new(), true))?;

    // For each block: the nodes seen so far, and all their neighbours.
    let mut groups: HashMap<usize, (u64, BTreeSet<usize>)> = HashMap::new();
    explore(model, checker, |node| {
        let index: usize = model.index(node);
        if model.node(index) != *node {
            let detail: String = format!(
                "this node has the index {index}, but node({index}) is {:?}",
                model.node(index)
            );
            return Err((FaultKind::Index, detail));
        }
        let (block, bit): (usize, u64) = (index / 64, 1 << (index % 64));
        let neighbors: BTreeSet<usize> = model
            .neighbors(node)
            .map(|next| model.index(&next))
            .collect();
        test_spread(model, block, bit, &neighbors)?;
        let (group, reach) = groups.entry(block).or_default();
        *group |= bit;
        reach.extend(neighbors);
        test_spread(model, block, *group, reach)
    })
}

fn test_spread<M: Blocks>(
    model: &M,
    block: usize,
    nodes: u64,
    neighbors: &BTreeSet<usize>,
) -> Result<(), Broken> {
    let call: String = format!("spread({block}, {nodes:#x})");
    if let Some((to, _)) = model
        .spread(block, nodes)
        .find(|&(to, _)| to >= model.index_bound().div_ceil(64))
    {
        return Err((
            FaultKind::Spread,
            format!("{call} names the block {to}, which is out of range"),
        ));
    }
    let spread = model
        .spread(block, nodes)
        .map(|(to, nodes)| (to, nodes & model.open(to)));
    compare(&call, &indices(spread), "neighbors", neighbors)
}

fn indices(blocks: impl Iterator<Item = (usize, u64)>) -> BTreeSet<usize> {
    blocks
        .flat_map(|(block, nodes)| nodes.into_items().map(move |bit| block * 64 + bit))
        .collect()
}

fn compare(
    fast: &str,
    by_block: &BTreeSet<usize>,
    plain: &str,
    by_node: &BTreeSet<usize>,
) -> Result<(), Broken> {
    match by_block == by_node {
        true => Ok(()),
        false => Err((
            FaultKind::Spread,
            format!("{fast} gives the indices {by_block:?}, but {plain} gives {by_node:?}"),
        )),
    }
}
