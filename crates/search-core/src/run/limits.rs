//! The limits of a run, and the meter that checks them without slowing it down.

use super::Stop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How often the meter wants to look at the clock.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The most steps between two looks, in case steps suddenly become slow.
const LONGEST_STRIDE: u64 = 16_384;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits<'a> {
    pub time: Duration,
    pub nodes: u64,
    pub bytes: usize,
    pub cancel: Option<&'a AtomicBool>,
}

impl Limits<'_> {
    pub const NONE: Self = Self {
        time: Duration::MAX,
        nodes: u64::MAX,
        bytes: usize::MAX,
        cancel: None,
    };
}

/// Watches the clock and the cancel flag. Each thread has its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter<'a> {
    pub limits: Limits<'a>,
    pub started: Instant,
    pub last_poll: Instant,
    stride: u64,
}

impl<'a> Meter<'a> {
    pub fn start(limits: Limits<'a>) -> Self {
        let now: Instant = Instant::now();
        Self {
            limits,
            started: now,
            last_poll: now,
            stride: 1,
        }
    }

    /// Checks the clock and the flag, and returns how many steps may pass before the next check.
    ///
    /// A step may take a nanosecond or a second, so the stride follows the measured pace.
    pub fn poll(&mut self) -> Result<u64, Stop> {
        if self
            .limits
            .cancel
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
        {
            return Err(Stop::Cancelled);
        }
        let now: Instant = Instant::now();
        if now - self.started >= self.limits.time {
            return Err(Stop::TimeLimit);
        }
        self.stride = if now - self.last_poll < POLL_INTERVAL {
            (self.stride * 2).min(LONGEST_STRIDE)
        } else {
            self.stride.div_ceil(4)
        };
        self.last_poll = now;
        Ok(self.stride)
    }
}

/// The bytes that a vector holds, used or not.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
