//! Picks the method for each question.

use super::instance::Instance;
use super::textbook;
use super::tuned::race;
use crate::options::{Method, Options, conclude};
use search_core::Outcome;
use search_core::bfs::Cell;

/// The earliest minute of escape, or `None` if there is no escape. The [module](super) has an
/// example.
pub fn solve(maze: &Instance, options: Options<'_>) -> Outcome<Option<usize>> {
    let method = options.method;
    let mut settings = options.start();
    let minutes = match method {
        // A route has one cell for each minute.
        Method::Textbook => textbook::route(maze, &mut settings).map(|route| Some(route?.len())),
        Method::Tuned => race::minutes(maze, &mut settings),
    };
    conclude(minutes, settings)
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
    let method = options.method;
    let mut settings = options.start();
    let route = match method {
        Method::Textbook => textbook::route(maze, &mut settings),
        Method::Tuned => race::route(maze, &mut settings),
    };
    conclude(route, settings)
}
