//! A run under way: what an engine calls as it works.

use super::heartbeat::{Beat, Heartbeat};
use super::limits::Limits;
use super::observer::{Event, Observer};
use super::outcome::{Outcome, Stop};
use super::platform::Instant;
use super::progress::{Progress, REPORT_INTERVAL, Reporter};
use super::settings::Settings;
use super::stats::Stats;
use super::total::Total;
use std::fmt::Debug;
use std::time::Duration;

/// The limits, statistics and watchers of a run. Each thread has its own.
///
/// An engine calls `tick` after each call into the model, `nodes_allowed` before it visits nodes,
/// and `hold` before it allocates. Public only because sealed traits mention it.
#[allow(missing_debug_implementations)]
pub struct Run<'a> {
    pub(crate) stats: Stats,
    pub(crate) observer: Option<&'a mut dyn Observer>,
    /// The share of the work that is done, for [`tick_at`](Self::tick_at) to report.
    pub(crate) fraction: Option<f64>,
    /// The bytes that were [taken](Self::take) and not given back.
    pub(super) taken_bytes: usize,
    limits: Limits<'a>,
    /// The totals of the caller's `Settings`, until this run has been added to them.
    totals: Vec<&'a mut Total>,
    started: Instant,
    heartbeat: Option<Heartbeat>,
    /// The beat in which the clock was last read.
    beat: Beat,
    reporter: Option<Reporter<'a>>,
    last_report: Instant,
    report_is_due: bool,
}

impl<'a> Run<'a> {
    /// Starts the clock.
    pub(super) fn start(settings: Settings<'a>, totals: Vec<&'a mut Total>) -> Self {
        let Settings {
            limits,
            observer,
            reporter,
            ..
        } = settings;
        let needs_heartbeat = limits.need_clock() || reporter.is_some();
        let started = Instant::now();
        Self {
            stats: Stats::default(),
            observer,
            fraction: None,
            taken_bytes: 0,
            limits,
            totals,
            started,
            heartbeat: needs_heartbeat.then(Heartbeat::start),
            beat: Beat::past(),
            reporter,
            last_report: started,
            report_is_due: false,
        }
    }

    /// Divides the memory limit with as many of the `wanted` helpers as it has room for. Returns
    /// their number and their limits.
    pub(crate) fn share_with(&mut self, wanted: usize) -> (usize, Limits<'a>) {
        // Threads talk to each other at each beat.
        self.heartbeat.get_or_insert_with(Heartbeat::start);
        self.limits.helpers = wanted.min(self.limits.most_helpers());
        (self.limits.helpers, self.limits.clone())
    }

    /// A run for a helper thread, which has nobody to report to.
    pub(crate) fn for_helper(limits: Limits<'a>) -> Self {
        let mut settings = Settings::new();
        settings.limits = limits;
        Self::start(settings, Vec::new())
    }

