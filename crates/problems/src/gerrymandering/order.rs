//! Finds an order of the districts that keeps the frontier narrow.
//!
//! The frontier is the placed districts that touch an unplaced one. The number of states grows
//! exponentially with its width, so this is worth many greedy attempts.

use super::ranked::Ranked;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many borders all attempts together may look at.
const EFFORT: usize = 1_000_000;

/// The cheapest order found whose frontier never has more than `widest` districts.
pub(super) fn narrow_order(ranked: &Ranked<'_>, widest: usize) -> Option<Vec<usize>> {
    let starts: usize =
        (EFFORT / (4 * ranked.graph.edge_count() + ranked.len())).clamp(1, ranked.len());
    let (mut best, mut lowest_cost): (Option<Vec<usize>>, f64) = (None, f64::INFINITY);
    // Going on where it has waited longest suits maps; going on where it has just been suits trees.
    for (start, haste) in
        (0..starts).flat_map(|start| [-1, 0, 1].map(|haste| (start * ranked.len() / starts, haste)))
    {
        if let Some((order, cost)) = Sweep::new(ranked, haste).run(start, widest, lowest_cost) {
            (best, lowest_cost) = (Some(order), cost);
        }
    }
    best
}

/// Lower is better: the change in width, unplaced less placed neighbours, then the tie-breakers.
type Priority = (isize, isize, isize, usize);

struct Sweep<'r> {
    ranked: &'r Ranked<'r>,
    haste: isize,
    order: Vec<usize>,
    is_placed: Vec<bool>,
    unplaced_neighbors: Vec<isize>,
    placed_neighbors: Vec<isize>,
    /// How many districts would leave the frontier if this one were placed.
    frees: Vec<isize>,
    /// A district's priority only improves, so its stale entries come up after it is placed.
    queue: BinaryHeap<Reverse<Priority>>,
}

impl<'r> Sweep<'r> {
    fn new(ranked: &'r Ranked<'r>, haste: isize) -> Self {
        let count: usize = ranked.len();
        Self {
            ranked,
            haste,
            order: Vec::with_capacity(count),
            is_placed: vec![false; count],
            unplaced_neighbors: (0..count)
                .map(|district| ranked.neighbors(district).count() as isize)
                .collect(),
            placed_neighbors: vec![0; count],
            frees: vec![0; count],
            queue: BinaryHeap::new(),
        }
    }

    /// The order and its cost, unless it gets too wide or costs `to_beat`.
    fn run(mut self, start: usize, widest: usize, to_beat: f64) -> Option<(Vec<usize>, f64)> {
        let (mut width, mut cost): (isize, f64) = (0, 0.0);
        let mut seeds = [start].into_iter().chain(0..self.ranked.len());
        while let Some(district) = self
            .queue
            .pop()
            .map(|Reverse((.., district))| district)
            .or_else(|| seeds.next())
        {
            if !self.is_placed[district] {
                width += self.widening(district);
                // Each district on the frontier about triples the states.
                cost += 3f64.powi(width as i32);
                if width as usize > widest || cost >= to_beat {
                    return None;
                }
                self.place(district);
            }
        }
        Some((self.order, cost))
    }

    fn widening(&self, district: usize) -> isize {
        isize::from(self.unplaced_neighbors[district] > 0) - self.frees[district]
    }

    fn place(&mut self, district: usize) {
        self.is_placed[district] = true;
        self.order.push(district);
        for neighbor in self.ranked.neighbors(district) {
            self.unplaced_neighbors[neighbor] -= 1;
            self.placed_neighbors[neighbor] += 1;
            self.review(neighbor);
        }
        self.review(district);
    }

    fn review(&mut self, mut district: usize) {
        if self.is_placed[district] {
            let last_hold = || {
                self.ranked
                    .neighbors(district)
                    .find(|&neighbor| !self.is_placed[neighbor])
            };
            let Some(neighbor) = (self.unplaced_neighbors[district] == 1)
                .then(last_hold)
                .flatten()
            else {
                return;
            };
            self.frees[neighbor] += 1;
            district = neighbor;
        }
        let openness: isize = self.unplaced_neighbors[district] - self.placed_neighbors[district];
        self.queue.push(Reverse((
            self.widening(district),
            openness,
            -self.haste * self.order.len() as isize,
            district,
        )));
    }
}
