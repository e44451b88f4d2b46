//! One BFS for the fire, then one for the person.
//!
//! An exit is safe if the person gets there strictly before the fire. The way there is then safe
//! too: a fire that caught the person on the way would follow them to the exit, step for step.

use super::Instance;
use crate::options::Runs;
use search_core::Stop;
use search_core::bfs::{self, Cell, DenseStorage, Explored, GridBfs};

pub(super) fn route(maze: &Instance, runs: &mut Runs<'_>) -> Result<Option<Vec<Cell>>, Stop> {
    let fire: GridBfs<'_> = maze.floor().bfs(maze.fires().cells());
    let outcome = runs.limit(bfs::search_dense(&fire)).explore();
    let burnt: Explored<'_, GridBfs<'_>, DenseStorage> = runs.book(outcome).finished()?;
    // A cell that never burns has no time, which is not the same as time 0.
    let exits: Vec<(Cell, Option<usize>)> = maze
        .floor()
        .border()
        .cells()
        .map(|exit| (exit, burnt.distance(&exit)))
        .collect();
    drop(burnt);

    let person: GridBfs<'_> = maze.floor().bfs([maze.person()]);
    let outcome = runs.limit(bfs::search_dense(&person)).explore();
    let walked: Explored<'_, GridBfs<'_>, DenseStorage> = runs.book(outcome).finished()?;
    let safe_exits = exits.into_iter().filter_map(|(exit, burns_at)| {
        let arrival: usize = walked.distance(&exit)?;
        burns_at
            .is_none_or(|fire| arrival < fire)
            .then_some((arrival, exit))
    });
    Ok(safe_exits.min().and_then(|(_, exit)| walked.route(&exit)))
}
