//! Walking on a grid in four directions, by cells and by tiles.

use super::cell::Cell;
use super::tiles::Grid;
use crate::bfs::model::{Bfs, Blocks, Dense, Predecessors};
use crate::bits::BitSet;

/// The cells in the first and in the last column of a tile.
pub(super) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// A model made by [`Grid::bfs`].
#[derive(Clone, Debug)]
pub struct GridBfs<'g> {
    pub(super) floor: &'g Grid,
    sources: Vec<Cell>,
}

impl Grid {
    /// A model that steps up, down, left and right, in that order, onto the cells in the set.
    /// The sources need not be in the set. All three BFS engines can run it.
    /// [`with_diagonals`](GridBfs::with_diagonals) adds the other four directions.
    ///
    /// # Panics
    ///
    /// If a source is off the grid.
    pub fn bfs(&self, sources: impl IntoIterator<Item = Cell>) -> GridBfs<'_> {
        let sources: Vec<_> = sources.into_iter().collect();
        assert!(
            sources.iter().all(|&cell| self.index(cell).is_some()),
            "the sources lie on the grid"
        );
        GridBfs {
            floor: self,
            sources,
        }
    }

    /// Those of the cells `around` that have a step onto `cell`. A step must end in the set, but
    /// it may start anywhere on the grid, as a source may.
    #[inline]
    pub(super) fn steps_onto(
        &self,
        cell: Cell,
        around: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = Cell> {
        let can_enter = self.contains(cell);
        around.filter(move |&before| can_enter && self.index(before).is_some())
    }
}

impl Bfs for GridBfs<'_> {
    type Node = Cell;

    fn sources(&self) -> impl Iterator<Item = Cell> {
        self.sources.iter().copied()
    }

    #[inline]
    fn neighbors(&self, cell: &Cell) -> impl Iterator<Item = Cell> {
        let around = cell.sides();
        // Walls are hard to predict, so all four sides are looked up without a branch. On a
        // random map, this halves the mispredicted branches of a search (by Cachegrind).
        let floor_bit = |side: usize| {
            let index = self.floor.ring_index(around[side]);
            let is_floor = self.floor.block(index / 64) >> (index % 64) & 1;
            is_floor << side
        };
        let open_sides = floor_bit(0) | floor_bit(1) | floor_bit(2) | floor_bit(3);
        open_sides.into_items().map(move |side| around[side])
    }
}

impl Predecessors for GridBfs<'_> {
    #[inline]
    fn predecessors(&self, &cell: &Cell) -> impl Iterator<Item = Cell> {
        self.floor.steps_onto(cell, cell.sides().into_iter())
    }
}

impl Dense for GridBfs<'_> {
    fn index_bound(&self) -> usize {
        self.floor.tiles.len() * 64
    }

    #[inline]
    fn index(&self, &cell: &Cell) -> usize {
        // Index 0 lies in the ring, where no wave goes.
        self.floor.index(cell).unwrap_or(0)
    }
}

impl Blocks for GridBfs<'_> {
    #[inline]
    fn open(&self, block: usize) -> u64 {
        self.floor.block(block)
    }

    #[inline]
    fn spread(&self, tile: usize, cells: u64) -> impl Iterator<Item = (usize, u64)> {
        // A row of a tile is a byte, so a step up or down shifts by 8, and a step aside by 1.
        let up = cells >> 8;
        let down = cells << 8;
        let left = (cells & !LEFT_EDGE) >> 1;
        let right = (cells & !RIGHT_EDGE) << 1;
        [
            (tile, up | down | left | right),
            // The cells on an edge step onto the opposite edge of the next tile.
            (tile - self.floor.across, cells << 56),
            (tile + self.floor.across, cells >> 56),
            (tile - 1, (cells & LEFT_EDGE) << 7),
            (tile + 1, (cells & RIGHT_EDGE) >> 7),
        ]
        .into_iter()
    }

    fn node(&self, index: usize) -> Cell {
        self.floor.cell(index)
    }
}
