//! Records a depth-first search within a cap.
//!
//! The first nodes are kept in full, which shows how the search proceeds. After that each depth has
//! a small quota, which shows the top of the whole tree. What is not kept is counted at its nearest
//! kept ancestor.

use crate::label::{LABEL, SCORE, grouped, shorten};
use serde::Serialize;
use std::fmt::{Debug, Display};

/// The nodes that each depth may keep once the opening is over.
const QUOTA: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Branch,
    DeadEnd,
    Solution,
    Best,
    Pruned,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Node {
    pub parent: Option<usize>,
    pub label: String,
    pub kind: Kind,
    /// The score of a new best, or the bound and the best value that pruned the node.
    pub note: String,
    /// The nodes beneath this one that were not kept, and lie under no kept child.
    pub hidden: u64,
}

impl Node {
    /// The label and what became of the node.
    pub fn describe(&self) -> String {
        let Self { label, note, .. } = self;
        let fate: String = match self.kind {
            Kind::Branch => label.clone(),
            Kind::DeadEnd => format!("{label}: dead end"),
            Kind::Solution => format!("{label}: solution"),
            Kind::Best => format!("{label}: new best {note}"),
            Kind::Pruned => format!("{label}: pruned, {note}"),
        };
        if self.hidden == 0 {
            fate
        } else {
            format!("{fate} (+{} not recorded)", grouped(self.hidden))
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// In visiting order.
    pub nodes: Vec<Node>,
    pub solutions: u64,
    pub best: Option<String>,
    /// The kept nodes on the current path.
    path: Vec<usize>,
    depth: usize,
    late_nodes: Vec<usize>,
    /// The node that stands for the latest new best, if that was found where nothing is kept.
    stand_in: Option<usize>,
}

impl Tree {
    #[inline]
    pub fn enter(&mut self, depth: usize, label: &dyn Display, cap: usize) {
        self.depth = depth;
        self.path.truncate(depth);
        let parent: Option<usize> = self.path.last().copied();
        if self.path.len() == depth && self.admits(depth, cap) {
            self.path.push(self.nodes.len());
            self.push(
                parent,
                if depth == 0 {
                    "root".to_owned()
                } else {
                    shorten(label, LABEL)
                },
            );
        } else if let Some(parent) = parent {
            self.nodes[parent].hidden += 1;
            self.branch(parent);
        }
    }

    fn admits(&mut self, depth: usize, cap: usize) -> bool {
        if self.nodes.len() < cap.div_ceil(2) || self.nodes.len() >= cap {
            return self.nodes.len() < cap;
        }
        self.late_nodes
            .resize(self.late_nodes.len().max(depth + 1), 0);
        self.late_nodes[depth] += 1;
        self.late_nodes[depth] <= QUOTA
    }

    fn push(&mut self, parent: Option<usize>, label: String) {
        parent.inspect(|&parent| self.branch(parent));
        self.nodes.push(Node {
            parent,
            label,
            kind: Kind::DeadEnd,
            note: String::new(),
            hidden: 0,
        });
    }

    fn branch(&mut self, node: usize) {
        if self.nodes[node].kind == Kind::DeadEnd {
            self.nodes[node].kind = Kind::Branch;
        }
    }

    /// The latest node, if it was kept.
    fn current(&mut self) -> Option<&mut Node> {
        self.path.get(self.depth).map(|&node| &mut self.nodes[node])
    }

    pub fn solution(&mut self) {
        self.solutions += 1;
        if let Some(node) = self.current() {
            node.kind = Kind::Solution;
        }
    }

    pub fn pruned(&mut self, bound: &dyn Debug, best: &dyn Debug) {
        if let Some(node) = self.current() {
            (node.kind, node.note) = (
                Kind::Pruned,
                format!("bound {}, best {}", score(bound), score(best)),
            );
        }
    }

    pub fn new_best(&mut self, value: &dyn Debug) {
        self.solutions += 1;
        let note: String = self.best.insert(score(value)).clone();
        let shown: Option<usize> = self
            .path
            .get(self.depth)
            .copied()
            .or_else(|| self.stand_in());
        if let Some(node) = shown {
            (self.nodes[node].kind, self.nodes[node].note) = (Kind::Best, note);
        }
    }

    /// Shows a new best right under its nearest kept ancestor, in place of the one before it there.
    fn stand_in(&mut self) -> Option<usize> {
        let parent: usize = *self.path.last()?;
        if self.stand_in.is_none_or(|node| {
            node + 1 < self.nodes.len() || self.nodes[node].parent != Some(parent)
        }) {
            self.stand_in = Some(self.nodes.len());
            self.nodes[parent].hidden = self.nodes[parent].hidden.saturating_sub(1);
            self.push(Some(parent), String::new());
        }
        self.nodes.last_mut()?.label = format!("… depth {}", self.depth);
        self.stand_in
    }

    /// A run that was cut short never learnt whether its last node has children.
    pub fn cut_short(&mut self) {
        self.path.last().copied().inspect(|&node| self.branch(node));
    }
}

fn score(value: &dyn Debug) -> String {
    shorten(format_args!("{value:?}"), SCORE)
}
