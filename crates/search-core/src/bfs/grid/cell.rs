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

    /// The cells above, below, to the left and to the right. They may be off the grid.
    #[inline]
    pub(super) fn sides(self) -> [Self; 4] {
        [
            self.moved(-1, 0),
            self.moved(1, 0),
            self.moved(0, -1),
            self.moved(0, 1),
        ]
    }

    /// The four cells that touch it only at a corner. They may be off the grid.
    #[inline]
    pub(super) fn corners(self) -> [Self; 4] {
        [
            self.moved(-1, -1),
            self.moved(-1, 1),
            self.moved(1, -1),
            self.moved(1, 1),
        ]
    }

    #[inline]
    fn moved(self, down: i32, right: i32) -> Self {
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}
