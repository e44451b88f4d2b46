//! The totals with which each node of a layer can be reached, from the top or from the bottom.

use super::graph::Arcs;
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

/// Packed, because a `u128` would pad it from 24 bytes to 32.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub(super) struct Sum<W> {
    pub total: i64,
    pub ways: W,
}

/// For each node of a layer, its distinct totals in rising order.
pub(super) struct Sums<W> {
    list: Vec<Sum<W>>,
    starts: Vec<usize>,
}

/// The totals of node `source`, each raised by `weight`, on their way to node `target`.
struct Flow {
    target: u32,
    source: u32,
    weight: i64,
}

impl<W: Ways> Sums<W> {
    pub fn empty() -> Self {
        Self {
            list: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// A layer in which `node` has the total 0, and the nodes before it have none.
    pub fn seed(node: usize) -> Self {
        let mut starts: Vec<usize> = vec![0; node + 1];
        starts.push(1);
        Self {
            list: vec![Sum {
                total: 0,
                ways: W::ONE,
            }],
            starts,
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn width(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.list) + bytes_of(&self.starts)
    }

    pub fn of(&self, node: usize) -> &[Sum<W>] {
        &self.list[self.starts[node]..self.starts[node + 1]]
    }

    /// Whether `node` has a total in `low..=high`.
    pub fn has_within(&self, node: usize, low: i128, high: i128) -> bool {
        let sums: &[Sum<W>] = self.of(node);
        let first: usize = sums.partition_point(|sum| i128::from(sum.total) < low);
        sums.get(first)
            .is_some_and(|sum| i128::from(sum.total) <= high)
    }

    /// Keeps the totals for which `keep(node, total)` is true.
    pub fn retain(
        &mut self,
        run: &mut Run<'_>,
        keep: impl Fn(usize, i64) -> bool,
    ) -> Result<(), Stop> {
        let mut kept: usize = 0;
        for node in 0..self.width() {
            let start: usize = std::mem::replace(&mut self.starts[node], kept);
            for at in start..self.starts[node + 1] {
                run.tick()?;
                self.list[kept] = self.list[at];
                kept += usize::from(keep(node, self.list[at].total));
            }
        }
        *self.starts.last_mut().expect("the starts have an end") = kept;
        self.list.truncate(kept);
        Ok(())
    }

    /// Carries the totals across `arcs` into `next`, whose memory is used again. `held` is the
    /// memory in use elsewhere.
    pub fn cross(
        &self,
        arcs: &Arcs,
        downward: bool,
        next: &mut Self,
        held: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let mut flows: Vec<Flow> = (arcs.list.iter())
            .map(|arc| match downward {
                true => Flow {
                    target: arc.to,
                    source: arc.from,
                    weight: arc.weight,
                },
                false => Flow {
                    target: arc.from,
                    source: arc.to,
                    weight: arc.weight,
                },
            })
            .collect();
        flows.sort_unstable_by_key(|flow| flow.target);
        let most: usize = flows
            .iter()
            .map(|flow| self.of(flow.source as usize).len())
            .sum();
        run.hold(held + bytes_of(&flows) + next.bytes().max(most * size_of::<Sum<W>>()))?;
        next.list.clear();
        next.list.reserve_exact(most);
        next.starts.clear();
        let mut heap: BinaryHeap<Reverse<(i64, usize, usize)>> = BinaryHeap::new();
        for flows in flows.chunk_by(|a, b| a.target == b.target) {
            next.starts
                .resize(flows[0].target as usize + 1, next.list.len());
            self.pour(flows, &mut next.list, &mut heap, run)?;
        }
        next.starts.resize(
            1 + if downward {
                arcs.widths.1
            } else {
                arcs.widths.0
            },
            next.list.len(),
        );
        Ok(())
    }

    /// Appends the union of `flows` in rising order. The heap holds each flow's next total, the
    /// flow's number, and how far it has come.
    fn pour(
        &self,
        flows: &[Flow],
        list: &mut Vec<Sum<W>>,
        heap: &mut BinaryHeap<Reverse<(i64, usize, usize)>>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let sums = |flow: usize| self.of(flows[flow].source as usize);
        let head = |flow: usize, at: usize| {
            Some(Reverse((
                sums(flow).get(at)?.total + flows[flow].weight,
                flow,
                at,
            )))
        };
        heap.extend((0..flows.len()).filter_map(|flow| head(flow, 0)));
        let start: usize = list.len();
        while let Some(mut least) = heap.peek_mut() {
            run.tick()?;
            let Reverse((total, flow, at)) = *least;
            let ways: W = sums(flow)[at].ways;
            match list[start..].last_mut() {
                Some(last) if last.total == total => last.ways = ways.plus(last.ways),
                _ => list.push(Sum { total, ways }),
            }
            match head(flow, at + 1) {
                Some(following) => *least = following,
                None => drop(PeekMut::pop(least)),
            }
        }
        Ok(())
    }
}
