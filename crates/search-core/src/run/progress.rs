//! A snapshot of a run under way.

use std::fmt::Debug;
use std::time::Duration;

pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Receives the progress of a run.
pub(super) type Reporter<'a> = Box<dyn FnMut(Progress<'_>) + 'a>;

/// How far a run has come. See [`Search::on_progress`](crate::Search::on_progress).
#[derive(Clone, Copy, Debug)]
pub struct Progress<'p> {
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    pub(crate) fraction: Option<f64>,
    pub(crate) best: Option<&'p dyn Debug>,
}

impl Progress<'_> {
    /// The nodes visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time since the run began.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The share of the work that is done, from 0 to 1, where the engine can tell.
    ///
    /// A tree search takes siblings to be equally large, so a lopsided tree advances unevenly.
    pub fn fraction(&self) -> Option<f64> {
        self.fraction
    }

    /// The best score so far, when optimising.
    pub fn best(&self) -> Option<&dyn Debug> {
        self.best
    }
}
