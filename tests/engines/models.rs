//! Models that several tests use.

use proptest::prelude::*;
use search_core::Direction;
use search_core::backtrack::{self, Backtrack, Branch};
use search_core::merge::{Merge, Weighted};
use search_core::subset::{self, BitSet, Incremental, Rest, Subset};
use std::ops::RangeInclusive;

#[allow(dead_code)]
#[path = "../../examples/queens.rs"]
mod queens;
pub use queens::Queens;

/// A tree written out in full. Node 0 is the root, and the solutions are the nodes with a score.
#[derive(Clone, Debug)]
pub struct Explicit {
    pub children: Vec<Vec<usize>>,
    pub scores: Vec<Option<i32>>,
    pub direction: Direction,
}

pub fn explicit_trees() -> impl Strategy<Value = Explicit> {
    // Few distinct scores make many ties.
    let nodes = prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            prop::option::weighted(0.4, 0..4),
        ),
        1..200,
    );
    (nodes, any::<bool>()).prop_map(|(nodes, maximize)| {
        let mut children = vec![Vec::new(); nodes.len()];
        (1..nodes.len()).for_each(|node| children[nodes[node].0.index(node)].push(node));
        let direction = if maximize {
            Direction::Maximize
        } else {
            Direction::Minimize
        };
        Explicit {
            children,
            scores: nodes.iter().map(|node| node.1).collect(),
            direction,
        }
    })
}

impl Explicit {
    /// The solutions at and beneath `node`, in visiting order, by plain recursion.
    pub fn solutions(&self, node: usize) -> Vec<usize> {
        let below = self.children[node]
            .iter()
            .flat_map(|&child| self.solutions(child));
        self.scores[node]
            .map(|_| node)
            .into_iter()
            .chain(below)
            .collect()
    }

    pub fn best(&self, node: usize) -> Option<usize> {
        let sign = if self.direction == Direction::Maximize {
            -1
        } else {
            1
        };
        self.solutions(node)
            .into_iter()
            .min_by_key(|&node| sign * self.scores[node].unwrap())
    }
}

impl Branch for Explicit {
    type State = usize;
    type Choice = usize;

    fn root(&self) -> usize {
        0
    }
    fn choices(&self, &node: &usize) -> impl Iterator<Item = usize> + use<'_> {
        self.children[node].iter().copied()
    }
    fn child(&self, _: &usize, child: usize) -> usize {
        // Lets other threads in, even on a tiny tree.
        std::thread::yield_now();
        child
    }
    fn is_solution(&self, &node: &usize) -> bool {
        self.scores[node].is_some()
    }
}

impl backtrack::Optimize for Explicit {
    type Score = i32;

    fn direction(&self) -> Direction {
        self.direction
    }
    fn score(&self, &node: &usize) -> i32 {
        self.scores[node].unwrap()
    }
    fn bound(&self, &node: &usize) -> Option<i32> {
        self.scores[self.best(node)?]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    None,
    TightBound,
    ForgetsValue,
    MiscountsItem(usize),
    RefusesExactFit,
}

#[derive(Clone, Debug)]
pub struct Knapsack {
    /// Weights and values, densest first.
    pub items: Vec<(u64, u64)>,
    pub capacity: u64,
    pub sizes: RangeInclusive<usize>,
    pub flaw: Flaw,
}

impl Knapsack {
    pub fn random(count: usize, largest: u64, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut items: Vec<_> = (0..count)
            .map(|_| (random.u64(1..=largest), random.u64(1..=largest)))
            .collect();
        items.sort_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
        Self {
            capacity: items.iter().map(|item| item.0).sum::<u64>() / 2,
            items,
            sizes: 0..=count,
            flaw: Flaw::None,
        }
    }
}

impl Subset for Knapsack {
    type Set = u32;

    fn universe(&self) -> usize {
        self.items.len()
    }
    fn sizes(&self) -> RangeInclusive<usize> {
        self.sizes.clone()
    }
    fn is_solution(&self, set: &u32) -> bool {
        set.items().map(|item| self.items[item].0).sum::<u64>() <= self.capacity
    }
}

impl subset::Optimize for Knapsack {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }
    fn score(&self, set: &u32) -> u64 {
        set.items().map(|item| self.items[item].1).sum()
    }
}

impl Knapsack {
    fn tallied(&self, item: usize) -> (u64, u64) {
        (
            self.items[item].0,
            self.items[item].1 + u64::from(self.flaw == Flaw::MiscountsItem(item)),
        )
    }
}

impl Incremental for Knapsack {
    type Tally = (u64, u64);

    fn empty(&self) -> (u64, u64) {
        (0, 0)
    }
    fn add(&self, load: &mut (u64, u64), item: usize) {
        *load = (load.0 + self.tallied(item).0, load.1 + self.tallied(item).1);
    }
    fn remove(&self, load: &mut (u64, u64), item: usize) {
        load.0 -= self.tallied(item).0;
        load.1 -= if self.flaw == Flaw::ForgetsValue {
            0
        } else {
            self.tallied(item).1
        };
    }
    fn tally_score(&self, load: &(u64, u64)) -> u64 {
        load.1
    }
    fn can_add(&self, load: &(u64, u64), item: usize) -> bool {
        load.0 + self.items[item].0 + u64::from(self.flaw == Flaw::RefusesExactFit) <= self.capacity
    }
    fn bound(&self, load: &(u64, u64), rest: Rest) -> Option<u64> {
        let (mut space, mut hope) = (self.capacity - load.0, 0);
        for &(weight, value) in &self.items[rest.items()] {
            hope += value * weight.min(space) / weight;
            space -= weight.min(space);
        }
        Some(
            load.1
                + if self.flaw == Flaw::TightBound {
                    hope * 9 / 10
                } else {
                    hope
                },
        )
    }
}

/// `depth` levels with `width` choices at each, of the weights 0, 1, 2… Only the leaves are
/// solutions.
pub struct Uniform {
    pub depth: u64,
    pub width: u32,
}

impl Backtrack for Uniform {
    type State = u64;
    type Choice = u32;
    type Undo = ();

    fn root(&self) -> u64 {
        0
    }
    fn choices(&self, &depth: &u64) -> impl Iterator<Item = u32> + use<'_> {
        0..if depth < self.depth { self.width } else { 0 }
    }
    fn apply(&self, depth: &mut u64, _: u32) {
        *depth += 1;
    }
    fn undo(&self, depth: &mut u64, (): ()) {
        *depth -= 1;
    }
    fn is_solution(&self, &depth: &u64) -> bool {
        depth == self.depth
    }
}

impl Merge for Uniform {
    type Key = ();
    fn key(&self, _: &u64) {}
}

impl Weighted for Uniform {
    fn weight(&self, _: &u64, &choice: &u32) -> i64 {
        choice.into()
    }
}
