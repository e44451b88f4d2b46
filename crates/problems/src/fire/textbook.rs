//! The textbook method: one breadth-first search for the fire, then one for the person.
//!
//! An exit is safe if the person gets there strictly before the fire. The way there is then safe
//! too: a fire that caught the person on the way would follow them to the exit, step for step.
//!
//! Time and memory are O(R × C).
//!
//! ```
//! use problems::fire::{Instance, textbook::Textbook};
//! use search_core::bfs::{self, Cell};
//!
//! let maze = Instance::parse("3 6\nF.####\n..J...\nF#####")?;
//! let (fire, person) = (Textbook::fire(&maze), Textbook::person(&maze));
//! let burnt = bfs::search_dense(&fire).explore().finished()?;
//! let walked = bfs::search_dense(&person).explore().finished()?;
//!
//! let exit = Cell::new(1, 5);
//! assert_eq!(walked.distance(&exit), Some(3));
//! assert_eq!(burnt.distance(&exit), Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::exits::exits;
use super::instance::Instance;
use crate::reserved::Reserved;
use search_core::bfs::{self, Bfs, Cell, Dense, Grid};
use search_core::{Settings, Stop};

/// How the fire or the person moves through a maze. A node is a cell, and a step takes a minute.
#[derive(Clone, Debug)]
pub struct Textbook<'m> {
    floor: &'m Grid,
    /// The sources, of which a model has one kind. A list of the fires could outgrow the maze.
    fires: Option<&'m Grid>,
    person: Option<Cell>,
}

impl<'m> Textbook<'m> {
    /// The fire, which starts from all the burning cells at once.
    pub fn fire(maze: &'m Instance) -> Self {
        Self {
            floor: maze.floor(),
            fires: Some(maze.fires()),
            person: None,
        }
    }

    /// The person, walking as if nothing burned.
    pub fn person(maze: &'m Instance) -> Self {
        Self {
            floor: maze.floor(),
            fires: None,
            person: Some(maze.person()),
        }
    }
}

impl Bfs for Textbook<'_> {
    type Node = Cell;

    fn sources(&self) -> impl Iterator<Item = Cell> {
        let fires = self.fires.into_iter().flat_map(Grid::cells);
        fires.chain(self.person)
    }

    #[inline]
    fn neighbors(&self, cell: &Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = (cell.row(), cell.column());
        // One less than 0 wraps round to a cell off the grid, which is not floor.
        let up = Cell::new(row.wrapping_sub(1), column);
        let down = Cell::new(row + 1, column);
        let left = Cell::new(row, column.wrapping_sub(1));
        let right = Cell::new(row, column + 1);
        [up, down, left, right]
            .into_iter()
            .filter(|&next| self.floor.contains(next))
    }
}

/// The cells are numbered row by row, so that the engine can keep its distances in an array.
impl Dense for Textbook<'_> {
    fn index_bound(&self) -> usize {
        self.floor.rows() * self.floor.columns()
    }

    #[inline]
    fn index(&self, cell: &Cell) -> usize {
        cell.row() * self.floor.columns() + cell.column()
    }
}

/// A shortest route to a safe exit, if there is one.
pub(super) fn route(
    maze: &Instance,
    settings: &mut Settings<'_>,
) -> Result<Option<Vec<Cell>>, Stop> {
    let exits = exits(maze, settings)?;
    let mut fire_times = settings.table(exits.cells().count())?;

    // When does each exit catch fire? One that never burns has no time, which is not time 0.
    let fire = Textbook::fire(maze);
    settings.note("The first search spreads the fire by itself.");
    let outcome = bfs::search_dense(&fire).settings(settings).explore();
    let burnt = outcome.finished()?;
    fire_times.extend(exits.cells().map(|exit| burnt.distance(&exit)));
    // The second search can use this memory.
    drop(burnt);

    // When can the person be at each exit?
    let person = Textbook::person(maze);
    settings.note("The second search moves the person, as if nothing burned.");
    let outcome = bfs::search_dense(&person).settings(settings).explore();
    let walked_bytes = outcome.stats().peak_bytes();
    let walked = outcome.finished()?;

    // Take the nearest exit at which the person is strictly first.
    let mut nearest = None;
    for (exit, fire_time) in exits.cells().zip(fire_times) {
        if let Some(arrival) = walked.distance(&exit)
            && fire_time.is_none_or(|fire_time| arrival < fire_time)
            && nearest.is_none_or(|nearest| (arrival, exit) < nearest)
        {
            nearest = Some((arrival, exit));
        }
    }
    let Some((arrival, exit)) = nearest else {
        return Ok(None);
    };
    // The route is built while the search's tables are still held.
    settings.reserve(walked_bytes + (arrival + 1) * size_of::<Cell>())?;
    Ok(walked.route(&exit))
}
