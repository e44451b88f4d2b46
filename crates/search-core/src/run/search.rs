//! The one way to set up a run.

use super::running::Reporter;
use super::{Limits, Observer, Progress, Run};
use crate::tree::Threads;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A model that is ready to run, with its limits and watchers.
///
/// The function that makes it decides which questions it answers:
///
/// | Made by | Questions |
/// |---|---|
/// | [`backtrack::search`](crate::backtrack::search), [`subset::search`](crate::subset::search), [`subset::search_incremental`](crate::subset::search_incremental) | `count`, `first`, `solutions`, `best`, `estimate`, `shard` |
/// | [`merge::search`](crate::merge::search) | `count`, `solutions`, `count_within`, `solutions_within`, `nearest` |
/// | [`bfs::search`](crate::bfs::search), [`bfs::search_dense`](crate::bfs::search_dense) | `explore`, `route_to`, `distance_to`, `layer_sizes`, `wave` |
/// | [`bfs::search_blocks`](crate::bfs::search_blocks) | `route_to`, `distance_to`, `layer_sizes` |
///
/// ```
/// use search_core::{Stop, bfs};
/// use std::sync::atomic::AtomicBool;
/// use std::time::Duration;
///
/// let cancel = AtomicBool::new(false);
/// let endless = bfs::from_fn([0u64], |&n| [n + 1]);
/// let outcome = bfs::search(&endless)
///     .time_limit(Duration::from_secs(60))
///     .memory_limit(1 << 20)
///     .cancel_on(&cancel)
///     .on_progress(|progress| eprintln!("{} nodes", progress.nodes()))
///     .explore();
/// assert_eq!(outcome.stop(), Some(Stop::MemoryLimit));
/// ```
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'a, P> {
    pub(crate) problem: P,
    pub(crate) settings: Settings<'a>,
    pub(crate) helpers: Option<Threads<P>>,
}

pub(crate) struct Settings<'a> {
    pub limits: Limits<'a>,
    pub observer: Option<&'a mut dyn Observer>,
    pub reporter: Option<Reporter<'a>>,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            limits: Limits::NONE,
            observer: None,
            reporter: None,
        }
    }
}

impl<'a, P> Search<'a, P> {
    pub(crate) fn new(problem: P) -> Self {
        Self {
            problem,
            settings: Settings::default(),
            helpers: None,
        }
    }

    pub(crate) fn start(self) -> (P, Run<'a>) {
        (self.problem, Run::start(self.settings))
    }

    /// Stops the run when this much time has passed. The clock is read about every millisecond.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.settings.limits.time = time;
        self
    }

    /// Stops the run rather than visit more nodes than this. A block search checks once a layer.
    pub fn node_limit(mut self, nodes: u64) -> Self {
        self.settings.limits.nodes = nodes;
        self
    }

    /// Stops the run when the engine's tables need more bytes than this.
    ///
    /// States, keys and nodes count by their `size_of`, not by what they own on the heap.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.settings.limits.bytes = bytes;
        self
    }

    /// Stops the run once `flag` is true. Set it from another thread or a signal handler.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.settings.limits.cancel = Some(flag);
        self
    }

    /// Shows every node to `observer`. An observed run uses one thread, so that the order is fixed.
    pub fn observer(mut self, observer: &'a mut dyn Observer) -> Self {
        self.settings.observer = Some(observer);
        self
    }

    /// Calls `report` about ten times a second, on the thread that started the run.
    pub fn on_progress(mut self, report: impl FnMut(Progress<'_>) + 'a) -> Self {
        self.settings.reporter = Some(Box::new(report));
        self
    }
}

impl<P> fmt::Debug for Search<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("limits", &self.settings.limits)
            .finish_non_exhaustive()
    }
}
