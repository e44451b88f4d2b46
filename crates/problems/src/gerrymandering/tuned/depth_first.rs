//! A depth-first spanning tree with Tarjan's low points, which show where a map falls apart.

use super::memory::table_bytes;
use crate::gerrymandering::instance::Instance;
use petgraph::graph::NodeIndex;
use petgraph::visit::Dfs;
use search_core::{Settings, Stop};

/// The tables are indexed by district.
pub(super) struct DepthFirstTree {
    /// The districts in the order visited, so each comes after its parent. The first is the root.
    pub preorder: Vec<usize>,
    /// The root is its own parent.
    pub parent: Vec<usize>,
    /// The population of the district's subtree.
    pub people: Vec<u64>,
    /// The district's place in `preorder`.
    place: Vec<usize>,
    /// The earliest place that the subtree holds, or touches by a border that is not in the tree.
    low: Vec<usize>,
}

impl DepthFirstTree {
    /// The most memory that the tree of `map` and the tables made from it take.
    pub fn bytes(map: &Instance) -> usize {
        table_bytes(map, 80, 8)
    }

    /// The tree from `root`, or `None` if the map is not connected.
    pub fn new(map: &Instance, root: usize, settings: &Settings<'_>) -> Result<Option<Self>, Stop> {
        let graph = map.graph();
        let count = graph.node_count();
        let mut tree = Self {
            preorder: Vec::with_capacity(count),
            parent: vec![root; count],
            people: vec![0; count],
            place: vec![usize::MAX; count],
            low: vec![0; count],
        };
        let mut walk = Dfs::new(graph, NodeIndex::new(root));
        while let Some(district) = walk.next(graph) {
            settings.check()?;
            tree.visit(map, district);
        }
        if tree.preorder.len() < count {
            return Ok(None);
        }

        // Children come before their parents when the order is reversed.
        for &district in tree.preorder[1..].iter().rev() {
            let parent = tree.parent[district];
            tree.people[parent] += tree.people[district];
            tree.low[parent] = tree.low[parent].min(tree.low[district]);
        }
        Ok(Some(tree))
    }

    fn visit(&mut self, map: &Instance, node: NodeIndex) {
        let district = node.index();
        let place = self.preorder.len();
        self.preorder.push(district);
        self.place[district] = place;
        self.people[district] = map.district(district).population;

        // The neighbours that came earlier are ancestors, and the latest of them is the parent.
        let mut earliest = place;
        let mut latest = 0;
        for neighbor in map.graph().neighbors(node) {
            let other = self.place[neighbor.index()];
            if other < place {
                earliest = earliest.min(other);
                latest = latest.max(other);
            }
        }
        self.parent[district] = self.preorder[latest];
        self.low[district] = if earliest < latest { earliest } else { place };
    }

    /// Whether the subtree of `district` is a *branch*: it touches the rest only at its parent.
    pub fn is_branch(&self, district: usize) -> bool {
        let parent = self.parent[district];
        parent != district && self.low[district] >= self.place[parent]
    }

    /// Whether the border of `district` and its parent is a *bridge*: the subtree's only way out.
    pub fn is_below_bridge(&self, district: usize) -> bool {
        self.low[district] > self.place[self.parent[district]]
    }

    /// An order in which every cut leaves both parts connected, known as an st-numbering. The map
    /// must be a block: no one district holds it together.
    pub fn st_order(&self) -> Vec<usize> {
        // A doubly linked list, which always starts at the root and ends at its only child.
        let count = self.preorder.len();
        let (first, last) = (self.preorder[0], self.preorder[1]);
        let mut next = vec![last; count];
        let mut previous = vec![first; count];
        // Whether a district stands before the subtree of it that is being placed.
        let mut stands_before = vec![true; count];

        // A district goes between its parent and its low point, so it can reach both ends.
        for &district in &self.preorder[2..] {
            let parent = self.parent[district];
            let goes_before = stands_before[self.preorder[self.low[district]]];
            let (left, right) = if goes_before {
                (previous[parent], parent)
            } else {
                (parent, next[parent])
            };
            next[left] = district;
            previous[district] = left;
            next[district] = right;
            previous[right] = district;
            stands_before[parent] = !goes_before;
        }
        let order = std::iter::successors(Some(first), |&district| Some(next[district]));
        order.take(count).collect()
    }
}
