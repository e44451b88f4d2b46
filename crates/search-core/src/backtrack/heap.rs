//! Counts what stored states own against the memory limit.

use super::model::Backtrack;
use crate::run::{Run, Stop};
use std::mem::needs_drop;

/// The bytes on the heap of a `T`, which is `state` itself, its key, or the choice that led to it.
/// A type that needs no dropping owns none, so for it all counting compiles to nothing.
#[inline]
pub(crate) fn owned_by<T, M: Backtrack>(model: &M, state: &M::State) -> usize {
    if needs_drop::<T>() {
        model.heap_bytes(state)
    } else {
        0
    }
}

/// What the items of one list own together. Items may change while they are stored, so the sum is
/// kept, and exactly that is given back.
#[derive(Default)]
pub(crate) struct HeapBytes(usize);

impl HeapBytes {
    /// Counts `bytes` more.
    #[inline]
    pub fn add(&mut self, bytes: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        if bytes > 0 {
            run.take(bytes)?;
            self.0 += bytes;
        }
        Ok(())
    }

    /// Counts `bytes` in place of the sum so far.
    #[inline]
    pub fn set(&mut self, bytes: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        self.add(bytes.saturating_sub(self.0), run)?;
        run.give_back(self.0 - bytes);
        self.0 = bytes;
        Ok(())
    }

    /// Stops counting the items.
    #[inline]
    pub fn clear(&mut self, run: &mut Run<'_>) {
        run.give_back(std::mem::take(&mut self.0));
    }
}
