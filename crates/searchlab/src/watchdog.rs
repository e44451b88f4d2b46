//! Signals and the time limit, also where no solver is there to notice them.
//!
//! A solver sees the flag or its deadline by itself, and returns the best that it has. A read from
//! a silent pipe, or a write to a full one, does not. Only then does the watchdog end the process.

use crate::args::Common;
use crate::failure::{STOPPED, say};
use crate::{json, signals, written};
use search_core::Stop;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

/// How long a read or a write gets to end by itself.
const GRACE: Duration = Duration::from_millis(150);
/// Signals this close together are one request: `timeout` sends its signal twice.
const SAME_REQUEST: Duration = Duration::from_secs(1);

pub static CANCELLED: AtomicBool = AtomicBool::new(false);
static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();
/// Whether the main thread is inside [`guard`]. It cannot leave while the watchdog holds the lock.
static IS_GUARDED: Mutex<bool> = Mutex::new(false);

pub fn start(flags: &Common) {
    let for_signals = flags.clone();
    signals::on_each(move || cancel(&for_signals));
    if let Some(limit) = flags.time_limit {
        let flags = flags.clone();
        thread::spawn(move || {
            thread::sleep(limit);
            watch(Stop::TimeLimit, &flags);
        });
    }
}

/// Does `work` that heeds no limit, and lets the watchdog end the process meanwhile.
pub fn guard<T>(work: impl FnOnce() -> T) -> T {
    *lock() = true;
    let result = work();
    *lock() = false;
    result
}

/// A stream whose every write is under [`guard`].
pub struct Guarded<W>(pub W);

impl<W: Write> Write for Guarded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        guard(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        guard(|| self.0.flush())
    }
}

fn lock() -> MutexGuard<'static, bool> {
    IS_GUARDED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first request asks the solver to stop. A second one ends the process.
fn cancel(flags: &Common) {
    let first_signal = FIRST_SIGNAL.get_or_init(Instant::now);
    if first_signal.elapsed() > SAME_REQUEST {
        exit(Stop::Cancelled);
    }
    let was_cancelled = CANCELLED.swap(true, Ordering::Relaxed);
    if !was_cancelled {
        let flags = flags.clone();
        thread::spawn(move || watch(Stop::Cancelled, &flags));
    }
}

/// Ends the process as soon as it finds the main thread under guard.
fn watch(stop: Stop, flags: &Common) {
    loop {
        thread::sleep(GRACE);
        let is_guarded = lock();
        if *is_guarded {
            if flags.json {
                _ = json::print_nothing();
            }
            exit(stop);
        }
    }
}

fn exit(stop: Stop) -> ! {
    say(format_args!("searchlab: {stop}; nothing is proved"));
    written::say_what_is_missing();
    process::exit(STOPPED.into());
}
