//! Exactly uniform sampling: counts the paths to each node, and walks back from the end.
//!
//! The paths to a node are numbered from 0, edge by edge. So a random number below the count of all
//! solutions, a *ticket*, names one path. This is [`textbook::sample`](super::textbook::sample),
//! with these additions:
//!
//! - **It walks backwards,** so one pass of counting serves every step of every sample.
//! - **Many walkers go together,** so the edges of a layer are read once for all of them.
//! - **Layers that do not fit in memory are made again** when the walkers come to them. A
//!   fingerprint of the edges tells whether they have come out the same.

use super::count::unsaturated;
use super::graph::{DONE, Edge, Edges, ROOT};
use super::layer::Layer;
use super::listing::{Path, PathSource};
use super::model::Merge;
use crate::Stop;
use crate::run::{Random, Run};
use std::collections::VecDeque;

/// The most choices that the walkers of one batch hold together.
const BATCH_CHOICES: usize = 1 << 21;
/// The most walkers in a batch. Sorting them cannot be interrupted.
const BATCH_WALKERS: usize = 1 << 15;
/// The walkers in a batch on a small graph.
const FEWEST_WALKERS: usize = 64;

/// The edges that leave a layer, and the number of paths to each of its nodes.
struct Counted {
    edges: Edges,
    ways: Vec<u128>,
    /// Of all edges above this layer.
    above: Fingerprint,
}

/// A hash of a list of edges.
#[derive(Clone, Copy, PartialEq)]
struct Fingerprint(u64);

impl Fingerprint {
    const EMPTY: Self = Self(1);

    #[inline]
    fn add(&mut self, edge: &Edge) {
        let ends = u64::from(edge.to) << 32 | u64::from(edge.from);
        self.0 = (self.0.rotate_left(23) ^ ends).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
}

/// One sample on its way up.
struct Walker {
    node: usize,
    /// Which of the paths to `node` it takes.
    ticket: u128,
    /// Its place in the batch.
    number: usize,
}

/// The walkers `start..end` wait at one node, in the order of their tickets.
#[derive(Clone, Copy, Default)]
struct Queue {
    start: usize,
    end: usize,
    /// The tickets of the edges into that node that were read so far.
    tickets_passed: u128,
}

pub(super) struct Sampler<'m, M> {
    model: &'m M,
    random: Random,
    /// The most walkers in a batch, and the memory that is set aside for them.
    batch_size: usize,
    batch_bytes: usize,
    /// The last layers above the depth `end`.
    kept: VecDeque<Counted>,
    end: usize,
    /// How many layers to keep. It is halved whenever they do not fit.
    window: usize,
    /// The number of layers in all.
    depth: usize,
    /// The number of edges above `end`.
    edges: usize,
    /// Of the edges above `end`, and of all edges when they were first made.
    above_end: Fingerprint,
    whole: Fingerprint,
    solutions: u128,
    /// The samples that no batch has drawn yet.
    wanted: u64,
    /// The paths of the batch from the last to the one that was just handed out.
    paths: Vec<Vec<usize>>,
}

impl<'m, M: Merge> Sampler<'m, M> {
    /// Counts the solutions.
    pub fn new(model: &'m M, wanted: u64, seed: u64, run: &mut Run<'_>) -> Result<Self, Stop> {
        let mut sampler = Self {
            model,
            random: Random(seed),
            batch_size: 0,
            batch_bytes: 0,
            kept: VecDeque::new(),
            end: 0,
            window: usize::MAX,
            depth: 0,
            edges: 0,
            above_end: Fingerprint::EMPTY,
            whole: Fingerprint::EMPTY,
            solutions: 0,
            wanted,
            paths: Vec::new(),
        };
        sampler.solutions = unsaturated(sampler.keep_layers_above(usize::MAX, run)?)?;
        sampler.depth = sampler.end;
        sampler.whole = sampler.above_end;

        // A batch reads each edge once. More walkers than a layer has edges would only be slower
        // to sort: nearly twice as slow, for domino tilings.
        let ample = FEWEST_WALKERS.max(sampler.edges / sampler.depth);
        let most = (BATCH_CHOICES / sampler.depth).clamp(1, BATCH_WALKERS);
        sampler.batch_size = wanted.min(ample.min(most) as u64) as usize;

        // Set aside the memory of one batch. If the layers leave none, they are made again.
        let per_walker = size_of::<Walker>() + size_of::<Vec<usize>>();
        let batch = sampler.batch_size * (per_walker + sampler.depth * size_of::<usize>());
        let bytes = batch + sampler.depth * size_of::<M::Choice>();
        let widest = sampler
            .kept
            .iter()
            .map(|layer| layer.edges.width_below)
            .max();
        if !run.can_take(bytes + widest.unwrap_or(0) * size_of::<Queue>()) {
            sampler.forget_layers(run);
        }
        run.take(bytes)?;
        sampler.batch_bytes = bytes;
        Ok(sampler)
    }

