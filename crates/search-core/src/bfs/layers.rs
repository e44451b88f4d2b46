//! Counting the layers of a dense model.
//!
//! A count needs no routes. So this loop keeps one bit for each number, the layer that it reads
//! and the layer that it writes, and forgets every older node.
//!
//! Whether a neighbour was seen is hard to predict. So a first test, which takes no branch, notes
//! the seen ones of a small batch in a bit set. When the others are marked, nearly all are new.

use super::model::Dense;
use crate::Stop;
use crate::bits::BitSet;
use crate::run::Run;
use crate::table::{Marks, take_heap_bytes};
use std::mem::needs_drop;

const SEEN: u64 = 1;
/// How many neighbours wait to be marked together: one for each bit of a word.
const BATCH: usize = 64;

/// Appends the size of each layer to `sizes`. A stopped run leaves the last one too low.
pub(super) fn count_layers<M: Dense>(
    model: &M,
    sizes: &mut Vec<usize>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let mut counter = Counter {
        seen: Marks::default(),
        next_layer: Vec::new(),
        room: 0,
        counted: 0,
        layer_bytes: 0,
        next_layer_bytes: 0,
    };
    counter.seen.start(model.index_bound(), run)?;
    let mut layer = Vec::new();
    let mut batch = Vec::new();
    run.grow_to(&mut batch, BATCH)?;
    loop {
        // Make room to record the layer first, as even a stopped run records it.
        let distance = sizes.len();
        run.reserve(sizes, 1)?;
        run.reserve_layer(distance)?;

        let filled = match distance {
            0 => counter.reach_sources(model, run),
            _ => counter.expand(model, &layer, &mut batch, run),
        };
        let size = counter.next_layer.len();
        if size == 0 {
            return filled;
        }
        sizes.push(size);
        run.stats.add_layer(distance, size as u64);
        filled?;
        counter.hand_over(&mut layer, run);
    }
}

/// The nodes seen, and the layer that is being filled.
struct Counter<M: Dense> {
    seen: Marks<1>,
    next_layer: Vec<M::Node>,
    /// How many nodes fit in `next_layer` before it must grow or the node limit is met.
    room: usize,
    /// The nodes in all earlier layers.
    counted: u64,
    /// What the nodes own, in the layer that is being read and in the next.
    layer_bytes: usize,
    next_layer_bytes: usize,
}

impl<M: Dense> Counter<M> {
    fn reach_sources(&mut self, model: &M, run: &mut Run<'_>) -> Result<(), Stop> {
        for source in model.sources() {
            run.tick()?;
            let numbered = model.has_index(&source).then_some(source);
            self.reach_all(model, numbered.into_iter(), run)?;
        }
        Ok(())
    }

    /// The main loop: lists the new neighbours of every node in `layer`.
    #[inline(never)]
    fn expand(
        &mut self,
        model: &M,
        layer: &[M::Node],
        batch: &mut Vec<M::Node>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for node in layer {
            run.tick_at(self.reached())?;
            let neighbors = model.neighbors(node);
            // A long or unknown number of neighbours goes one by one, past the batch. So do nodes
            // that own memory, which would wait there uncounted.
            let most = neighbors.size_hint().1.unwrap_or(usize::MAX);
            if most > BATCH || needs_drop::<M::Node>() {
                self.reach_all(model, neighbors, run)?;
                continue;
            }
            if batch.len() + most > BATCH {
                self.sift(model, batch, run)?;
            }
            batch.extend(neighbors);
        }
        self.sift(model, batch, run)
    }

    /// Empties `batch`, and lists the nodes in it that were not seen before.
    #[inline(never)]
    fn sift(&mut self, model: &M, batch: &mut Vec<M::Node>, run: &mut Run<'_>) -> Result<(), Stop> {
        // Bit `i` says whether the node at position `i` was seen.
        let mut seen = 0;
        for node in batch.iter().rev() {
            seen = 2 * seen + self.seen.get(model.index(node));
        }
        let unseen = u64::full(batch.len()) & !seen;
        let nodes = unseen.into_items().map(|position| batch[position].clone());
        self.reach_all(model, nodes, run)?;
        batch.clear();
        Ok(())
    }

    /// Lists those of `nodes` that were not seen before.
    #[inline]
    fn reach_all(
        &mut self,
        model: &M,
        nodes: impl Iterator<Item = M::Node>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for node in nodes {
            run.tick_at(self.reached())?;
            if self.seen.add(model.index(&node), SEEN) == SEEN {
                continue;
            }
            if self.next_layer.len() == self.room {
                self.grow(run)?;
            }
            self.next_layer_bytes += take_heap_bytes(&node, |node| model.heap_bytes(node), run)?;
            self.next_layer.push(node);
        }
        Ok(())
    }

    /// Makes room for more nodes, as far as the limits allow.
    #[cold]
    fn grow(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let allowed = run.nodes_allowed(self.reached())?;
        run.reserve(&mut self.next_layer, 1)?;
        let spare = self.next_layer.capacity() - self.next_layer.len();
        self.room += allowed.min(spare as u64) as usize;
        Ok(())
    }

    /// Puts the finished layer in `layer`, and reuses the memory of the old one.
    fn hand_over(&mut self, layer: &mut Vec<M::Node>, run: &mut Run<'_>) {
        self.counted = self.reached();
        std::mem::swap(layer, &mut self.next_layer);
        self.next_layer.clear();
        run.give_back(self.layer_bytes);
        self.layer_bytes = std::mem::take(&mut self.next_layer_bytes);
        self.room = 0;
    }

    #[inline]
    fn reached(&self) -> u64 {
        self.counted + self.next_layer.len() as u64
    }
}
