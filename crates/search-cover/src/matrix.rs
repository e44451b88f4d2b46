//! A problem in numbers: items and options are counted from 0.

use std::ops::Range;

/// The colour of an entry that has none. An item's colours are counted from 1.
pub(crate) const NO_COLOUR: u32 = 0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub is_primary: bool,
    /// How often it must and may be covered. For a secondary item, 0 and 1.
    pub least: u32,
    pub most: u32,
    /// How many colours the options give it.
    pub colours: u32,
    /// How many options name it.
    pub options: u32,
}

/// An item of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Entry {
    pub item: u32,
    pub colour: u32,
}

impl Entry {
    /// Whether an option with the `other` entry for the same item may be taken too, although the
    /// item has no room left.
    #[inline]
    pub fn agrees_with(self, other: Self) -> bool {
        self.colour != NO_COLOUR && self.colour == other.colour
    }
}

#[derive(Debug)]
pub(crate) struct Matrix {
    pub items: Vec<Item>,
    /// The entries of all options, one option after another.
    pub entries: Vec<Entry>,
    /// Where each option's entries begin, and where the last one's end.
    starts: Vec<u32>,
    pub costs: Vec<u64>,
    /// Each option's position among those that the user added.
    pub positions: Vec<u32>,
}

impl Matrix {
    pub fn new(items: Vec<Item>) -> Self {
        Self {
            items,
            entries: Vec::new(),
            starts: vec![0],
            costs: Vec::new(),
            positions: Vec::new(),
        }
    }

    pub fn push(&mut self, entries: &[Entry], cost: u64, position: u32) {
        self.entries.extend_from_slice(entries);
        self.starts.push(self.entries.len() as u32);
        self.costs.push(cost);
        self.positions.push(position);
    }

    /// The same problem, with its options in another order.
    pub fn reordered(self, order: &[u32]) -> Self {
        let mut matrix = Self::new(self.items.clone());
        matrix.entries.reserve_exact(self.entries.len());
        for &option in order {
            let index = option as usize;
            matrix.push(
                self.option(option),
                self.costs[index],
                self.positions[index],
            );
        }
        matrix
    }

    #[inline]
    pub fn item(&self, item: u32) -> &Item {
        &self.items[item as usize]
    }

    pub fn primary_items(&self) -> impl Iterator<Item = u32> {
        (0..self.items.len() as u32).filter(|&item| self.item(item).is_primary)
    }

    pub fn options(&self) -> Range<u32> {
        0..self.costs.len() as u32
    }

    /// Where the option lies in `entries`.
    #[inline]
    pub fn span(&self, option: u32) -> Range<usize> {
        let option = option as usize;
        self.starts[option] as usize..self.starts[option + 1] as usize
    }

    #[inline]
    pub fn option(&self, option: u32) -> &[Entry] {
        &self.entries[self.span(option)]
    }

    /// The primary items of an option.
    pub fn primaries_of(&self, option: u32) -> impl Iterator<Item = u32> {
        let items = self.option(option).iter().map(|entry| entry.item);
        items.filter(|&item| self.item(item).is_primary)
    }
}
