//! What every engine shares: settings, limits, the outcome, statistics and the observer.

mod best;
mod index;
mod limits;
mod observer;
mod outcome;
mod progress;
mod random;
mod running;
mod search;
mod solutions;
mod stats;

pub use best::{Best, Direction};
pub use observer::{Event, Observer};
pub use outcome::{Outcome, Stop};
pub use progress::Progress;
pub use search::Search;
pub use solutions::Solutions;
pub use stats::{Level, Stats};

pub(crate) use index::HashIndex;
pub(crate) use limits::{Limits, Meter, bytes_of};
pub(crate) use observer::Lazy;
pub(crate) use random::Random;
pub(crate) use running::Run;
pub(crate) use solutions::Source;
