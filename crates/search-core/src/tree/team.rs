//! What the workers of one run share: the tasks, the findings and the node budget.
//!
//! A worker without a task says that it is hungry and sleeps. Busy workers look at that flag
//! between stretches of nodes, and the first to see it splits its own task. So work is divided
//! where it turns out to be, however lopsided the tree.

use super::{Findings, Task};
use crate::{Stats, Stop};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A sleeping worker wakes this often, to check the limits and report progress.
const NAP: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct Board {
    pub queue: VecDeque<Task>,
    /// Each worker's current task, as of the last time it said.
    pub under_way: Vec<Option<Task>>,
    pub findings: Findings,
    pub stop: Option<Stop>,
    /// The work of the helpers that have left.
    pub stats: Stats,
    sleepers: usize,
}

pub(super) struct Team {
    board: Mutex<Board>,
    wake: Condvar,
    hungry: AtomicBool,
    halted: AtomicBool,
    nodes_granted: AtomicU64,
    /// Whether somebody reports progress, and needs `under_way` to be fresh.
    pub is_watched: bool,
}

pub(super) enum Assignment {
    Work(Task),
    Wait,
    Leave,
}

impl Team {
    pub fn new(tasks: Vec<Task>, findings: Findings, is_watched: bool) -> Self {
        Self {
            board: Mutex::new(Board {
                queue: tasks.into(),
                findings,
                ..Board::default()
            }),
            wake: Condvar::new(),
            hungry: AtomicBool::new(false),
            halted: AtomicBool::new(false),
            nodes_granted: AtomicU64::new(0),
            is_watched,
        }
    }

    pub fn board(&self) -> MutexGuard<'_, Board> {
        // A model that panicked halts the team, and the panic reaches the caller by itself.
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a worker, and returns its seat in `under_way`.
    pub fn join(&self) -> usize {
        let mut board: MutexGuard<'_, Board> = self.board();
        board.under_way.push(None);
        board.under_way.len() - 1
    }

    /// Ends the task of the worker at `seat`, and finds it another or lets it nap.
    pub fn assign(&self, seat: usize) -> Assignment {
        let mut board: MutexGuard<'_, Board> = self.board();
        board.under_way[seat] = None;
        if self.is_halted() {
            return Assignment::Leave;
        }
        if let Some(task) = board.queue.pop_front() {
            board.under_way[seat] = Some(task.clone());
            self.hungry
                .store(board.sleepers > board.queue.len(), Relaxed);
            return Assignment::Work(task);
        }
        if board.under_way.iter().all(Option::is_none) {
            self.wake.notify_all();
            return Assignment::Leave;
        }
        board.sleepers += 1;
        self.hungry.store(true, Relaxed);
        let woken = self.wake.wait_timeout(board, NAP);
        woken.unwrap_or_else(PoisonError::into_inner).0.sleepers -= 1;
        Assignment::Wait
    }

    pub fn is_hungry(&self) -> bool {
        self.hungry.load(Relaxed)
    }

    pub fn give(&self, task: Task) {
        let mut board: MutexGuard<'_, Board> = self.board();
        board.queue.push_back(task);
        self.hungry
            .store(board.sleepers > board.queue.len(), Relaxed);
        self.wake.notify_one();
    }

    pub fn is_halted(&self) -> bool {
        self.halted.load(Relaxed)
    }

    pub fn halt(&self, reason: Option<Stop>) {
        let mut board: MutexGuard<'_, Board> = self.board();
        board.stop = board.stop.or(reason);
        self.halted.store(true, Relaxed);
        self.wake.notify_all();
    }

    /// Takes up to `wanted` nodes from a budget of `limit`.
    pub fn grant(&self, wanted: u64, limit: u64) -> Result<u64, Stop> {
        let take = |used: u64| (used < limit).then(|| used + wanted.min(limit - used));
        let used: Result<u64, u64> = self.nodes_granted.fetch_update(Relaxed, Relaxed, take);
        used.map(|used| wanted.min(limit - used))
            .map_err(|_| Stop::NodeLimit)
    }

    pub fn refund(&self, nodes: u64) {
        if nodes > 0 {
            self.nodes_granted.fetch_sub(nodes, Relaxed);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes_granted.load(Relaxed)
    }
}
