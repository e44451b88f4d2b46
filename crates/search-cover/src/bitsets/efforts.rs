//! Predicts the work below a node from earlier nodes with as many open items. That decides only
//! when a table is made, and never what the tree looks like.

use super::rest::MOST_ITEMS;

/// The prediction before anything is known, in rows.
const FIRST_GUESS: u64 = 1 << 12;
/// A new measurement is one part in this many of the mean.
const MEMORY: u64 = 16;

#[derive(Clone, Debug)]
pub(crate) struct Efforts {
    /// The rows that all steps so far have read.
    pub(super) rows_read: u64,
    /// By a node's open items, a running mean of the rows read below it.
    means: Box<[u64; MOST_ITEMS + 1]>,
}

impl Efforts {
    pub const BYTES: usize = size_of::<[u64; MOST_ITEMS + 1]>();

    pub fn new() -> Self {
        Self {
            rows_read: 0,
            means: Box::new([FIRST_GUESS; MOST_ITEMS + 1]),
        }
    }

    #[inline(always)]
    pub(super) fn expected_rows(&self, open: usize) -> u64 {
        self.means[open]
    }

    /// Learns from a node that is left, and was reached when `rows_read` stood at `before`.
    #[inline(always)]
    pub(super) fn record(&mut self, open: usize, before: u64) {
        let mean = &mut self.means[open];
        *mean = (*mean * (MEMORY - 1) + (self.rows_read - before)) / MEMORY;
    }
}
