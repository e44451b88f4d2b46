//! What the tasks do alike: read a file, set the limits, write the report.

use crate::args::{Common, Method};
use crate::failure::{Failure, say};
use crate::written::Written;
use crate::{progress, watchdog};
use problems::Options;
use problems::input::{InputError, Note};
use search_core::{Observer, Settings};
use search_trace::Page;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, Instant};

/// One run of the command.
pub struct Job<'a> {
    pub flags: &'a Common,
    report: Option<Written<'a>>,
    started: Instant,
}

impl<'a> Job<'a> {
    pub fn start(flags: &'a Common) -> Self {
        let report = flags.report.as_deref().map(Written::report);
        watchdog::start(flags);
        Self {
            flags,
            report,
            started: Instant::now(),
        }
    }

    /// Reads `file`, or standard input if there is none or it is `-`. Checks the report's path first.
    pub fn read<T>(
        &self,
        file: Option<&Path>,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let file = file.filter(|&path| path != Path::new("-"));
        if let Some(report) = &self.report {
            report.check(file)?;
        }
        let mut is_text = false;
        let parse = |text: &str| {
            is_text = true;
            parse(text)
        };
        let encoding = self.flags.encoding;
        let result = watchdog::guard(|| match file {
            Some(path) => encoding.read_file(path, parse),
            None => encoding.read(io::stdin().lock(), parse),
        });
        let name = file.map_or("standard input".into(), Path::to_string_lossy);
        result.map_err(|error| match error {
            InputError::Invalid { .. } if !is_text => Failure::Encoding(name.into(), error),
            _ => Failure::Input(name.into(), error),
        })
    }

    /// The same for a reader that makes choices, which are told on standard error.
    pub fn read_with_notes<T>(
        &self,
        file: &Path,
        parse: impl FnOnce(&str) -> Result<(T, Vec<Note>), InputError>,
    ) -> Result<T, Failure> {
        let (instance, notes) = self.read(Some(file), parse)?;
        for note in notes {
            say(format_args!("searchlab: {note}"));
        }
        Ok(instance)
    }

    pub fn wants_witness(&self) -> bool {
        self.flags.explain || self.flags.json || self.flags.report.is_some()
    }

    /// The solver's options, with `trace` looking on if there is to be a report.
    pub fn options<'o>(&self, trace: &'o mut dyn Observer) -> Options<'o> {
        let options = self.silent_options(trace);
        if io::stderr().is_terminal() {
            options.on_progress(progress::bar(self.started))
        } else {
            options
        }
    }

    /// The same for a solver whose results are printed as they come. A bar would run into them.
    pub fn streaming_options<'o>(&self, trace: &'o mut dyn Observer) -> Options<'o> {
        if io::stdout().is_terminal() {
            self.silent_options(trace)
        } else {
            self.options(trace)
        }
    }

    fn silent_options<'o>(&self, trace: &'o mut dyn Observer) -> Options<'o> {
        let method = match self.flags.method {
            Method::Textbook => problems::Method::Textbook,
            Method::Tuned | Method::Anneal => problems::Method::Tuned,
        };
        let options = Options::new()
            .method(method)
            .threads(self.flags.threads.map_or(0, usize::from))
            .settings(self.settings());
        if self.flags.report.is_some() {
            options.threads(1).observer(trace)
        } else {
            options
        }
    }

    /// What is left of the limits.
    pub fn settings<'s>(&self) -> Settings<'s> {
        Settings::new()
            .time_limit(self.time_left())
            .memory_limit(self.memory())
            .cancel_on(&watchdog::CANCELLED)
    }

    pub fn write_report(&self, page: impl FnOnce() -> Page) -> Result<(), Failure> {
        let Some(report) = &self.report else {
            return Ok(());
        };
        let html = page().html();
        report.write(|out| out.write_all(html.as_bytes()))
    }

    fn time_left(&self) -> Duration {
        self.flags
            .time_limit
            .unwrap_or(Duration::MAX)
            .saturating_sub(self.started.elapsed())
    }

    /// The memory limit in bytes.
    pub fn memory(&self) -> usize {
        (self.flags.memory_limit as usize).saturating_mul(1 << 20)
    }
}