    /// Checks the clock and the cancel flag, once in each beat. Otherwise it costs a comparison.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stop> {
        if self.beat.has_passed() {
            self.poll()?;
        }
        Ok(())
    }

    /// The same as [`tick`](Self::tick), and reports the `nodes` so far when a report is due.
    #[inline]
    pub(crate) fn tick_at(&mut self, nodes: u64) -> Result<(), Stop> {
        if self.beat.has_passed() {
            self.poll_and_report(nodes)?;
        }
        Ok(())
    }

    /// Checks the clock and the cancel flag now.
    #[cold]
    pub(crate) fn poll(&mut self) -> Result<(), Stop> {
        self.limits.check_time()?;
        self.beat = self.fresh_beat();
        self.report_is_due = self.has_reporter() && self.last_report.elapsed() >= REPORT_INTERVAL;
        Ok(())
    }

    #[cold]
    fn poll_and_report(&mut self, nodes: u64) -> Result<(), Stop> {
        self.poll()?;
        if self.report_is_due {
            self.report(nodes, self.fraction, None);
        }
        Ok(())
    }

    /// For a loop that does not call [`tick`](Self::tick): it must return once this beat has passed.
    #[inline]
    pub(crate) fn beat(&self) -> Beat {
        self.beat
    }

    /// The beat of this moment, whether or not the clock has been read in it.
    pub(crate) fn fresh_beat(&self) -> Beat {
        self.heartbeat
            .as_ref()
            .map_or_else(Beat::now, Heartbeat::beat)
    }

    /// How many more nodes may be visited. It is at least one, or else an error.
    #[inline]
    pub(crate) fn nodes_allowed(&self, visited: u64) -> Result<u64, Stop> {
        self.limits.nodes_allowed(visited)
    }

    /// The most bytes that [`hold`](Self::hold) accepts.
    pub(crate) fn bytes_allowed(&self) -> usize {
        self.limits.bytes_allowed()
    }

    /// Asks whether the tables may hold `bytes` in all. Engines ask before they allocate.
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        self.limits.check_memory(bytes)?;
        self.stats.peak_bytes = self.stats.peak_bytes.max(bytes);
        Ok(())
    }

    /// Whether anything may stop this run before it has finished.
    pub(crate) fn has_limits(&self) -> bool {
        self.limits.are_set()
    }

    /// The time until the time limit, if there is one.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.limits.time_left()
    }

    pub(crate) fn has_node_limit(&self) -> bool {
        self.limits.nodes.is_some()
    }

    pub(crate) fn has_memory_limit(&self) -> bool {
        self.limits.bytes.is_some()
    }

    pub(crate) fn has_heartbeat(&self) -> bool {
        self.heartbeat.is_some()
    }

    pub(crate) fn has_reporter(&self) -> bool {
        self.reporter.is_some()
    }

    #[inline]
    pub(crate) fn report_is_due(&self) -> bool {
        self.report_is_due
    }

    #[cold]
    pub(crate) fn report(&mut self, nodes: u64, fraction: Option<f64>, best: Option<&dyn Debug>) {
        self.report_is_due = false;
        self.last_report = Instant::now();
        let elapsed = self.last_report - self.started;
        if let Some(reporter) = &mut self.reporter {
            reporter(Progress {
                nodes,
                elapsed,
                fraction,
                best,
            });
        }
    }

    /// Reports a rough share of the work that is left, without ever going backwards.
    pub(crate) fn report_share_left(&mut self, nodes: u64, left: f64, best: Option<&dyn Debug>) {
        let done_before = self.fraction.unwrap_or(0.0);
        self.fraction = Some((1.0 - left).max(done_before));
        self.report(nodes, self.fraction, best);
    }

    pub(crate) fn emit(&mut self, event: Event<'_>) {
        if let Some(observer) = &mut self.observer {
            observer.observe(event);
        }
    }

    /// The statistics as they stand.
    pub(crate) fn snapshot(&self) -> Stats {
        let mut stats = self.stats.clone();
        stats.close(self.started.elapsed());
        stats
    }

    /// Stops the clock and tells the observer, which hears nothing afterwards.
    pub(crate) fn end(&mut self, stop: Option<Stop>) {
        self.close();
        if let Some(observer) = self.observer.take() {
            observer.observe(Event::End {
                stop,
                stats: &self.stats,
            });
        }
    }

    fn close(&mut self) {
        self.heartbeat = None;
        self.stats.close(self.started.elapsed());
        for total in self.totals.drain(..) {
            total.add(&self.stats);
        }
    }

    pub(crate) fn finish<T>(mut self, value: T, stop: Option<Stop>) -> Outcome<T> {
        self.end(stop);
        Outcome::new(value, stop, std::mem::take(&mut self.stats))
    }

    /// Finishes a run that has nothing to show when it is stopped.
    pub(crate) fn conclude<T: Default>(self, result: Result<T, Stop>) -> Outcome<T> {
        let stop = result.as_ref().err().copied();
        self.finish(result.unwrap_or_default(), stop)
    }
}

/// A list of solutions may be dropped half read. Its work still counts.
impl Drop for Run<'_> {
    fn drop(&mut self) {
        if !self.totals.is_empty() {
            self.close();
        }
    }
}
