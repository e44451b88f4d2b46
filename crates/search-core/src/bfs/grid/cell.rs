//! A row and a column.

use std::fmt;

/// A place on a [`Grid`](super::Grid), counted from 0 at the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(super) row: u32,
    pub(super) column: u32,
}

impl Cell {
    /// The cell at `row` and `column`. Past `u32::MAX`, either stands for a place off every grid.
    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        Self {
            row: narrow(row),
            column: narrow(column),
        }
    }

    /// The number of cells above it.
    #[inline]
    pub fn row(self) -> usize {
        self.row as usize
    }

    /// The number of cells to its left.
    #[inline]
    pub fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}
