//! Finds an order of the districts that keeps the frontier narrow.
//!
//! The frontier is the placed districts that touch an unplaced one. The number of states grows
//! exponentially with its width, so this is worth many greedy attempts.

use super::ranked::Ranked;
use search_core::{Settings, Stop};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many borders all attempts together may look at.
const EFFORT: usize = 1_000_000;
/// A sweep looks at the clock once for this many districts.
const CHECK_INTERVAL: usize = 256;

/// The cheapest order found whose frontier never has more than `widest` districts.
pub(crate) fn narrow_order(
    ranked: &Ranked<'_>,
    widest: usize,
    settings: &Settings<'_>,
) -> Result<Option<Vec<usize>>, Stop> {
    let effort_per_start = 4 * ranked.graph.edge_count() + ranked.len();
    let starts = (EFFORT / effort_per_start).clamp(1, ranked.len());
    let mut best = None;
    let mut lowest_cost = f64::INFINITY;
    for attempt in 0..starts {
        // Spread the starts evenly over the districts.
        let start = attempt * ranked.len() / starts;
        for tie_break in [TieBreak::Oldest, TieBreak::MostPopulous, TieBreak::Newest] {
            let sweep = Sweep::new(ranked, tie_break);
            if let Some((order, cost)) = sweep.run(start, widest, lowest_cost, settings)? {
                best = Some(order);
                lowest_cost = cost;
            }
        }
    }
    Ok(best)
}

/// Which of several equally good districts a sweep places first.
#[derive(Clone, Copy)]
enum TieBreak {
    /// The one that has waited longest, which suits maps.
    Oldest,
    MostPopulous,
    /// The one that came last, which suits trees.
    Newest,
}

/// A district that could be placed next. The least is the best, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// How much wider the frontier would get.
    widening: isize,
    /// Its unplaced neighbours less its placed ones.
    openness: isize,
    tie_break: isize,
    district: usize,
}

/// One greedy attempt, which always places the best candidate.
struct Sweep<'r> {
    ranked: &'r Ranked<'r>,
    tie_break: TieBreak,
    order: Vec<usize>,
    is_placed: Vec<bool>,
    unplaced_neighbors: Vec<isize>,
    placed_neighbors: Vec<isize>,
    /// How many districts would leave the frontier if this one were placed.
    frees: Vec<isize>,
    /// A district's priority only improves, so its stale entries come up after it is placed.
    queue: BinaryHeap<Reverse<Candidate>>,
}

impl<'r> Sweep<'r> {
    fn new(ranked: &'r Ranked<'r>, tie_break: TieBreak) -> Self {
        let count = ranked.len();
        let degrees = (0..count).map(|district| ranked.degree(district) as isize);
        Self {
            ranked,
            tie_break,
            order: Vec::with_capacity(count),
            is_placed: vec![false; count],
            unplaced_neighbors: degrees.collect(),
            placed_neighbors: vec![0; count],
            frees: vec![0; count],
            queue: BinaryHeap::new(),
        }
    }

    /// The order and its cost, unless it gets too wide or costs `to_beat`.
    fn run(
        mut self,
        start: usize,
        widest: usize,
        to_beat: f64,
        settings: &Settings<'_>,
    ) -> Result<Option<(Vec<usize>, f64)>, Stop> {
        let mut width = 0;
        let mut cost = 0.0;
        // When the queue is empty, a piece of the map is done, and the next starts from a seed.
        let mut seeds = [start].into_iter().chain(0..self.ranked.len());
        while let Some(district) = self.best_candidate().or_else(|| seeds.next()) {
            if self.is_placed[district] {
                continue;
            }
            if self.order.len().is_multiple_of(CHECK_INTERVAL) {
                settings.check()?;
            }
            width += self.widening(district);
            // Each district on the frontier about triples the states. The cap keeps the sum finite.
            cost += 3f64.powi(width.min(500) as i32);
            if width as usize > widest || cost >= to_beat {
                return Ok(None);
            }
            self.place(district);
        }
        Ok(Some((self.order, cost)))
    }

    fn best_candidate(&mut self) -> Option<usize> {
        let Reverse(candidate) = self.queue.pop()?;
        Some(candidate.district)
    }

    fn widening(&self, district: usize) -> isize {
        let joins_frontier = self.unplaced_neighbors[district] > 0;
        if joins_frontier {
            1 - self.frees[district]
        } else {
            -self.frees[district]
        }
    }

    fn place(&mut self, district: usize) {
        self.is_placed[district] = true;
        self.order.push(district);
        for neighbor in self.ranked.neighbors(district) {
            self.unplaced_neighbors[neighbor] -= 1;
            self.placed_neighbors[neighbor] += 1;
            if self.is_placed[neighbor] {
                self.credit_last_neighbor(neighbor);
            } else {
                self.enqueue(neighbor);
            }
        }
        self.credit_last_neighbor(district);
    }

    /// If only one neighbour keeps `placed` on the frontier, that neighbour would free it.
    fn credit_last_neighbor(&mut self, placed: usize) {
        if self.unplaced_neighbors[placed] != 1 {
            return;
        }
        let mut neighbors = self.ranked.neighbors(placed);
        if let Some(last) = neighbors.find(|&neighbor| !self.is_placed[neighbor]) {
            self.frees[last] += 1;
            self.enqueue(last);
        }
    }

    fn enqueue(&mut self, district: usize) {
        let now = self.order.len() as isize;
        let tie_break = match self.tie_break {
            TieBreak::Oldest => now,
            TieBreak::MostPopulous => 0,
            TieBreak::Newest => -now,
        };
        self.queue.push(Reverse(Candidate {
            widening: self.widening(district),
            openness: self.unplaced_neighbors[district] - self.placed_neighbors[district],
            tie_break,
            district,
        }));
    }
}
