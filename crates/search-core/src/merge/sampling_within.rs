//! Exactly uniform sampling of the paths whose total lies in a range.
//!
//! [Meeting in the middle](super::meet_in_the_middle) counts the heads and the tails for each node
//! and total. A sample is a pair of them that fits the range, drawn in proportion to the paths that
//! it stands for. Each half then walks from the middle to its end of the graph, and takes each edge
//! in proportion to the paths beyond it.

use super::count::unsaturated;
use super::graph::{DONE, Edge, Edges, Graph};
use super::listing::{Path, PathSource};
use super::meet_in_the_middle::{Halves, Keep};
use super::totals::Totals;
use crate::Stop;
use crate::run::{Random, Run};
use std::ops::{Range, RangeInclusive};

const NO_EDGE: usize = usize::MAX;

/// A total at a node in the middle that some tail takes into the range.
struct Head {
    /// The solutions that begin with this head or with an earlier one.
    solutions_so_far: u128,
    node: usize,
    total: i64,
}

pub(super) struct RangeSampler {
    graph: Graph,
    range: RangeInclusive<i64>,
    random: Random,
    wanted: u64,
    halves: Halves<u128>,
    heads: Vec<Head>,
    /// For each position in the middle layer's list of tails, the ways of all before it.
    ways_before: Vec<u128>,
    /// For each layer above the middle.
    entering: Vec<Entering>,
    /// The latest sample, as the position of each choice.
    path: Vec<usize>,
}

impl RangeSampler {
    pub fn new(
        graph: Graph,
        range: RangeInclusive<i64>,
        wanted: u64,
        seed: u64,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let halves = Halves::meet(&graph, Keep::AllLayers, run)?;
        let mut entering = Vec::new();
        for edges in &graph.layers[..halves.above.len() - 1] {
            let index = Entering::new(edges, run)?;
            run.push(&mut entering, index)?;
        }
        let mut path = Vec::new();
        run.grow_to(&mut path, graph.layers.len())?;
        let mut sampler = Self {
            graph,
            range,
            random: Random(seed),
            wanted,
            halves,
            heads: Vec::new(),
            ways_before: Vec::new(),
            entering,
            path,
        };
        sampler.count_pairs(run)?;
        Ok(sampler)
    }

    /// Fills `ways_before` and `heads`.
    fn count_pairs(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let (heads, tails) = self.halves.middle();
        run.grow_to(&mut self.ways_before, tails.len() + 1)?;
        let mut ways: u128 = 0;
        self.ways_before.push(ways);
        for position in 0..tails.len() {
            run.tick()?;
            ways = unsaturated(ways.saturating_add(tails.at(position).ways))?;
            self.ways_before.push(ways);
        }

        let mut solutions_so_far: u128 = 0;
        for node in 0..heads.width() {
            run.tick()?;
            for head in heads.of(node) {
                run.tick()?;
                let total = head.total;
                let window = self.tails_for(node, total);
                if window.is_empty() {
                    continue;
                }
                let ways = self.ways_before[window.end] - self.ways_before[window.start];
                let solutions = ways.saturating_mul(head.ways);
                solutions_so_far = unsaturated(solutions_so_far.saturating_add(solutions))?;
                let head = Head {
                    solutions_so_far,
                    node,
                    total,
                };
                run.push(&mut self.heads, head)?;
            }
        }
        Ok(())
    }

    /// The positions of the tails that take a head into the range.
    fn tails_for(&self, node: usize, total: i64) -> Range<usize> {
        let (_, tails) = self.halves.middle();
        let low = i128::from(*self.range.start()) - i128::from(total);
        let high = i128::from(*self.range.end()) - i128::from(total);
        tails.positions_within(node, low, high)
    }

