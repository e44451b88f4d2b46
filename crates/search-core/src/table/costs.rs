//! An array of costs that can serve one search after another, cleared only where it was used.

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

/// A cost for each number. Public only because a storage mentions it.
#[derive(Clone, Debug)]
pub struct Costs<C> {
    pub(crate) costs: Vec<C>,
    /// The blocks of costs that the last search wrote to, as a list and as flags.
    written: Vec<usize>,
    is_written: Vec<bool>,
    /// Whether that list is complete. It is not while a search runs, or after one has panicked.
    has_ended: bool,
    /// A second array by number, which the engine grows and never needs cleared.
    pub(crate) positions: Vec<u32>,
}

impl<C: Copy + Keepable> Costs<C> {
    pub(crate) fn new() -> Self {
        Self {
            costs: Vec::new(),
            written: Vec::new(),
            is_written: Vec::new(),
            has_ended: false,
            positions: Vec::new(),
        }
    }

    /// The table in `place`. If that has none for this type of cost, it gets an empty one.
    pub(crate) fn kept_in(place: &mut Option<Box<dyn Keepable>>) -> &mut Self {
        place.take_if(|kept| !(&**kept as &dyn Any).is::<Self>());
        let kept: &mut dyn Any = &mut **place.get_or_insert_with(|| Box::new(Self::new()));
        kept.downcast_mut().expect("any other type was removed")
    }

    /// Makes every cost `blank`, makes room for the numbers below `bound`, and counts the memory.
    pub(crate) fn start(&mut self, bound: usize, blank: C, run: &mut Run<'_>) -> Result<(), Stop> {
        let blocks = bound.div_ceil(BLOCK);
        if !self.has_ended || blocks > self.is_written.len() {
            // Free the old table before making the new one.
            *self = Self::new();
            run.pad(&mut self.costs, blocks.saturating_mul(BLOCK), blank)?;
            run.grow_to(&mut self.written, blocks)?;
            return run.pad(&mut self.is_written, blocks, false);
        }

        run.take(bytes_of(&self.costs) + bytes_of(&self.positions))?;
        run.take(bytes_of(&self.written) + bytes_of(&self.is_written))?;
        while let Some(block) = self.written.pop() {
            self.costs[block * BLOCK..][..BLOCK].fill(blank);
            self.is_written[block] = false;
            run.tick()?;
        }
        self.has_ended = false;
        Ok(())
    }

    /// Notes that the cost of this number must be cleared before the next search.
    #[inline]
    pub(crate) fn note_written(&mut self, number: usize) {
        if !std::mem::replace(&mut self.is_written[number / BLOCK], true) {
            self.written.push(number / BLOCK);
        }
    }

    /// Ends a search. `numbers` has all that it wrote to and has not noted yet.
    pub(crate) fn end(&mut self, numbers: impl Iterator<Item = usize>) {
        for number in numbers {
            self.note_written(number);
        }
        self.has_ended = true;
    }
}
