//! A maze with a person and fires in it.

use crate::input::InputError;
use search_core::bfs::{Cell, Grid};
use search_core::subset::BitSet;

/// A valid input of the task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    floor: Grid,
    fires: Grid,
    person: Cell,
}

impl Instance {
    /// A maze from the cells that are not walls, the cells that burn at first, and the person.
    ///
    /// # Errors
    ///
    /// Unless the grids have one size, and the person and the fires stand on the floor, apart.
    pub fn new(floor: Grid, fires: Grid, person: Cell) -> Result<Self, InputError> {
        if (floor.rows(), floor.columns()) != (fires.rows(), fires.columns()) {
            return Err(InputError::new(
                "the floor and the fires are grids of different sizes",
            ));
        }
        let is_on_floor = |(block, cells): (usize, u64)| cells.is_subset(&floor.block(block));
        if !fires.blocks().all(is_on_floor) {
            return Err(InputError::new("a fire is not on the floor"));
        }
        if !floor.contains(person) || fires.contains(person) {
            return Err(InputError::new(
                "the person is not on a free cell of the floor",
            ));
        }
        Ok(Self {
            floor,
            fires,
            person,
        })
    }

    /// Every cell that is not a wall.
    pub fn floor(&self) -> &Grid {
        &self.floor
    }

    /// The cells that burn at minute 0.
    pub fn fires(&self) -> &Grid {
        &self.fires
    }

    /// Where the person is at minute 0.
    pub fn person(&self) -> Cell {
        self.person
    }
}