    /// Adds the choices of a random head with this total, last first.
    fn walk_up(&mut self, mut node: usize, mut total: i64, run: &mut Run<'_>) -> Result<(), Stop> {
        let above = &self.halves.above;
        for depth in (0..above.len() - 1).rev() {
            let ways = above[depth + 1].ways(node, total);
            let ticket = self.random.exactly_below(ways);
            let edges = self.entering[depth].edges(node, &self.graph.layers[depth]);
            let edge = pick(edges, |edge| edge.from, &above[depth], total, ticket, run)?;
            if node != DONE {
                self.path.push(edge.choice_index);
            }
            node = edge.from as usize;
            total -= edge.weight;
        }
        Ok(())
    }

    /// Adds the choices of a random tail with this total.
    fn walk_down(
        &mut self,
        mut node: usize,
        mut total: i64,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let below = &self.halves.below;
        for height in (0..below.len() - 1).rev() {
            let ways = below[height + 1].ways(node, total);
            let ticket = self.random.exactly_below(ways);
            let depth = self.graph.layers.len() - 1 - height;
            let edges = self.graph.layers[depth].leaving(node).iter();
            let edge = pick(edges, |edge| edge.to, &below[height], total, ticket, run)?;
            node = edge.to as usize;
            total -= edge.weight;
            if node != DONE {
                self.path.push(edge.choice_index);
            }
        }
        Ok(())
    }
}

impl PathSource for RangeSampler {
    fn most_choices(&self) -> usize {
        self.graph.layers.len() - 1
    }

    fn next_path(&mut self, run: &mut Run<'_>) -> Result<Option<Path<'_>>, Stop> {
        let Some(last) = self.heads.last().filter(|_| self.wanted > 0) else {
            return Ok(None);
        };
        self.wanted -= 1;

        // Draw a head, and then one of its tails.
        let ticket = self.random.exactly_below(last.solutions_so_far);
        let is_before = |head: &Head| head.solutions_so_far <= ticket;
        let Head { node, total, .. } = self.heads[self.heads.partition_point(is_before)];
        let window = self.tails_for(node, total);
        let first = self.ways_before[window.start];
        let ways = self.ways_before[window.end] - first;
        let ticket = first + self.random.exactly_below(ways);
        let tail = self.ways_before.partition_point(|&ways| ways <= ticket) - 1;
        let tail_total = self.halves.middle().1.at(tail).total;

        self.path.clear();
        self.walk_up(node, total, run)?;
        run.reverse(&mut self.path)?;
        self.walk_down(node, tail_total, run)?;
        Ok(Some((&self.path, total + tail_total)))
    }
}

/// The edge that has this ticket. An edge has one for each path beyond it that makes up `total`.
fn pick<'g>(
    edges: impl Iterator<Item = &'g Edge>,
    far_end: impl Fn(&Edge) -> u32,
    beyond: &Totals<u128>,
    total: i64,
    mut ticket: u128,
    run: &mut Run<'_>,
) -> Result<&'g Edge, Stop> {
    for edge in edges {
        run.tick()?;
        let rest = total.checked_sub(edge.weight);
        let tickets = rest.map_or(0, |rest| beyond.ways(far_end(edge) as usize, rest));
        if ticket < tickets {
            return Ok(edge);
        }
        ticket -= tickets;
    }
    unreachable!("the ways to a total are the sum of those over its edges")
}

/// The edges into each node of a layer, as linked lists of their positions.
struct Entering {
    /// For each node.
    first: Vec<usize>,
    /// For each edge.
    next: Vec<usize>,
}

impl Entering {
    fn new(edges: &Edges, run: &mut Run<'_>) -> Result<Self, Stop> {
        let mut first = Vec::new();
        let mut next = Vec::new();
        run.pad(&mut first, edges.width_below, NO_EDGE)?;
        run.grow_to(&mut next, edges.list.len())?;
        for (position, edge) in edges.list.iter().enumerate() {
            run.tick()?;
            next.push(first[edge.to as usize]);
            first[edge.to as usize] = position;
        }
        Ok(Self { first, next })
    }

    fn edges<'g>(&'g self, node: usize, edges: &'g Edges) -> impl Iterator<Item = &'g Edge> {
        let mut position = self.first[node];
        std::iter::from_fn(move || {
            let edge = edges.list.get(position)?;
            position = self.next[position];
            Some(edge)
        })
    }
}