    /// The main loop: gives each walker a ticket, and moves them all up, a layer at a time.
    fn draw_batch(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let size = self.wanted.min(self.batch_size as u64) as usize;
        self.wanted -= size as u64;
        let mut walkers = Vec::with_capacity(size);
        for number in 0..size {
            self.paths.push(Vec::with_capacity(self.depth));
            walkers.push(Walker {
                node: DONE,
                ticket: self.random.exactly_below(self.solutions),
                number,
            });
        }

        let mut above_walkers = self.whole;
        for depth in (0..self.depth).rev() {
            let first_kept = self.end - self.kept.len();
            let is_kept = (first_kept..self.end).contains(&depth);
            if !is_kept {
                self.keep_layers_above(depth + 1, run)?;
                if self.above_end != above_walkers {
                    return Err(Stop::ModelChanged);
                }
            }
            let layer = &self.kept[depth + self.kept.len() - self.end];
            layer.step_up(&mut walkers, &mut self.paths, run)?;
            above_walkers = layer.above;
        }
        debug_assert!(walkers.iter().all(|walker| walker.node == ROOT));

        for path in &mut self.paths {
            run.reverse(path)?;
        }
        self.paths.reverse();
        Ok(())
    }

    /// Keeps as many of the layers above `end` as fit. Returns the number of solutions in them all.
    fn keep_layers_above(&mut self, end: usize, run: &mut Run<'_>) -> Result<u128, Stop> {
        loop {
            self.forget_layers(run);
            match self.count_down_to(end, run) {
                Err(Stop::MemoryLimit) if !self.kept.is_empty() => {
                    self.window = self.kept.len().div_ceil(2);
                }
                result => return result,
            }
        }
    }

    fn forget_layers(&mut self, run: &mut Run<'_>) {
        self.kept = VecDeque::new();
        self.end = 0;
        self.edges = 0;
        self.above_end = Fingerprint::EMPTY;
        run.give_back_all_but(self.batch_bytes);
    }

    /// Counts from the root, as [`count`](super::count::count) does.
    fn count_down_to(&mut self, end: usize, run: &mut Run<'_>) -> Result<u128, Stop> {
        let mut layer = Layer::root(self.model, run)?;
        let mut ways = Vec::new();
        run.pad(&mut ways, ROOT + 1, 0)?;
        ways[ROOT] = 1;
        let mut widest = 0;
        while !layer.is_empty() && self.end < end {
            if self.kept.len() == self.window
                && let Some(oldest) = self.kept.pop_front()
            {
                run.free(oldest.edges.list);
                run.free(oldest.ways);
                run.give_back(Counted::BYTES);
            }

            // Layers are alike in size. Starting with room saves a quarter of the time on a small graph.
            let mut list = Vec::new();
            run.grow_to(&mut list, 2 * layer.len().min(1024))?;
            let mut edges = Edges::descend(&mut layer, |_, _| 0, list, run)?;
            run.shrink(&mut edges.list)?;
            let mut ways_below: Vec<u128> = Vec::new();
            run.pad(&mut ways_below, edges.width_below, 0)?;
            let mut below = self.above_end;
            for edge in &edges.list {
                run.tick()?;
                below.add(edge);
                let sum = &mut ways_below[edge.to as usize];
                *sum = sum.saturating_add(ways[edge.from as usize]);
            }
            run.take(Counted::BYTES)?;
            // The walkers will need this much on top of the layers.
            widest = widest.max(edges.width_below);
            run.take(widest * size_of::<Queue>())?;
            run.give_back(widest * size_of::<Queue>());
            self.edges += edges.list.len();
            let above = std::mem::replace(&mut self.above_end, below);
            self.kept.push_back(Counted { edges, ways, above });
            self.end += 1;
            ways = ways_below;
        }
        layer.free(run);
        let solutions = ways[DONE];
        run.free(ways);
        Ok(solutions)
    }
}

impl<M: Merge> PathSource for Sampler<'_, M> {
    /// The sampler has counted the longest solution with its batch.
    fn most_choices(&self) -> usize {
        0
    }

    fn next_path(&mut self, run: &mut Run<'_>) -> Result<Option<Path<'_>>, Stop> {
        self.paths.pop();
        if self.paths.is_empty() && self.wanted > 0 && self.solutions > 0 {
            self.draw_batch(run)?;
        }
        Ok(self.paths.last().map(|path| (path.as_slice(), 0)))
    }
}

impl Counted {
    /// What one takes in a queue, which may be half empty and may be growing.
    const BYTES: usize = 3 * size_of::<Self>();

    /// Moves each walker from the next layer up to this one, and adds its choice to its path.
    fn step_up(
        &self,
        walkers: &mut [Walker],
        paths: &mut [Vec<usize>],
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let mut queues = Vec::new();
        run.pad(&mut queues, self.edges.width_below, Queue::default())?;
        walkers.sort_unstable_by_key(|walker| (walker.node, walker.ticket));
        let mut start = 0;
        for group in walkers.chunk_by(|a, b| a.node == b.node) {
            let queue = &mut queues[group[0].node];
            queue.start = start;
            start += group.len();
            queue.end = start;
        }

        for edge in &self.edges.list {
            run.tick()?;
            let from = edge.from as usize;
            let to = edge.to as usize;
            // This edge has the tickets from `first` on, one for each path to the node that it leaves.
            let queue = &mut queues[to];
            let first = queue.tickets_passed;
            queue.tickets_passed = first.saturating_add(self.ways[from]);
            for walker in &mut walkers[queue.start..queue.end] {
                if walker.ticket >= queue.tickets_passed {
                    break;
                }
                queue.start += 1;
                walker.node = from;
                walker.ticket -= first;
                if to != DONE {
                    paths[walker.number].push(edge.choice_index);
                }
            }
        }
        run.free(queues);
        Ok(())
    }
}
