//! One breadth-first search for both, on tiles of 8×8 cells.
//!
//! The fire is the *rival*: a second set of sources that moves first in each minute, and so wins
//! ties. The race ends as soon as the person is out or trapped.

use crate::fire::exits::exits;
use crate::fire::instance::Instance;
use search_core::bfs::{self, Cell, Dense, Grid};
use search_core::{Settings, Stop};

/// The earliest minute of escape.
pub fn minutes(maze: &Instance, settings: &mut Settings<'_>) -> Result<Option<usize>, Stop> {
    let person = maze.floor().bfs([maze.person()]);
    let exits = Exits::new(maze, settings)?;
    check_room_for_fires(maze, settings)?;
    let race = bfs::search_blocks(&person).against(maze.fires().blocks());
    let search = race.settings(settings);
    let steps = search.distance_to(|block| exits.block(block)).finished()?;
    // Stepping off the grid takes one more minute.
    Ok(steps.map(|steps| steps + 1))
}

/// The person's cell at each minute of a fastest escape.
pub fn route(maze: &Instance, settings: &mut Settings<'_>) -> Result<Option<Vec<Cell>>, Stop> {
    let person = maze.floor().bfs([maze.person()]);
    let exits = Exits::new(maze, settings)?;
    check_room_for_fires(maze, settings)?;
    let race = bfs::search_blocks(&person).against(maze.fires().blocks());
    let outcome = race.settings(settings).route_to(|block| exits.block(block));
    outcome.finished()
}

/// The border, with a small table in front of it. Few tiles have an exit, and to look up the others
/// in the grid would miss the cache.
struct Exits {
    border: Grid,
    has_exit: Vec<bool>,
}

impl Exits {
    fn new(maze: &Instance, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let border = exits(maze, settings)?;
        let tiles = border.bfs([]).index_bound() / 64;
        settings.reserve(tiles)?;
        let mut has_exit = vec![false; tiles];
        for (tile, _) in border.blocks() {
            has_exit[tile] = true;
        }
        Ok(Self { border, has_exit })
    }

    #[inline]
    fn block(&self, tile: usize) -> u64 {
        if self.has_exit[tile] {
            self.border.block(tile)
        } else {
            0
        }
    }
}

/// `against` lists the burning tiles before the engine can count them, so see first that they fit.
fn check_room_for_fires(maze: &Instance, settings: &mut Settings<'_>) -> Result<(), Stop> {
    // The list grows by doubling.
    let capacity = maze.fires().blocks().count().next_power_of_two();
    let bytes = capacity * size_of::<(usize, u64)>();
    settings.reserve(bytes)?;
    settings.release(bytes);
    Ok(())
}
