//! One race on bit tiles. The fire is the rival, so it wins ties, and the race ends as soon as the
//! person is out or trapped.

use super::Instance;
use crate::options::Runs;
use search_core::Stop;
use search_core::bfs::{self, Cell, Grid, GridBfs};

pub(super) fn minutes(maze: &Instance, runs: &mut Runs<'_>) -> Result<Option<usize>, Stop> {
    let (person, exits): (GridBfs<'_>, Grid) =
        (maze.floor().bfs([maze.person()]), maze.floor().border());
    let race = bfs::search_blocks(&person).against(maze.fires().blocks());
    let outcome = runs.limit(race).distance_to(|block| exits.block(block));
    // Stepping off the grid takes one more minute.
    Ok(runs.book(outcome).finished()?.map(|steps| steps + 1))
}

pub(super) fn route(maze: &Instance, runs: &mut Runs<'_>) -> Result<Option<Vec<Cell>>, Stop> {
    let (person, exits): (GridBfs<'_>, Grid) =
        (maze.floor().bfs([maze.person()]), maze.floor().border());
    let race = bfs::search_blocks(&person).against(maze.fires().blocks());
    let outcome = runs.limit(race).route_to(|block| exits.block(block));
    runs.book(outcome).finished()
}
