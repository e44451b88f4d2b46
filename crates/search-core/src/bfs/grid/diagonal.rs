//! Walking on a grid in eight directions, by cells and by tiles.

use super::cell::Cell;
use super::model::{GridBfs, LEFT_EDGE, RIGHT_EDGE};
use crate::bfs::model::{Bfs, Blocks, Dense, Predecessors};

/// A model made by [`GridBfs::with_diagonals`].
#[derive(Clone, Debug)]
pub struct DiagonalBfs<'g>(GridBfs<'g>);

impl<'g> GridBfs<'g> {
    /// Adds four steps after the others: up left, up right, down left and down right. As for a
    /// king in chess, only the cell that a step enters must be in the set.
    ///
    /// ```
    /// use search_core::bfs::{self, Cell, Grid};
    ///
    /// let board = Grid::from_fn(8, 8, |_| true);
    /// let king = board.bfs([Cell::new(0, 0)]).with_diagonals();
    /// let moves = bfs::search_dense(&king).distance_to(|&cell| cell == Cell::new(7, 5));
    /// assert_eq!(moves.finished(), Ok(Some(7)));
    /// ```
    #[doc(alias("8-connected", "Moore neighborhood"))]
    pub fn with_diagonals(self) -> DiagonalBfs<'g> {
        DiagonalBfs(self)
    }
}

impl Bfs for DiagonalBfs<'_> {
    type Node = Cell;

    fn sources(&self) -> impl Iterator<Item = Cell> {
        self.0.sources()
    }

    #[inline]
    fn neighbors(&self, &cell: &Cell) -> impl Iterator<Item = Cell> {
        around(cell).filter(|&next| self.0.floor.contains(next))
    }
}

impl Predecessors for DiagonalBfs<'_> {
    #[inline]
    fn predecessors(&self, &cell: &Cell) -> impl Iterator<Item = Cell> {
        self.0.floor.steps_onto(cell, around(cell))
    }
}

impl Dense for DiagonalBfs<'_> {
    fn index_bound(&self) -> usize {
        self.0.index_bound()
    }

    #[inline]
    fn index(&self, cell: &Cell) -> usize {
        self.0.index(cell)
    }
}

impl Blocks for DiagonalBfs<'_> {
    #[inline]
    fn open(&self, block: usize) -> u64 {
        self.0.open(block)
    }

    #[inline]
    fn spread(&self, tile: usize, cells: u64) -> impl Iterator<Item = (usize, u64)> {
        // First step aside: within this tile, and into the tiles to its left and right.
        let aside = (cells & !LEFT_EDGE) >> 1 | (cells & !RIGHT_EDGE) << 1;
        let left = (cells & LEFT_EDGE) << 7;
        let right = (cells & RIGHT_EDGE) >> 7;
        // Then step up and down, both from there and from where the cells were.
        let middle = cells | aside;
        let above = tile - self.0.floor.across;
        let below = tile + self.0.floor.across;
        [
            (tile, aside | middle >> 8 | middle << 8),
            (tile - 1, left | left >> 8 | left << 8),
            (tile + 1, right | right >> 8 | right << 8),
            (above - 1, left << 56),
            (above, middle << 56),
            (above + 1, right << 56),
            (below - 1, left >> 56),
            (below, middle >> 56),
            (below + 1, right >> 56),
        ]
        .into_iter()
    }

    fn node(&self, index: usize) -> Cell {
        self.0.node(index)
    }
}

/// The eight cells around one, on the grid or off it.
#[inline]
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    cell.sides().into_iter().chain(cell.corners())
}
