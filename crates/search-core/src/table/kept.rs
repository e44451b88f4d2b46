//! A direct-address table that serves one search after another, and is not cleared in between.
//!
//! Each search writes higher marks than all before it, so an old mark reads as "not seen".

use super::dense::DenseIndex;
use super::kept_costs::Keepable;
use super::marks::Marks;
use crate::Stop;
use crate::run::{Run, bytes_of};
use std::fmt;

/// Memory to keep between dense searches, so that each costs only as much as it reaches.
///
/// Lend it to a search with [`with_tables`](crate::Search::with_tables), which has an example.
/// The searches may have different models. It grows to fit the largest, and counts against the
/// memory limit of each.
#[derive(Default)]
pub struct Tables {
    pub(crate) index: KeptIndex,
    /// The `KeptCosts` of the last weighted search, whatever its type of cost.
    pub(crate) costs: Option<Box<dyn Keepable>>,
    /// For a search from both ends, which leaves them blank.
    pub(crate) end_marks: Marks<2>,
}

impl Tables {
    /// Empty tables. The first search allocates them.
    pub fn new() -> Self {
        Self::default()
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// A [`DenseIndex`] that forgets all its nodes in one step.
#[derive(Default)]
pub(crate) struct KeptIndex {
    /// For each number, `base + 1 + position`.
    marks: Vec<u32>,
    /// The marks up to this one belong to earlier searches.
    base: u32,
    /// No mark is higher than this.
    highest: u32,
}

impl KeptIndex {
    /// Forgets every node.
    pub fn clear(&mut self) {
        self.base = self.highest;
    }

    /// Readies a cleared table for the numbers below `bound`, and counts its memory.
    pub fn start(&mut self, bound: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        if bound <= self.marks.len() {
            return run.take(bytes_of(&self.marks));
        }
        // Free the old table before making the new one.
        *self = Self::default();
        run.take(DenseIndex::bytes_for(bound))?;
        self.marks = vec![0; bound];
        Ok(())
    }

    /// Makes sure that there are marks for the positions below `room`.
    pub fn make_room(&mut self, room: u32) {
        if self.base.checked_add(room).is_none() {
            // The marks have run out, after billions of nodes. Count from 0 again.
            for mark in &mut self.marks {
                *mark = mark.saturating_sub(self.base);
            }
            self.base = 0;
        }
        self.highest = self.base + room;
    }

    /// The same as [`DenseIndex::find`].
    #[inline]
    pub fn find(&self, number: usize) -> Option<usize> {
        let mark = *self.marks.get(number)?;
        (mark as usize).checked_sub(self.base as usize + 1)
    }

    /// The same as [`DenseIndex::insert`].
    #[inline]
    pub fn insert(&mut self, number: usize, position: usize) -> bool {
        let mark = &mut self.marks[number];
        let is_new = *mark <= self.base;
        *mark = std::hint::select_unpredictable(is_new, self.base + 1 + position as u32, *mark);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::KeptIndex;

    #[test]
    fn running_out_of_marks_keeps_only_the_current_search() {
        let mut index = KeptIndex {
            marks: vec![u32::MAX - 2, 0, 0],
            base: 0,
            highest: u32::MAX - 2,
        };
        index.clear();
        index.make_room(1);
        assert!(index.insert(1, 0));
        index.make_room(10);
        assert!(index.insert(2, 1));
        assert_eq!([0, 1, 2].map(|n| index.find(n)), [None, Some(0), Some(1)]);
    }
}
