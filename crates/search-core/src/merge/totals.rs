//! The totals with which each node of a layer can be reached, from the top or from the bottom.

use super::graph::Edges;
use crate::Stop;
use crate::run::{Run, bytes_of};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// What is kept beside a total: the number of paths that have it, or nothing.
pub(super) trait Ways: Copy {
    const ONE: Self;
    fn plus(self, other: Self) -> Self;
}

/// Saturates, so that a count that is too large shows as `u128::MAX`.
impl Ways for u128 {
    const ONE: Self = 1;
    fn plus(self, other: Self) -> Self {
        self.saturating_add(other)
    }
}

impl Ways for () {
    const ONE: Self = ();
    fn plus(self, (): Self) {}
}

/// A total, and the ways to make it. Packed, because a `u128` would pad it from
/// 24 bytes to 32.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub(super) struct Sum<W> {
    pub total: i64,
    pub ways: W,
}

/// For each node of a layer, its distinct totals in rising order.
pub(super) struct Totals<W> {
    /// The totals of all nodes, one node after another.
    list: Vec<Sum<W>>,
    /// Where each node begins in `list`, and then where the last one ends.
    starts: Vec<usize>,
}

/// Which way totals are carried through the graph.
#[derive(Clone, Copy)]
pub(super) enum Heading {
    Down,
    Up,
}

/// How far a merge has come in one flow: its next total, its number, and the position of that
/// total. `Reverse` makes the heap give the least total first.
type Cursor = Reverse<(i64, usize, usize)>;

/// The totals of node `source`, each raised by `weight`, on their way to node `target`.
struct Flow {
    target: u32,
    source: u32,
    weight: i64,
}

impl<W: Ways> Totals<W> {
    pub fn empty() -> Self {
        Self {
            list: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// A layer in which `node` has the total 0, and the nodes before it have none.
    pub fn seed(node: usize) -> Self {
        let mut starts = vec![0; node + 1];
        starts.push(1);
        Self {
            list: vec![Sum {
                total: 0,
                ways: W::ONE,
            }],
            starts,
        }
    }

    /// The number of totals, over all nodes.
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// The number of nodes.
    pub fn width(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.list) + bytes_of(&self.starts)
    }

    /// The totals of `node`.
    pub fn of(&self, node: usize) -> &[Sum<W>] {
        &self.list[self.starts[node]..self.starts[node + 1]]
    }

    /// Whether `node` has a total in `low..=high`.
    pub fn has_within(&self, node: usize, low: i128, high: i128) -> bool {
        let sums = self.of(node);
        let first = sums.partition_point(|sum| i128::from(sum.total) < low);
        sums.get(first)
            .is_some_and(|sum| i128::from(sum.total) <= high)
    }

    /// Keeps the totals for which `keep(node, total)` is true.
    pub fn retain(
        &mut self,
        run: &mut Run<'_>,
        keep: impl Fn(usize, i64) -> bool,
    ) -> Result<(), Stop> {
        let mut kept = 0;
        for node in 0..self.width() {
            let start = std::mem::replace(&mut self.starts[node], kept);
            for at in start..self.starts[node + 1] {
                run.tick()?;
                let sum = self.list[at];
                if keep(node, sum.total) {
                    self.list[kept] = sum;
                    kept += 1;
                }
            }
        }
        *self.starts.last_mut().expect("the starts have an end") = kept;
        self.list.truncate(kept);
        Ok(())
    }

    /// Carries the totals across `edges` into `next`, whose memory is used again. `held_bytes` is
    /// the memory in use elsewhere.
    pub fn carry(
        &self,
        edges: &Edges,
        heading: Heading,
        next: &mut Self,
        held_bytes: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let flows = flows_by_target(edges, heading);

        // Make room for the case that no two totals are equal.
        let size_of_flow = |flow: &Flow| self.of(flow.source as usize).len();
        let most: usize = flows.iter().map(size_of_flow).sum();
        let next_bytes = next.bytes().max(most * size_of::<Sum<W>>());
        run.hold(held_bytes + bytes_of(&flows) + next_bytes)?;
        next.list.clear();
        next.list.reserve_exact(most);
        next.starts.clear();

        let mut heap = BinaryHeap::new();
        for incoming in flows.chunk_by(|a, b| a.target == b.target) {
            // Nodes that no flow enters get an empty list.
            let target = incoming[0].target as usize;
            next.starts.resize(target + 1, next.list.len());
            self.merge_flows(incoming, &mut next.list, &mut heap, run)?;
        }
        let width = match heading {
            Heading::Down => edges.width_below,
            Heading::Up => edges.width_above,
        };
        next.starts.resize(width + 1, next.list.len());
        Ok(())
    }

    /// A k-way merge: appends the totals of `flows` to `list` in rising order, each total once.
    fn merge_flows(
        &self,
        flows: &[Flow],
        list: &mut Vec<Sum<W>>,
        heap: &mut BinaryHeap<Cursor>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let sums = |flow: usize| self.of(flows[flow].source as usize);
        let cursor = |flow: usize, at: usize| {
            let total = sums(flow).get(at)?.total + flows[flow].weight;
            Some(Reverse((total, flow, at)))
        };
        heap.extend((0..flows.len()).filter_map(|flow| cursor(flow, 0)));

        let start = list.len();
        while let Some(mut least) = heap.peek_mut() {
            run.tick()?;
            // Take the least total. If it is there already, only add its ways.
            let Reverse((total, flow, at)) = *least;
            let ways = sums(flow)[at].ways;
            match list[start..].last_mut() {
                Some(last) if last.total == total => last.ways = ways.plus(last.ways),
                _ => list.push(Sum { total, ways }),
            }
            // Move on in its flow.
            match cursor(flow, at + 1) {
                Some(following) => *least = following,
                None => drop(PeekMut::pop(least)),
            }
        }
        debug_assert!(list[start..].is_sorted_by(|a, b| a.total < b.total));
        Ok(())
    }
}

/// One flow for each edge, sorted by the node that it enters.
fn flows_by_target(edges: &Edges, heading: Heading) -> Vec<Flow> {
    let mut flows = Vec::with_capacity(edges.list.len());
    for edge in &edges.list {
        let (source, target) = match heading {
            Heading::Down => (edge.from, edge.to),
            Heading::Up => (edge.to, edge.from),
        };
        flows.push(Flow {
            target,
            source,
            weight: edge.weight,
        });
    }
    flows.sort_unstable_by_key(|flow| flow.target);
    flows
}
