//! An array of costs that serves one search after another, and is cleared only where it is used.

use crate::Stop;
use crate::run::{Run, bytes_of};
use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// How many costs are cleared at once.
const BLOCK: usize = 64;

/// What [`Tables`](crate::Tables) can hold without knowing its type. Public only because a sealed
/// trait mentions it.
pub trait Keepable: Any + Send + Sync + UnwindSafe + RefUnwindSafe {}

impl<T: Any + Send + Sync + UnwindSafe + RefUnwindSafe> Keepable for T {}

/// A cost for each number.
#[derive(Debug)]
pub(crate) struct KeptCosts<C> {
    costs: Vec<C>,
    /// For each block of costs, the last search that used it.
    stamps: Vec<u64>,
    /// The number of the current search, from 1.
    search: u64,
    /// A second array by number, which the engine grows and never needs cleared.
    pub positions: Vec<u32>,
}

impl<C: Copy + Keepable> KeptCosts<C> {
    fn new() -> Self {
        Self {
            costs: Vec::new(),
            stamps: Vec::new(),
            search: 0,
            positions: Vec::new(),
        }
    }

    /// The table in `place`. If that has none for this type of cost, it gets an empty one.
    pub fn kept_in(place: &mut Option<Box<dyn Keepable>>) -> &mut Self {
        place.take_if(|kept| !(&**kept as &dyn Any).is::<Self>());
        let kept: &mut dyn Any = &mut **place.get_or_insert_with(|| Box::new(Self::new()));
        kept.downcast_mut().expect("any other type was removed")
    }

    /// Forgets every cost, makes room for the numbers below `bound`, and counts the memory.
    pub fn start(&mut self, bound: usize, blank: C, run: &mut Run<'_>) -> Result<(), Stop> {
        let blocks = bound.div_ceil(BLOCK);
        if blocks > self.stamps.len() {
            // Free the old table before making the new one.
            *self = Self::new();
            run.pad(&mut self.costs, blocks.saturating_mul(BLOCK), blank)?;
            run.pad(&mut self.stamps, blocks, 0)?;
        } else {
            run.take(bytes_of(&self.costs) + bytes_of(&self.stamps) + bytes_of(&self.positions))?;
        }
        self.search += 1;
        Ok(())
    }

    /// The cost of this number, which is `blank` until the current search writes to it.
    #[inline(always)]
    pub fn slot(&mut self, number: usize, blank: C) -> &mut C {
        if self.stamps[number / BLOCK] != self.search {
            self.clear(number / BLOCK, blank);
        }
        &mut self.costs[number]
    }

    /// The cost of a number whose [`slot`](Self::slot) the current search has used.
    #[inline]
    pub fn get(&self, number: usize) -> C {
        self.costs[number]
    }

    #[cold]
    fn clear(&mut self, block: usize, blank: C) {
        self.costs[block * BLOCK..][..BLOCK].fill(blank);
        self.stamps[block] = self.search;
    }
}
