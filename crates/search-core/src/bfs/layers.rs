//! Counting the layers of a dense model.
//!
//! A count needs no routes. So this loop keeps one bit for each number, the layer that it reads
//! and the layer that it writes, and forgets every older node.

use super::model::Dense;
use crate::Stop;
use crate::run::Run;
use crate::table::Marks;

const SEEN: u64 = 1;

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
    };
    counter.seen.start(model.index_bound(), run)?;
    let mut layer = Vec::new();
    loop {
        // Make room to record the layer first, as even a stopped run records it.
        let distance = sizes.len();
        run.reserve(sizes, 1)?;
        run.reserve_layer(distance)?;

        let filled = match distance {
            0 => counter.reach_sources(model, run),
            _ if run.has_heartbeat() => counter.expand::<M, true>(model, &layer, run),
            _ => counter.expand::<M, false>(model, &layer, run),
        };
        let size = counter.next_layer.len();
        if size == 0 {
            return filled;
        }
        sizes.push(size);
        run.stats.add_layer(distance, size as u64);
        filled?;
        counter.hand_over(&mut layer);
    }
}

/// The nodes seen, and the layer that is being filled.
struct Counter<N> {
    seen: Marks<1>,
    next_layer: Vec<N>,
    /// How many nodes fit in `next_layer` before it must grow or the node limit is met.
    room: usize,
    /// The nodes in all earlier layers.
    counted: u64,
}

impl<N> Counter<N> {
    fn reach_sources<M: Dense<Node = N>>(
        &mut self,
        model: &M,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for source in model.sources() {
            run.tick()?;
            if model.has_index(&source) {
                self.reach(model.index(&source), source, run)?;
            }
        }
        Ok(())
    }

    /// The main loop: lists the new neighbours of every node in `layer`.
    #[inline(never)]
    fn expand<M: Dense<Node = N>, const IS_TIMED: bool>(
        &mut self,
        model: &M,
        layer: &[N],
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for node in layer {
            if IS_TIMED {
                run.tick_at(self.reached())?;
            }
            for next in model.neighbors(node) {
                if IS_TIMED {
                    run.tick_at(self.reached())?;
                }
                self.reach(model.index(&next), next, run)?;
            }
        }
        Ok(())
    }

    /// Lists a node unless it was seen before.
    #[inline(always)]
    fn reach(&mut self, index: usize, node: N, run: &mut Run<'_>) -> Result<(), Stop> {
        let position = self.next_layer.len();
        if position == self.room {
            // Only a new node may make the list grow, or run into a limit.
            if self.seen.get(index) == SEEN {
                return Ok(());
            }
            self.grow(run)?;
        }
        let is_new = self.seen.add(index, SEEN) != SEEN;
        // As in `queue.rs`: push the node anyway, and take it back without a branch.
        self.next_layer.push(node);
        self.next_layer.truncate(position + usize::from(is_new));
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
    fn hand_over(&mut self, layer: &mut Vec<N>) {
        self.counted = self.reached();
        std::mem::swap(layer, &mut self.next_layer);
        self.next_layer.clear();
        self.room = 0;
    }

    #[inline]
    fn reached(&self) -> u64 {
        self.counted + self.next_layer.len() as u64
    }
}
