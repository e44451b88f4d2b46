//! The books of a run under way.

use super::search::Settings;
use super::{Event, Meter, Observer, Outcome, Progress, Stats, Stop};
use std::fmt::Debug;
use std::time::{Duration, Instant};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) type Reporter<'a> = Box<dyn FnMut(Progress<'_>) + 'a>;

/// Public only because sealed traits mention it.
#[allow(missing_debug_implementations)]
pub struct Run<'a> {
    pub(crate) meter: Meter<'a>,
    pub(crate) stats: Stats,
    pub(crate) observer: Option<&'a mut dyn Observer>,
    /// The share of the work that is done, for [`work`](Self::work) to report.
    pub(crate) fraction: Option<f64>,
    reporter: Option<Reporter<'a>>,
    last_report: Instant,
    steps_to_poll: u64,
}

impl<'a> Run<'a> {
    pub(crate) fn start(settings: Settings<'a>) -> Self {
        let meter: Meter<'a> = Meter::start(settings.limits);
        Self {
            meter,
            stats: Stats::default(),
            observer: settings.observer,
            fraction: None,
            reporter: settings.reporter,
            last_report: meter.started,
            steps_to_poll: 0,
        }
    }

    /// A run for another thread: the same limits and start, and nobody to report to.
    pub(crate) fn quiet(meter: Meter<'a>) -> Self {
        Self {
            meter,
            ..Self::start(Settings::default())
        }
    }

    /// Notes `steps` of work. Now and then it checks the clock and the cancel flag.
    #[inline]
    pub(crate) fn tick(&mut self, steps: u64) -> Result<(), Stop> {
        match self.steps_to_poll.checked_sub(steps) {
            Some(left) => self.steps_to_poll = left,
            None => self.steps_to_poll = self.poll()? - 1,
        }
        Ok(())
    }

    /// The same as [`tick`](Self::tick), and reports the `nodes` so far when a report is due.
    #[inline]
    pub(crate) fn work(&mut self, steps: u64, nodes: u64) -> Result<(), Stop> {
        if steps > self.steps_to_poll && self.report_is_due() {
            self.report(nodes, self.fraction, None);
        }
        self.tick(steps)
    }

    /// Checks the clock and the cancel flag now, and returns the steps until the next check.
    #[cold]
    pub(crate) fn poll(&mut self) -> Result<u64, Stop> {
        self.meter.poll()
    }

    /// Asks whether the tables may hold `bytes` in all. Engines ask before they allocate.
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.meter.limits.bytes {
            return Err(Stop::MemoryLimit);
        }
        self.stats.peak_bytes = self.stats.peak_bytes.max(bytes);
        Ok(())
    }

    pub(crate) fn has_reporter(&self) -> bool {
        self.reporter.is_some()
    }

    #[inline]
    pub(crate) fn report_is_due(&self) -> bool {
        self.has_reporter() && self.meter.last_poll >= self.last_report + REPORT_INTERVAL
    }

    #[cold]
    pub(crate) fn report(&mut self, nodes: u64, fraction: Option<f64>, best: Option<&dyn Debug>) {
        self.last_report = self.meter.last_poll;
        let elapsed: Duration = self.last_report - self.meter.started;
        if let Some(reporter) = &mut self.reporter {
            reporter(Progress {
                nodes,
                elapsed,
                fraction,
                best,
            });
        }
    }

    pub(crate) fn emit(&mut self, event: Event<'_>) {
        if let Some(observer) = &mut self.observer {
            observer.observe(event);
        }
    }

    /// The statistics as they stand.
    pub(crate) fn snapshot(&self) -> Stats {
        let mut stats: Stats = self.stats.clone();
        stats.close(self.meter.started.elapsed());
        stats
    }

    /// Stops the clock and tells the observer, which hears nothing afterwards.
    pub(crate) fn end(&mut self, stop: Option<Stop>) {
        self.stats.close(self.meter.started.elapsed());
        if let Some(observer) = self.observer.take() {
            observer.observe(Event::End {
                stop,
                stats: &self.stats,
            });
        }
    }

    pub(crate) fn finish<T>(mut self, value: T, stop: Option<Stop>) -> Outcome<T> {
        self.end(stop);
        Outcome::new(value, stop, self.stats)
    }

    /// Finishes a run that has nothing to show when it is stopped.
    pub(crate) fn conclude<T: Default>(self, result: Result<T, Stop>) -> Outcome<T> {
        match result {
            Ok(value) => self.finish(value, None),
            Err(stop) => self.finish(T::default(), Some(stop)),
        }
    }
}
