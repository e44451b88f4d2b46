//! Fire! (Baekjoon 4179): how soon can a person leave a burning maze?
//!
//! Each minute the person and every fire move one cell up, down, left or right. The person cannot
//! enter a cell that fire reaches in the same minute or earlier. Stepping off the grid takes a
//! minute. Both methods run the model that [`Grid::bfs`](search_core::bfs::Grid::bfs) makes.

mod instance;
mod reader;
mod textbook;
mod tuned;

pub use instance::Instance;

use crate::options::Runs;
use crate::{Method, Options};
use search_core::bfs::Cell;
use search_core::{Outcome, Stop};

/// The earliest minute of escape, or `None` if there is no escape. The [crate] has an example.
pub fn solve(maze: &Instance, options: Options<'_>) -> Outcome<Option<usize>> {
    let mut runs: Runs<'_> = Runs::start(options);
    let result: Result<Option<usize>, Stop> = match runs.method() {
        Method::Textbook => textbook::route(maze, &mut runs).map(|route| Some(route?.len())),
        Method::Tuned => tuned::minutes(maze, &mut runs),
    };
    runs.conclude(result)
}

/// A fastest escape: the person's cell at minute 0, 1 and so on, up to one on the border. Its
/// length is the minute of escape. It takes more memory than [`solve`].
///
/// ```
/// use problems::{Options, fire};
/// use search_core::bfs::Cell;
///
/// let maze = fire::Instance::parse("3 4\n####\n#FJ.\n####")?;
/// let route = fire::route(&maze, Options::new()).finished()?;
/// assert_eq!(route, Some(vec![Cell::new(1, 2), Cell::new(1, 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn route(maze: &Instance, options: Options<'_>) -> Outcome<Option<Vec<Cell>>> {
    let mut runs: Runs<'_> = Runs::start(options);
    let result: Result<Option<Vec<Cell>>, Stop> = match runs.method() {
        Method::Textbook => textbook::route(maze, &mut runs),
        Method::Tuned => tuned::route(maze, &mut runs),
    };
    runs.conclude(result)
}
