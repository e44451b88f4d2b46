//! How to solve a task.

use search_core::{Observer, Outcome, Progress, Settings, Stop};
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

/// Which models solve a task. Both give the same answer; the witness may differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Reads like the statement, and suits judge-sized input.
    Textbook,
    /// As fast as we can make it.
    #[default]
    Tuned,
}

/// The method, limits and watchers for a solver. The setters mean what they do on [`Settings`],
/// and hold across all the runs that the solver makes.
#[derive(Default)]
#[must_use]
pub struct Options<'a> {
    pub(crate) method: Method,
    threads: Option<usize>,
    /// Kept out of `settings` until the solver starts, since that starts the clock.
    time_limit: Option<Duration>,
    settings: Settings<'a>,
}

impl<'a> Options<'a> {
    /// The tuned method on one thread, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Picks the method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Allows this many threads; 0 means one for each core. A judge-sized instance uses one.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Takes the limits and watchers of `settings`, in place of any that were set before.
    pub fn settings(self, settings: Settings<'a>) -> Self {
        Self {
            time_limit: None,
            settings,
            ..self
        }
    }

    /// See [`Search::time_limit`](search_core::Search::time_limit).
    pub fn time_limit(self, time: Duration) -> Self {
        Self {
            time_limit: Some(time),
            ..self
        }
    }

    /// See [`Settings::memory_limit`].
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self {
            settings: self.settings.memory_limit(bytes),
            ..self
        }
    }

    /// See [`Settings::cancel_on`].
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self {
            settings: self.settings.cancel_on(flag),
            ..self
        }
    }

    /// See [`Settings::observer`].
    pub fn observer(self, observer: &'a mut dyn Observer) -> Self {
        Self {
            settings: self.settings.observer(observer),
            ..self
        }
    }

    /// See [`Settings::on_progress`].
    pub fn on_progress(self, report: impl FnMut(Progress<'_>) + 'a) -> Self {
        Self {
            settings: self.settings.on_progress(report),
            ..self
        }
    }

    /// Starting threads takes longer than solving a judge-sized instance.
    pub(crate) fn threads_for(&self, is_judge_sized: bool) -> usize {
        if is_judge_sized {
            return 1;
        }
        match self.threads.unwrap_or(1) {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }

    /// Starts the clock, and returns the budget for all of the solver's runs.
    pub(crate) fn start(self) -> Settings<'a> {
        let mut settings = self.settings;
        // What the caller ran before is not the solver's work.
        settings.take_stats();
        match self.time_limit {
            Some(time) => settings.time_limit(time),
            None => settings,
        }
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}

/// The outcome of a solver that has nothing to show when it is stopped.
pub(crate) fn conclude<T: Default>(
    result: Result<T, Stop>,
    mut settings: Settings<'_>,
) -> Outcome<T> {
    let stop = result.as_ref().err().copied();
    Outcome::new(result.unwrap_or_default(), stop, settings.take_stats())
}
