//! Explores a BFS model for the checker, and tests its neighbours and indices.

use super::report::{Broken, Coverage, Fault, FaultKind, unstable};
use super::schedule::{Nodes, Schedule};
use crate::bfs::{Bfs, Dense};
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

/// A further test of each new node.
type Inspect<'i, N> = &'i mut dyn FnMut(&N) -> Result<(), Broken>;

/// Tests that the sources and the neighbours stay the same, and shows each node to `inspect` once.
pub(super) fn explore<M: Bfs<Node: Hash + Eq>>(
    model: &M,
    schedule: Schedule,
    inspect: Inspect<'_, M::Node>,
) -> Result<Coverage, Fault> {
    let mut explorer = Explorer {
        model,
        inspect,
        nodes: Vec::new(),
        parents: Vec::new(),
        seen: HashSet::new(),
        is_sampling: false,
    };
    explorer.reach(None, &|| model.sources().collect())?;
    schedule.visit_graph(&mut explorer)
}

/// Tests that each node has an index of its own, below the bound.
pub(super) fn check_indices<M: Dense<Node: Hash + Eq>>(
    model: &M,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    let mut owners = HashMap::new();
    explore(model, schedule, &mut |node| {
        let index = model.index(node);
        let bound = model.index_bound();
        if index >= bound {
            let detail = format!("this node has the index {index}, but index_bound is {bound}");
            return Err((FaultKind::Index, detail));
        }
        if let Some(other) = owners.insert(index, node.clone()) {
            let other = model.label(&other);
            let detail = format!("this node has the index {index}, and so has {other}");
            return Err((FaultKind::Index, detail));
        }
        Ok(())
    })
}

struct Explorer<'m, 'i, M: Bfs> {
    model: &'m M,
    inspect: Inspect<'i, M::Node>,
    /// The nodes in the order seen.
    nodes: Vec<M::Node>,
    /// The number of the node that each was reached from.
    parents: Vec<Option<usize>>,
    seen: HashSet<M::Node>,
    is_sampling: bool,
}

impl<M: Bfs<Node: Hash + Eq>> Explorer<'_, '_, M> {
    /// Inspects the new nodes among those that `list` gives, and returns their numbers.
    fn reach(
        &mut self,
        parent: Option<usize>,
        list: &dyn Fn() -> Vec<M::Node>,
    ) -> Result<Range<usize>, Fault> {
        let first_visit = list();
        let second_visit = list();
        if first_visit != second_visit {
            let broken = unstable(
                &format_args!("{first_visit:?}"),
                &format_args!("{second_visit:?}"),
            );
            return Err(self.fault(parent, broken));
        }
        let first_new = self.nodes.len();
        for node in first_visit {
            if self.seen.insert(node.clone()) {
                let id = self.nodes.len();
                self.nodes.push(node);
                self.parents.push(parent);
                (self.inspect)(&self.nodes[id]).map_err(|broken| self.fault(Some(id), broken))?;
            }
        }
        Ok(first_new..self.nodes.len())
    }

    /// The fault at a node, with the route to it. `None` stands for the list of sources.
    #[cold]
    fn fault(&self, mut node: Option<usize>, broken: Broken) -> Fault {
        let mut steps = Vec::new();
        while let Some(id) = node {
            steps.push(self.model.label(&self.nodes[id]));
            node = self.parents[id];
        }
        steps.reverse();
        Fault::new(broken, steps, !self.is_sampling)
    }
}

impl<M: Bfs<Node: Hash + Eq>> Nodes for Explorer<'_, '_, M> {
    fn count(&self) -> usize {
        self.nodes.len()
    }

    fn expand(&mut self, id: usize) -> Result<Range<usize>, Fault> {
        let model = self.model;
        let node = self.nodes[id].clone();
        self.reach(Some(id), &|| model.neighbors(&node).collect())
    }

    fn start_sampling(&mut self) {
        self.is_sampling = true;
    }
}
