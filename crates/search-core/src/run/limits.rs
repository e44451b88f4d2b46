//! The limits of a run. This is the one place that checks them.

use super::outcome::Stop;
use super::platform::Instant;
use super::threads::STACK_BYTES;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub(crate) struct Limits<'a> {
    pub(super) deadline: Option<Instant>,
    pub(super) nodes: Option<u64>,
    pub(super) bytes: Option<usize>,
    pub(super) cancel_flags: Vec<&'a AtomicBool>,
    /// How many threads share `bytes` with the calling one.
    pub(super) helpers: usize,
}

impl<'a> Limits<'a> {
    /// The same limits, with one more cancel flag.
    pub(crate) fn or_cancelled_by(mut self, flag: &'a AtomicBool) -> Self {
        self.cancel_flags.push(flag);
        self
    }

    /// Checks the cancel flags and the clock.
    pub(super) fn check_time(&self) -> Result<(), Stop> {
        if self
            .cancel_flags
            .iter()
            .any(|flag| flag.load(Ordering::Relaxed))
        {
            return Err(Stop::Cancelled);
        }
        if self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Stop::TimeLimit);
        }
        Ok(())
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// How many more nodes may be visited. It is at least one, or else an error.
    #[inline]
    pub(super) fn nodes_allowed(&self, visited: u64) -> Result<u64, Stop> {
        let limit = self.nodes.unwrap_or(u64::MAX);
        if visited >= limit {
            return Err(Stop::NodeLimit);
        }
        Ok(limit - visited)
    }

    /// One thread's part of what the helpers' stacks leave of the memory limit.
    pub(super) fn bytes_allowed(&self) -> usize {
        let bytes = self.bytes.unwrap_or(usize::MAX);
        (bytes - self.helpers * STACK_BYTES) / (self.helpers + 1)
    }

    /// How many helpers the memory limit has room for. Their stacks may take half of it.
    pub(super) fn most_helpers(&self) -> usize {
        self.bytes.unwrap_or(usize::MAX) / 2 / STACK_BYTES
    }

    pub(super) fn check_memory(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes_allowed() {
            return Err(Stop::MemoryLimit);
        }
        Ok(())
    }

    /// Whether the run can be stopped at any moment, whatever it has done.
    pub(super) fn need_clock(&self) -> bool {
        self.deadline.is_some() || !self.cancel_flags.is_empty()
    }

    pub(super) fn are_set(&self) -> bool {
        self.need_clock() || self.nodes.is_some() || self.bytes.is_some()
    }

    /// Adds the limits of `other`.
    pub(super) fn tighten(&mut self, other: Self) {
        self.deadline = tighter(self.deadline, other.deadline);
        self.nodes = tighter(self.nodes, other.nodes);
        self.bytes = tighter(self.bytes, other.bytes);
        self.cancel_flags.extend(other.cancel_flags);
    }

    /// Only a time limit, counted from now. One too far off for the clock is no limit.
    pub(super) fn from_now(time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..Self::default()
        }
    }
}

pub(super) fn tighter<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}

/// The bytes that a vector holds, used or not.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
