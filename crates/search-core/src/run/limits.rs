//! The limits of a run. This is the one place that checks them.

use super::outcome::Stop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits<'a> {
    pub(super) deadline: Option<Instant>,
    pub(super) nodes: Option<u64>,
    pub(super) bytes: Option<usize>,
    pub(super) cancel: Option<&'a AtomicBool>,
    /// How many threads share `bytes`. 0 counts as 1.
    pub(super) threads: usize,
}

impl Limits<'_> {
    /// Checks the cancel flag and the clock.
    pub(super) fn check_time(&self) -> Result<(), Stop> {
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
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

    /// How many more nodes may be visited. It is at least one, or else an error.
    #[inline]
    pub(super) fn nodes_allowed(&self, visited: u64) -> Result<u64, Stop> {
        let limit = self.nodes.unwrap_or(u64::MAX);
        if visited >= limit {
            return Err(Stop::NodeLimit);
        }
        Ok(limit - visited)
    }

    pub(super) fn bytes_allowed(&self) -> usize {
        self.bytes.unwrap_or(usize::MAX) / self.threads.max(1)
    }

    pub(super) fn check_memory(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes_allowed() {
            return Err(Stop::MemoryLimit);
        }
        Ok(())
    }

    /// Whether the run can be stopped at any moment, whatever it has done.
    pub(super) fn need_clock(&self) -> bool {
        self.deadline.is_some() || self.cancel.is_some()
    }

    pub(super) fn are_set(&self) -> bool {
        self.need_clock() || self.nodes.is_some() || self.bytes.is_some()
    }

    /// Both sets of limits at once.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            deadline: tighter(self.deadline, other.deadline),
            nodes: tighter(self.nodes, other.nodes),
            bytes: tighter(self.bytes, other.bytes),
            cancel: other.cancel.or(self.cancel),
            threads: self.threads,
        }
    }

    /// Only a time limit, counted from now. One too far off for the clock is no limit.
    pub(super) fn from_now(time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..Self::default()
        }
    }
}

fn tighter<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}

/// The bytes that a vector holds, used or not.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
