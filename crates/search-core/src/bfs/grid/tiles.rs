//! A set of cells in a rectangle, stored as 8×8 tiles of one word each.

use super::cell::Cell;
use crate::bits::BitSet;

/// A set of the cells of a rectangle, one bit each: the floor of a map, its exits, its fires.
///
/// [`bfs`](Self::bfs) makes a model that walks on the set. Grids of the same size number their
/// blocks alike, so one can serve as the goals or the rivals of a search on another.
///
/// ```
/// use search_core::bfs::{Cell, Grid};
///
/// let map = ["..#", "#.."];
/// let floor =
///     Grid::from_fn(2, 3, |cell| map[cell.row()].as_bytes()[cell.column()] == b'.');
/// assert!(floor.contains(Cell::new(1, 2)) && !floor.contains(Cell::new(0, 2)));
/// assert_eq!(floor.cells().count(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u32,
    columns: u32,
    /// Tiles in a row. An empty ring of tiles surrounds the grid, so a wave needs no edge test.
    pub(super) across: usize,
    pub(super) tiles: Vec<u64>,
}

impl Grid {
    /// A rectangle with no cell in the set.
    ///
    /// # Panics
    ///
    /// If a side is longer than `u32::MAX`.
    pub fn new(rows: usize, columns: usize) -> Self {
        let narrow = |side: usize| u32::try_from(side).expect("a side of a grid fits in 32 bits");
        let across = columns.div_ceil(8) + 2;
        let down = rows.div_ceil(8) + 2;
        Self {
            rows: narrow(rows),
            columns: narrow(columns),
            across,
            tiles: vec![0; across * down],
        }
    }

    /// The cells for which `is_in` is true, asked row by row.
    pub fn from_fn(rows: usize, columns: usize, mut is_in: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::new(rows, columns);
        for row in 0..rows {
            for column in 0..columns {
                let cell = Cell::new(row, column);
                if is_in(cell) {
                    grid.insert(cell);
                }
            }
        }
        grid
    }

    /// The cells on the edge of a rectangle of this size.
    #[must_use]
    pub fn border(&self) -> Self {
        let rows = self.rows();
        let columns = self.columns();
        let mut border = Self::new(rows, columns);
        if rows == 0 || columns == 0 {
            return border;
        }
        for row in 0..rows {
            border.insert(Cell::new(row, 0));
            border.insert(Cell::new(row, columns - 1));
        }
        for column in 0..columns {
            border.insert(Cell::new(0, column));
            border.insert(Cell::new(rows - 1, column));
        }
        border
    }

    /// The height of the rectangle.
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The width of the rectangle.
    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    /// Whether `cell` is in the set. A cell off the grid is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell)
            .is_some_and(|index| self.tiles[index / 64].contains(index % 64))
    }

    /// Adds `cell` to the set.
    ///
    /// # Panics
    ///
    /// If the cell is off the grid.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let index = self.index(cell).expect("the cell lies on the grid");
        self.tiles[index / 64].insert(index % 64);
    }

    /// Adds cells of one row, eight to a byte: bit `i` of byte `b` is the column `8 * b + i`.
    /// Bits past the last column are ignored. This is the fast way to read a large map.
    ///
    /// # Panics
    ///
    /// If the row is off the grid.
    #[inline]
    pub fn insert_row(&mut self, row: usize, bytes: &[u8]) {
        assert!(row < self.rows(), "the row lies on the grid");
        // Leave out the ring: one row of tiles above, and one tile at each side.
        let first = (row / 8 + 1) * self.across + 1;
        let tiles = &mut self.tiles[first..][..self.across - 2];
        // Each byte of a tile is one of its rows.
        for (tile, &byte) in tiles.iter_mut().zip(bytes) {
            *tile |= u64::from(byte) << (row % 8 * 8);
        }
        // Clear the bits past the last column.
        let spare_bits = self.columns.wrapping_neg() % 8;
        if let Some(last) = tiles.last_mut() {
            *last &= u64::from_ne_bytes([u8::MAX >> spare_bits; 8]);
        }
    }

    /// The cells in the set, tile by tile.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blocks().flat_map(move |(block, cells)| {
            cells
                .into_items()
                .map(move |bit| self.cell(block * 64 + bit))
        })
    }

    /// The set as the `(block, nodes)` pairs of a [block search](crate::bfs::search_blocks).
    pub fn blocks(&self) -> impl Iterator<Item = (usize, u64)> {
        self.tiles
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, cells)| cells != 0)
    }

    /// The cells of one block that are in the set.
    #[inline]
    pub fn block(&self, block: usize) -> u64 {
        self.tiles.get(block).copied().unwrap_or(0)
    }

    /// The index of a cell, if it lies on the grid.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_grid = cell.row < self.rows && cell.column < self.columns;
        is_on_grid.then_some(self.ring_index(cell))
    }

    /// The index of a cell on the grid or in the ring around it, where row and column may be -1.
    #[inline]
    pub(super) fn ring_index(&self, cell: Cell) -> usize {
        // The ring moves every cell one tile down and one to the right.
        let row = cell.row.wrapping_add(8) as usize;
        let column = cell.column.wrapping_add(8) as usize;
        let tile = row / 8 * self.across + column / 8;
        tile * 64 + row % 8 * 8 + column % 8
    }

    /// The cell at `index`; for one in the ring, a cell off the grid.
    pub(super) fn cell(&self, index: usize) -> Cell {
        let tile = index / 64;
        let bit = index % 64;
        let row = tile / self.across * 8 + bit / 8;
        let column = tile % self.across * 8 + bit % 8;
        Cell::new(row.wrapping_sub(8), column.wrapping_sub(8))
    }
}

impl Extend<Cell> for Grid {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}
