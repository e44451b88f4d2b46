//! A direct-address table: an array with one place for each node's number.
//!
//! It can serve one search after another, and is not wiped in between. Each search writes higher
//! marks than all before it, so an old mark reads as "not seen".

use crate::Stop;
use crate::run::{Run, bytes_of};

/// The positions of numbered nodes that the caller keeps in a vector of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct DenseIndex {
    /// For each number, `base + 1 + position`.
    marks: Vec<u32>,
    /// The marks up to this one mean "not seen". It is 0 in the first search.
    base: u32,
    /// No mark is higher than this.
    highest: u32,
}

impl DenseIndex {
    /// The bytes of a table for the numbers below `bound`.
    pub fn bytes_for(bound: usize) -> usize {
        bound.saturating_mul(size_of::<u32>())
    }

    /// Forgets every node.
    pub fn clear(&mut self) {
        self.base = self.highest;
    }

    /// Readies a new or cleared table for the numbers below `bound`, and counts its memory.
    pub fn start(&mut self, bound: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        if bound <= self.marks.len() {
            return run.take(bytes_of(&self.marks));
        }
        // Free the old table before making the new one.
        *self = Self::default();
        run.take(Self::bytes_for(bound))?;
        self.marks = vec![0; bound];
        Ok(())
    }

    /// Makes sure that there are marks for the positions below `room`. A table that is never
    /// cleared does not need this.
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

    /// The position of the node with this number. A number past the bound has none.
    #[inline]
    pub fn find(&self, number: usize) -> Option<usize> {
        let mark = *self.marks.get(number)?;
        (mark as usize).checked_sub(self.base as usize + 1)
    }

    /// Gives `position` to the node with this number, unless it has one. Returns whether it was
    /// new. Panics on a number past the bound. A table that is not kept need not read its base.
    #[inline]
    pub fn insert(&mut self, number: usize, position: usize, is_kept: bool) -> bool {
        let base = if is_kept { self.base } else { 0 };
        let mark = &mut self.marks[number];
        let is_new = *mark <= base;
        // No branch: whether a node is new is hard to predict.
        *mark = std::hint::select_unpredictable(is_new, base + 1 + position as u32, *mark);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::DenseIndex;

    #[test]
    fn running_out_of_marks_keeps_only_the_current_search() {
        let mut index = DenseIndex {
            marks: vec![u32::MAX - 2, 0, 0],
            base: 0,
            highest: u32::MAX - 2,
        };
        index.clear();
        index.make_room(1);
        assert!(index.insert(1, 0, true));
        index.make_room(10);
        assert!(index.insert(2, 1, true));
        assert_eq!([0, 1, 2].map(|n| index.find(n)), [None, Some(0), Some(1)]);
    }
}
