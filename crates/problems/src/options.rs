//! How to solve a task, and how a solver spreads that over several runs.

use search_core::{Best, Observer, Outcome, Progress, Search, Settings, Stats, Stop};
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How many small steps of preparation pass between two looks at the clock.
const STEPS_PER_CHECK: usize = 1 << 14;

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

/// The method, limits and watchers for a solver. The setters mean what they do on a [`Search`],
/// and hold across all the runs that the solver makes.
#[derive(Default)]
#[must_use]
pub struct Options<'a> {
    method: Method,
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

    /// Takes the limits and watchers of `settings`, in place of any that were set before. A node
    /// limit holds for each of the solver's runs by itself.
    pub fn settings(self, settings: Settings<'a>) -> Self {
        Self {
            time_limit: None,
            settings,
            ..self
        }
    }

    /// See [`Search::time_limit`].
    pub fn time_limit(self, time: Duration) -> Self {
        Self {
            time_limit: Some(time),
            ..self
        }
    }

    /// See [`Search::memory_limit`].
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self {
            settings: self.settings.memory_limit(bytes),
            ..self
        }
    }

    /// See [`Search::cancel_on`].
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self {
            settings: self.settings.cancel_on(flag),
            ..self
        }
    }

    /// See [`Search::observer`].
    pub fn observer(self, observer: &'a mut dyn Observer) -> Self {
        Self {
            settings: self.settings.observer(observer),
            ..self
        }
    }

    /// See [`Search::on_progress`].
    pub fn on_progress(self, report: impl FnMut(Progress<'_>) + 'a) -> Self {
        Self {
            settings: self.settings.on_progress(report),
            ..self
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

/// Applies one set of options to a series of runs, and adds up their work.
pub(crate) struct Runs<'a> {
    options: Options<'a>,
    stats: Stats,
    /// The bytes of the solver's own tables.
    reserved: usize,
    /// The most that those and a search have held together.
    peak_bytes: usize,
    /// The steps of preparation since the last look at the clock.
    steps: usize,
}

impl<'a> Runs<'a> {
    /// Starts the clock.
    pub fn start(mut options: Options<'a>) -> Self {
        if let Some(time) = options.time_limit {
            options.settings = options.settings.time_limit(time);
        }
        Self {
            options,
            stats: Stats::default(),
            reserved: 0,
            peak_bytes: 0,
            steps: 0,
        }
    }

    /// Runs `prepare` with nothing to stop it.
    pub fn without_limits<T>(prepare: impl FnOnce(&mut Self) -> Result<T, Stop>) -> T {
        prepare(&mut Self::start(Options::new())).expect("no limit is set")
    }

    pub fn method(&self) -> Method {
        self.options.method
    }

    /// Starting threads takes longer than solving a judge-sized instance.
    pub fn threads(&self, is_judge_sized: bool) -> usize {
        if is_judge_sized {
            return 1;
        }
        self.options.threads.unwrap_or(1)
    }

    /// The bytes that are reserved now.
    pub fn reserved(&self) -> usize {
        self.reserved
    }

    /// Checks the clock and the cancel flag, for loops that prepare a search.
    pub fn check(&self) -> Result<(), Stop> {
        self.options.settings.check()
    }

    /// Counts small steps, such as one for each letter, and calls [`check`](Self::check) now and
    /// then.
    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps;
        if self.steps < STEPS_PER_CHECK {
            return Ok(());
        }
        self.steps = 0;
        self.check()
    }

    /// An empty table with room for `length` items, which are reserved.
    pub fn table<T>(&mut self, length: usize) -> Result<Vec<T>, Stop> {
        self.reserve(length * size_of::<T>())?;
        Ok(Vec::with_capacity(length))
    }

    /// Makes room for `more` items in a table that is reserved, or has never held any.
    #[inline]
    pub fn grow<T>(&mut self, table: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        let needed = table.len() + more;
        if needed > table.capacity() {
            let capacity = needed.max(2 * table.capacity());
            self.reserve((capacity - table.capacity()) * size_of::<T>())?;
            table.reserve_exact(capacity - table.len());
        }
        Ok(())
    }

    /// Frees a reserved table.
    pub fn free<T>(&mut self, table: Vec<T>) {
        self.release(table.capacity() * size_of::<T>());
    }

    /// Counts a table against the memory limit, before it is allocated. Later searches may use
    /// that much less.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stop> {
        let reserved = self.reserved.saturating_add(bytes);
        self.options.settings.hold(reserved)?;
        self.reserved = reserved;
        self.peak_bytes = self.peak_bytes.max(reserved);
        Ok(())
    }

    /// Gives back reserved bytes, once their table is freed.
    pub fn release(&mut self, bytes: usize) {
        self.reserved -= bytes;
        let held = self.options.settings.hold(self.reserved);
        held.expect("less fits where more did");
    }

    /// Tells the observer what the solver does next.
    pub fn note(&mut self, text: impl fmt::Display) {
        self.options.settings.note(text);
    }

    /// Puts the watchers, and what is left of the limits, on `search`.
    pub fn limit<'r, P>(&'r mut self, search: Search<'r, P>) -> Search<'r, P> {
        search.settings(&mut self.options.settings)
    }

    /// Adds the statistics of a run to the total, and passes its outcome on.
    pub fn add_stats<T>(&mut self, outcome: Outcome<T>) -> Outcome<T> {
        self.stats += outcome.stats();
        let held = self.reserved + outcome.stats().peak_bytes();
        self.peak_bytes = self.peak_bytes.max(held);
        outcome
    }

    /// Adds the statistics of a run. Returns its value so far, and why it was stopped.
    pub fn take<T>(&mut self, outcome: Outcome<T>) -> (T, Option<Stop>) {
        let (value, stop, _) = self.add_stats(outcome).into_parts();
        (value, stop)
    }

    /// Adds the statistics of an optimisation. Returns the witness of its best solution so far,
    /// and why it was stopped.
    pub fn take_best<W, S, T>(
        &mut self,
        outcome: Outcome<Option<Best<W, S>>>,
        witness: impl FnOnce(&W) -> T,
    ) -> (Option<T>, Option<Stop>) {
        let (best, stop) = self.take(outcome);
        (best.map(|best| witness(best.solution())), stop)
    }

    /// The outcome of all the runs together.
    pub fn finish<T>(self, value: T, stop: Option<Stop>) -> Outcome<T> {
        Outcome::new(value, stop, self.stats.with_peak_bytes(self.peak_bytes))
    }

    /// The same, for a solver that has nothing to show when it is stopped.
    pub fn finish_or_default<T: Default>(self, result: Result<T, Stop>) -> Outcome<T> {
        match result {
            Ok(value) => self.finish(value, None),
            Err(stop) => self.finish(T::default(), Some(stop)),
        }
    }
}
