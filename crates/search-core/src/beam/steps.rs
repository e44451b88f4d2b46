//! The steps that lead to the states of the current layer, as a tree with links to the parents.
//!
//! Most paths die out, and the living ones soon join. So whenever the list is full, the steps that
//! lead to no state of the layer are removed.

use crate::backtrack::HeapBytes;
use crate::run::{Run, Stop};
use std::mem::needs_drop;

/// In place of a step: the way to the root has none.
const ROOT: u32 = u32::MAX;

struct Step<C> {
    /// The step before this one, which lies earlier in the list.
    before: u32,
    choice: C,
}

/// The bytes on the heap of a step's choice, and of all choices from the root to there.
#[derive(Clone, Copy)]
struct Owned {
    by_step: usize,
    by_path: usize,
}

pub(super) struct Steps<C> {
    /// Layer after layer. The current one comes last, in the order of its states.
    list: Vec<Step<C>>,
    /// Where the current layer begins.
    layer_start: u32,
    /// For each step, but only if choices need dropping.
    owned: Vec<Owned>,
    heap: HeapBytes,
}

impl<C: Clone> Steps<C> {
    pub fn new() -> Self {
        Self {
            list: Vec::new(),
            layer_start: ROOT,
            owned: Vec::new(),
            heap: HeapBytes::default(),
        }
    }

    /// Goes back to the root's layer.
    pub fn clear(&mut self, run: &mut Run<'_>) {
        self.list.clear();
        self.layer_start = ROOT;
        self.owned.clear();
        self.heap.clear(run);
    }

    /// The step to the state at `position` in the current layer.
    #[inline]
    pub fn to(&self, position: u32) -> u32 {
        self.layer_start + position
    }

    /// Begins a new layer. Returns the step to the first state of the old one.
    pub fn begin_layer(&mut self) -> u32 {
        std::mem::replace(&mut self.layer_start, self.list.len() as u32)
    }

    /// Adds the step to the layer's next state. Its choice owns `bytes`.
    #[inline]
    pub fn push(
        &mut self,
        before: u32,
        choice: C,
        bytes: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        if needs_drop::<C>() {
            self.heap.add(bytes, run)?;
            let owned = Owned {
                by_step: bytes,
                by_path: self.owned_by_path(before) + bytes,
            };
            run.push(&mut self.owned, owned)?;
        }
        self.list.push(Step { before, choice });
        Ok(())
    }

    /// The bytes on the heap of the choices up to and with `step`.
    pub fn owned_by_path(&self, step: u32) -> usize {
        self.owned
            .get(step as usize)
            .map_or(0, |owned| owned.by_path)
    }

    /// The `depth` choices of a path that takes `step`, and then ends with `last`.
    pub fn choices(&self, mut step: u32, last: C, depth: usize) -> Vec<C> {
        let mut choices = Vec::with_capacity(depth);
        choices.push(last);
        while step != ROOT {
            let Step { before, choice } = &self.list[step as usize];
            choices.push(choice.clone());
            step = *before;
        }
        choices.reverse();
        choices
    }

    pub fn has_room(&self, extra: usize) -> bool {
        extra <= self.list.capacity() - self.list.len()
    }

    /// Makes room for `extra` steps. That gives the steps new numbers.
    pub fn make_room(&mut self, extra: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        if !self.list.is_empty() {
            self.remove_dead(run)?;
        }
        // With half of the list free, the steps to come pay for the next removal.
        let capacity = 2 * (self.list.len() + extra);
        if capacity >= ROOT as usize {
            return Err(Stop::Overflow);
        }
        run.grow_to(&mut self.list, capacity)
    }

    /// Mark and compact, as a garbage collector does.
    fn remove_dead(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        const DEAD: u32 = u32::MAX;
        const ALIVE: u32 = 0;
        let layer_start = self.layer_start as usize;
        let mut places = Vec::new();
        run.grow_to(&mut places, self.list.len())?;
        run.pad(&mut places, layer_start, DEAD)?;
        run.pad(&mut places, self.list.len(), ALIVE)?;

        // From the last to the first: the step before a living one is alive.
        for (at, step) in self.list.iter().enumerate().rev() {
            run.tick()?;
            if places[at] == ALIVE && step.before != ROOT {
                places[step.before as usize] = ALIVE;
            }
        }

        // Move the living to the front, and note the new place of each.
        let mut kept = 0;
        let mut bytes = 0;
        for at in 0..self.list.len() {
            run.tick()?;
            if places[at] == DEAD {
                continue;
            }
            places[at] = kept as u32;
            let before = &mut self.list[at].before;
            if *before != ROOT {
                *before = places[*before as usize];
            }
            self.list.swap(kept, at);
            if needs_drop::<C>() {
                self.owned[kept] = self.owned[at];
                bytes += self.owned[kept].by_step;
            }
            kept += 1;
        }
        self.layer_start = places[layer_start];
        self.list.truncate(kept);
        self.owned.truncate(kept);
        run.free(places);
        self.heap.set(bytes, run)
    }
}
