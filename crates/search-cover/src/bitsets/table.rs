//! Gives each of some options a bit, and says which of them clash.

use super::bits::{Row, add, at_width, width_for, without};
use super::rest::Rest;

/// Only a table this narrow keeps a row for each option: a wider one's would crowd the cache.
const MOST_WORDS_BY_OPTION: usize = 4;

#[derive(Debug)]
pub(super) struct Table {
    /// The words in a row.
    pub width: usize,
    /// The option of the [`Rest`] that each bit stands for, rising.
    pub options: Vec<u32>,
    /// A row for each slot: the options that cannot be taken once one with that slot is.
    clashes: Vec<u64>,
    /// The same for each option, if the table is used enough to repay it, or else nothing.
    clashes_by_option: Vec<u64>,
}

impl Table {
    pub fn new(rest: &Rest, options: Vec<u32>, expected_steps: u64) -> Self {
        let width = width_for(options.len());
        let mut table = Self {
            width,
            options,
            clashes: vec![0; rest.slot_count * width],
            clashes_by_option: Vec::new(),
        };
        at_width!(width, table.find_clashes(rest));
        if width <= MOST_WORDS_BY_OPTION && expected_steps > 2 * table.options.len() as u64 {
            at_width!(width, table.find_clashes_by_option(rest));
        }
        table
    }

    fn find_clashes<const W: usize>(&mut self, rest: &Rest) {
        let (rows, _) = self.clashes.as_chunks_mut::<W>();
        for (bit, &option) in self.options.iter().enumerate() {
            for &slot in rest.slots(option) {
                rows[slot as usize][bit / 64] |= 1 << (bit % 64);
            }
        }
        // An item without a colour clashes with the options that name it in any way.
        for &(slot, item) in &rest.coloured {
            let of_colour = rows[slot];
            add(&mut rows[item], &of_colour);
        }
        // With a colour, it clashes with all of those but the ones of that colour.
        for &(slot, item) in &rest.coloured {
            rows[slot] = without(&rows[item], &rows[slot]);
        }
    }

    fn find_clashes_by_option<const W: usize>(&mut self, rest: &Rest) {
        let rows = (0..self.options.len()).map(|bit| self.clashes_with::<W>(bit, rest));
        self.clashes_by_option = rows.collect::<Vec<_>>().into_flattened();
    }

    /// The rows of the items that have an option here, which are the open ones.
    pub fn open_rows(&self, rest: &Rest) -> impl Iterator<Item = &[u64]> {
        let rows = self.clashes.chunks(self.width).take(rest.items.len());
        rows.filter(|row| row.iter().any(|&word| word != 0))
    }

    /// The options that clash with the option `bit`.
    #[inline(always)]
    pub fn clashes_with<const W: usize>(&self, bit: usize, rest: &Rest) -> Row<W> {
        if W <= MOST_WORDS_BY_OPTION
            && let Some(&row) = self.clashes_by_option.as_chunks().0.get(bit)
        {
            return row;
        }
        let (rows, _) = self.clashes.as_chunks::<W>();
        let mut clashes = [0; W];
        for &slot in rest.slots(self.options[bit]) {
            add(&mut clashes, &rows[slot as usize]);
        }
        clashes
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.options[..])
            + size_of_val(&self.clashes[..])
            + size_of_val(&self.clashes_by_option[..])
    }
}
