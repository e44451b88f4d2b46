//! The cells from which one step leads out.

use super::instance::Instance;
use search_core::bfs::Grid;
use search_core::{Settings, Stop};

/// The border of the maze, counted against the memory limit.
pub(super) fn exits(maze: &Instance, settings: &mut Settings<'_>) -> Result<Grid, Stop> {
    // A grid is tiles of 8×8 bits, with one more tile on every side.
    let tiles_along = |side: usize| side.div_ceil(8) + 2;
    let floor = maze.floor();
    let tiles = tiles_along(floor.rows()) * tiles_along(floor.columns());
    settings.reserve(tiles * size_of::<u64>())?;
    Ok(floor.border())
}
