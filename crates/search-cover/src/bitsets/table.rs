//! Gives each of some options a bit, and says which of them clash.

use super::bits::{Row, add, width_for};
use super::rest::Rest;

#[derive(Debug)]
pub(super) struct Table {
    /// The words in a row.
    pub width: usize,
    /// The option of the [`Rest`] that each bit stands for, rising.
    pub options: Vec<u32>,
    /// A row for each slot: the options that cannot be taken once one with that slot is.
    clashes: Vec<u64>,
}

impl Table {
    pub fn new(rest: &Rest, options: Vec<u32>) -> Self {
        let width = width_for(options.len());
        let mut clashes = vec![0; rest.slot_count * width];
        for (bit, &option) in options.iter().enumerate() {
            for &slot in rest.slots(option) {
                clashes[slot as usize * width + bit / 64] |= 1 << (bit % 64);
            }
        }
        // An item without a colour clashes with the options that name it in any way.
        for &(slot, item) in &rest.coloured {
            for word in 0..width {
                clashes[item * width + word] |= clashes[slot * width + word];
            }
        }
        // With a colour, it clashes with all of those but the ones of that colour.
        for &(slot, item) in &rest.coloured {
            for word in 0..width {
                clashes[slot * width + word] ^= clashes[item * width + word];
            }
        }
        Self {
            width,
            options,
            clashes,
        }
    }

    /// The rows of the items that have an option here, which are the open ones.
    pub fn open_rows(&self, rest: &Rest) -> impl Iterator<Item = &[u64]> {
        let rows = self.clashes.chunks(self.width).take(rest.items.len());
        rows.filter(|row| row.iter().any(|&word| word != 0))
    }

    /// The options that clash with an option that has these slots.
    #[inline(always)]
    pub fn clashes_with<const W: usize>(&self, slots: &[u32]) -> Row<W> {
        let (rows, _) = self.clashes.as_chunks::<W>();
        let mut clashes = [0; W];
        for &slot in slots {
            add(&mut clashes, &rows[slot as usize]);
        }
        clashes
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.options[..]) + size_of_val(&self.clashes[..])
    }
}
