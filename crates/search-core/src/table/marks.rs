//! A bit or two for each node's number. So small a table stays in the processor's cache.

use crate::Stop;
use crate::run::{Run, bytes_of};

/// `BITS` flags for each number, packed into words. `BITS` divides 64.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks<const BITS: usize> {
    words: Vec<u64>,
}

impl<const BITS: usize> Marks<BITS> {
    const PER_WORD: usize = 64 / BITS;
    const ALL_FLAGS: u64 = (1 << BITS) - 1;

    /// Readies a blank table for the numbers below `bound`, and counts its memory.
    pub fn start(&mut self, bound: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        let words = bound.div_ceil(Self::PER_WORD);
        if words <= self.words.len() {
            return run.take(bytes_of(&self.words));
        }
        // Free the old table before making the new one.
        self.words = Vec::new();
        run.take(words * size_of::<u64>())?;
        self.words = vec![0; words];
        Ok(())
    }

    /// The flags of a number.
    #[inline]
    pub fn get(&self, number: usize) -> u64 {
        self.words[number / Self::PER_WORD] >> (number % Self::PER_WORD * BITS) & Self::ALL_FLAGS
    }

    /// Adds `flags` to a number, and returns those that it had before.
    #[inline]
    pub fn add(&mut self, number: usize, flags: u64) -> u64 {
        let word = &mut self.words[number / Self::PER_WORD];
        let shift = number % Self::PER_WORD * BITS;
        let before = *word >> shift & Self::ALL_FLAGS;
        *word |= flags << shift;
        before
    }

    /// Clears the flags of a number, and of the others in its word.
    #[inline]
    pub fn clear_around(&mut self, number: usize) {
        self.words[number / Self::PER_WORD] = 0;
    }
}
