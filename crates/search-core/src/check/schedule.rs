//! Which nodes the checker visits: level by level within its budget, and then random samples.

use super::report::{Coverage, Fault};
use crate::run::Random;
use std::ops::Range;

/// A random descent backs out of this many dead ends before it starts again from the root.
const DEAD_ENDS_PER_DESCENT: usize = 32;

/// The nodes of a model that were seen so far, numbered in the order seen.
pub(super) trait Nodes {
    /// How many were seen.
    fn count(&self) -> usize;

    /// Tests the children of a node, and returns their numbers.
    fn expand(&mut self, id: usize) -> Result<Range<usize>, Fault>;

    /// Notes that from now on, a fault may not come with the shortest way to it.
    fn start_sampling(&mut self);
}

/// How many nodes to visit, and which samples to take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Schedule {
    pub budget: usize,
    pub seed: u64,
}

impl Schedule {
    /// Visits a tree, whose root is node 0. The samples are random descents from the root.
    pub fn visit_tree(self, nodes: &mut dyn Nodes) -> Result<Coverage, Fault> {
        let expanded = self.level_by_level(nodes)?;
        let is_complete = expanded == nodes.count();
        if !is_complete {
            nodes.start_sampling();
            self.random_descents(nodes)?;
        }
        Ok(Coverage::new(nodes.count(), is_complete))
    }

    /// Visits a graph, whose sources were seen. The samples are random walks from the fringe.
    pub fn visit_graph(self, nodes: &mut dyn Nodes) -> Result<Coverage, Fault> {
        let expanded = self.level_by_level(nodes)?;
        let is_complete = expanded == nodes.count();
        if !is_complete {
            nodes.start_sampling();
            self.random_walks(nodes, expanded)?;
        }
        Ok(Coverage::new(nodes.count(), is_complete))
    }

    /// Breadth-first search, until the budget is spent. Returns how many nodes it expanded.
    fn level_by_level(self, nodes: &mut dyn Nodes) -> Result<usize, Fault> {
        let mut next = 0;
        while next < nodes.count() && nodes.count() <= self.budget {
            nodes.expand(next)?;
            next += 1;
        }
        Ok(next)
    }

    /// Depth-first search with restarts, which now and then tries a random child first.
    fn random_descents(self, nodes: &mut dyn Nodes) -> Result<(), Fault> {
        let mut random = Random(self.seed);
        let mut budget = self.budget;
        let mut stack = Vec::new();
        let mut dead_ends = 0;
        let mut random_steps_in_four = 0;
        while budget > 0 {
            if stack.is_empty() || dead_ends == DEAD_ENDS_PER_DESCENT {
                stack = vec![0];
                dead_ends = 0;
                // Some descents keep close to the model's order, where good solutions tend to be.
                random_steps_in_four = 1 + random.below(4);
            }
            let node = stack.pop().expect("the stack was refilled");
            let seen_before = nodes.count();
            let children = nodes.expand(node)?;
            let new_nodes = nodes.count() - seen_before;
            budget = budget.saturating_sub(new_nodes.max(1));
            if children.is_empty() {
                dead_ends += 1;
                continue;
            }
            stack.extend(children.clone().rev());
            if random.below(4) < random_steps_in_four {
                let top = stack.len() - 1;
                stack.swap(top, top - random.below(children.len()));
            }
        }
        Ok(())
    }

    /// Walks on from the nodes after the first `expanded`.
    fn random_walks(self, nodes: &mut dyn Nodes, expanded: usize) -> Result<(), Fault> {
        let mut random = Random(self.seed);
        let mut budget = self.budget;
        let mut new_nodes = 0;
        while budget > 0 {
            // Go on from a node that the last step found, or else from anywhere on the fringe.
            let candidates = match new_nodes {
                0 => nodes.count() - expanded,
                _ => new_nodes,
            };
            let node = nodes.count() - 1 - random.below(candidates);
            new_nodes = nodes.expand(node)?.len();
            budget = budget.saturating_sub(new_nodes.max(1));
        }
        Ok(())
    }
}
