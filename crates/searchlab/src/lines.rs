//! Streams a long answer to standard output, one whole line at a time.

use crate::pipe::{ATOMIC_BYTES, wait_for_room};
use crate::watchdog::{Guarded, guard};
use std::io::{self, BufWriter, Stdout, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Lines that come more slowly than this are passed on one by one.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

pub struct Lines {
    out: BufWriter<Guarded<Stdout>>,
    last_flush: Option<Instant>,
    /// The result of the latest write.
    written: io::Result<()>,
}

impl Lines {
    pub fn new() -> Self {
        Self {
            out: BufWriter::with_capacity(ATOMIC_BYTES, Guarded(io::stdout())),
            last_flush: None,
            written: Ok(()),
        }
    }

    /// Breaks if the line cannot be written. [`finish`](Self::finish) then says why.
    pub fn print(&mut self, line: String) -> ControlFlow<()> {
        self.written = self.write(line + "\n");
        if self.written.is_err() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.written?;
        self.out.flush()
    }

    fn write(&mut self, line: String) -> io::Result<()> {
        // The watchdog may end the process during a write. So each write has only whole lines, and
        // is one that a pipe takes whole.
        if line.len() > ATOMIC_BYTES {
            self.out.flush()?;
            guard(|| wait_for_room(line.len()))?;
        }
        self.out.write_all(line.as_bytes())?;
        if self
            .last_flush
            .is_none_or(|flushed| flushed.elapsed() > FLUSH_INTERVAL)
        {
            self.last_flush = Some(Instant::now());
            self.out.flush()?;
        }
        Ok(())
    }
}
