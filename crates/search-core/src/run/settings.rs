//! Limits and watchers as a value of their own.

use super::limits::Limits;
use super::observer::{Event, Observer};
use super::outcome::Stop;
use super::progress::{Progress, Reporter};
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// Limits and watchers for several searches in turn. Apply them with
/// [`Search::settings`](crate::Search::settings).
///
/// The searches share the time limit. The node and memory limits hold for each by itself.
///
/// ```
/// use search_core::{Settings, Stop, subset};
/// use std::time::Duration;
///
/// let mut settings = Settings::new().time_limit(Duration::from_millis(20));
/// let huge = subset::from_fn(60, |set: &u64| set % 7 == 0);
/// let tiny = subset::from_fn(2, |set: &u64| set % 7 == 0);
///
/// let first = subset::search(&huge).settings(&mut settings).count();
/// assert_eq!(first.stop(), Some(Stop::TimeLimit));
/// // The first search has used up the time.
/// let second = subset::search(&tiny).settings(&mut settings).count();
/// assert_eq!(second.stop(), Some(Stop::TimeLimit));
/// ```
#[derive(Default)]
#[must_use]
pub struct Settings<'a> {
    pub(super) limits: Limits<'a>,
    pub(super) observer: Option<&'a mut dyn Observer>,
    pub(super) reporter: Option<Reporter<'a>>,
    /// The bytes of the caller's own tables.
    pub(super) held: usize,
}

impl<'a> Settings<'a> {
    /// No limits and no watchers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search once this much time has passed, counted from this call.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.limits.deadline = Limits::from_now(time).deadline;
        self
    }

    /// See [`Search::node_limit`](crate::Search::node_limit).
    pub fn node_limit(mut self, nodes: u64) -> Self {
        self.limits.nodes = Some(nodes);
        self
    }

    /// See [`Search::memory_limit`](crate::Search::memory_limit).
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.limits.bytes = Some(bytes);
        self
    }

    /// See [`Search::cancel_on`](crate::Search::cancel_on).
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.limits.cancel_flags.push(flag);
        self
    }

    /// See [`Search::observer`](crate::Search::observer).
    pub fn observer(mut self, observer: &'a mut dyn Observer) -> Self {
        self.observer = Some(observer);
        self
    }

    /// See [`Search::on_progress`](crate::Search::on_progress).
    pub fn on_progress(mut self, report: impl FnMut(Progress<'_>) + 'a) -> Self {
        self.reporter = Some(Box::new(report));
        self
    }

    /// Checks the clock and the cancel flag, for your own work between searches.
    ///
    /// # Errors
    ///
    /// If the time is up or the flag is set.
    pub fn check(&self) -> Result<(), Stop> {
        self.limits.check_time()
    }

    /// Tells the observer, if there is one, what the next search is for. A trace shows it above
    /// that search.
    ///
    /// ```
    /// use search_core::{Event, Observer, Settings};
    ///
    /// struct Notes(Vec<String>);
    /// impl Observer for Notes {
    ///     fn observe(&mut self, event: Event<'_>) {
    ///         if let Event::Note { text, .. } = event {
    ///             self.0.push(text.to_string());
    ///         }
    ///     }
    /// }
    ///
    /// let mut notes = Notes(Vec::new());
    /// Settings::new().observer(&mut notes).note("First, the fire.");
    /// assert_eq!(notes.0, ["First, the fire."]);
    /// ```
    pub fn note(&mut self, text: impl fmt::Display) {
        if let Some(observer) = &mut self.observer {
            observer.observe(Event::Note { text: &text });
        }
    }

    /// Says that your own tables now take `bytes` in all. Later searches may use only the rest of
    /// the memory limit. Call it before you allocate.
    ///
    /// ```
    /// use search_core::{Settings, Stop};
    ///
    /// let mut settings = Settings::new().memory_limit(1000);
    /// assert_eq!(settings.hold(800), Ok(()));
    /// assert_eq!(settings.hold(1200), Err(Stop::MemoryLimit));
    /// ```
    ///
    /// # Errors
    ///
    /// If that is more than the memory limit. Nothing changes then.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        self.limits.check_memory(bytes)?;
        self.held = bytes;
        Ok(())
    }

    /// What the caller's own tables leave of the limits.
    pub(super) fn limits_left(&self) -> Limits<'a> {
        let mut left = self.limits.clone();
        left.bytes = left.bytes.map(|bytes| bytes.saturating_sub(self.held));
        left
    }

    pub(super) fn borrow_watchers(&mut self, other: &'a mut Settings<'_>) {
        if let Some(observer) = &mut other.observer {
            self.observer = Some(*observer);
        }
        if let Some(reporter) = &mut other.reporter {
            self.reporter = Some(Box::new(reporter));
        }
    }
}

impl fmt::Debug for Settings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings")
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
