//! What is left of a problem at one node, numbered afresh, so that tables are no larger than it is.

use super::bits::{MOST_WORDS, width_for};
use crate::cells::Cells;
use crate::matrix::{Entry, Matrix, NO_COLOUR};
use hashbrown::HashMap;

/// Bitsets pay for every open item at every node, so with more than this the cells are faster.
pub(super) const MOST_ITEMS: usize = 128;
/// With fewer options than this, the cells finish before a table is made.
const FEWEST_OPTIONS: usize = 32;
/// The most words of a table: 16 MiB.
const MOST_TABLE_WORDS: usize = 1 << 21;

/// A *slot* is an item, or an item with a colour. The open items are the first slots.
#[derive(Debug)]
pub(crate) struct Rest {
    /// The problem's numbers of the open items and the live options, both rising.
    pub(super) items: Vec<u32>,
    pub(super) options: Vec<u32>,
    pub(super) slot_count: usize,
    /// Each slot with a colour, and the slot of its item.
    pub(super) coloured: Vec<(usize, usize)>,
    /// The slots of all options, and where each option's begin.
    slots: Vec<u32>,
    starts: Vec<u32>,
}

impl Rest {
    /// Whether bitsets can take over from the cells, and would be faster.
    pub fn suits_bitsets(cells: &Cells, matrix: &Matrix, all_slots: usize) -> bool {
        let options = matrix.options().len() - cells.removed_count();
        // An entry brings at most two slots.
        let slots = all_slots.min(2 * cells.live_entries());
        cells.open_count() <= MOST_ITEMS
            && (FEWEST_OPTIONS..=64 * MOST_WORDS).contains(&options)
            && slots <= MOST_TABLE_WORDS / width_for(options)
            && cells.open_items().all(|item| cells.needs_exactly_one(item))
    }

    pub fn new(cells: &Cells, matrix: &Matrix) -> Self {
        let items: Vec<u32> = cells.open_items().collect();
        let mut options: Vec<u32> = items.iter().flat_map(|&item| cells.live(item)).collect();
        options.sort_unstable();
        options.dedup();

        let mut numbers = HashMap::new();
        let mut slot_of = |item: u32, colour: u32| {
            let next = numbers.len();
            *numbers.entry(Entry { item, colour }).or_insert(next)
        };
        for &item in &items {
            slot_of(item, NO_COLOUR);
        }
        let mut coloured = Vec::new();
        let mut slots = Vec::with_capacity(cells.live_entries());
        let mut starts = vec![0];
        for &option in &options {
            for &Entry { item, colour } in matrix.option(option) {
                let slot = slot_of(item, colour);
                // A new slot has a higher number than all before it.
                if colour != NO_COLOUR && coloured.last().is_none_or(|&(last, _)| last < slot) {
                    coloured.push((slot, slot_of(item, NO_COLOUR)));
                }
                slots.push(slot as u32);
            }
            starts.push(slots.len() as u32);
        }
        Self {
            items,
            options,
            slot_count: numbers.len(),
            coloured,
            slots,
            starts,
        }
    }

    /// The slots of an option, which is given by its position in `options`.
    #[inline(always)]
    pub(super) fn slots(&self, option: u32) -> &[u32] {
        let option = option as usize;
        &self.slots[self.starts[option] as usize..self.starts[option + 1] as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = [&self.items, &self.options, &self.slots, &self.starts];
        size_of::<Self>()
            + self.coloured.capacity() * size_of::<(usize, usize)>()
            + lists.map(Vec::capacity).iter().sum::<usize>() * size_of::<u32>()
    }
}
