//! What the workers of one run share: the tasks, the news and the node budget.

use crate::run::{Run, Stats, Stop};
use crate::tree::task::Task;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A sleeping worker wakes this often, to check the limits and report progress.
const NAP: Duration = Duration::from_millis(10);

/// A task that belongs to whoever claims it first.
pub(super) struct Offer {
    pub task: Task,
    is_claimed: AtomicBool,
}

impl Offer {
    fn new(task: Task) -> Arc<Self> {
        Arc::new(Self {
            task,
            is_claimed: AtomicBool::new(false),
        })
    }

    /// Returns true to exactly one caller.
    pub fn claim(&self) -> bool {
        !self.is_claimed.swap(true, Relaxed)
    }

    pub fn is_claimed(&self) -> bool {
        self.is_claimed.load(Relaxed)
    }
}

/// The path of a solution that a worker has found.
#[derive(Clone)]
pub(super) struct News {
    /// Counts up from 1 in the order of telling.
    pub number: u64,
    pub teller: usize,
    pub path: Arc<Vec<usize>>,
}

pub(super) enum Assignment {
    Work(Arc<Offer>),
    Wait,
    Leave,
}

#[derive(Default)]
struct Board {
    queue: VecDeque<Arc<Offer>>,
    /// For each seat, `None` if the worker is idle, and else its task as of the last time it said.
    under_way: Vec<Option<Arc<Offer>>>,
    sleepers: usize,
    news: Vec<News>,
    news_told: u64,
    nodes_visited: u64,
    /// The nodes that workers may visit in the stretches that are under way.
    nodes_lent: u64,
    stop: Option<Stop>,
    /// What the workers had left to do when they were stopped.
    unsearched: Vec<Task>,
    helpers_stats: Stats,
}

pub(super) struct Team {
    board: Mutex<Board>,
    wake: Condvar,
    is_hungry: AtomicBool,
    is_halted: AtomicBool,
    /// How many tasks the run began with: one, unless it is a shard.
    pub first_tasks: usize,
    /// Whether somebody reports progress, and needs to know how far each worker has come.
    pub is_watched: bool,
    /// The peak of the run before this team began, which its own memory does not add to.
    earlier_peak_bytes: usize,
}

impl Team {
    pub fn new(tasks: Vec<Task>, run: &mut Run<'_>) -> Self {
        let first_tasks = tasks.len();
        let queue = tasks.into_iter().map(Offer::new).collect();
        Self {
            board: Mutex::new(Board {
                queue,
                nodes_visited: run.stats.nodes(),
                ..Board::default()
            }),
            wake: Condvar::new(),
            is_hungry: AtomicBool::new(false),
            is_halted: AtomicBool::new(false),
            first_tasks,
            is_watched: run.has_reporter(),
            earlier_peak_bytes: std::mem::take(&mut run.stats.peak_bytes),
        }
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        // A model that panicked halts the team, and the panic reaches the caller by itself.
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    // Tasks

    /// Adds a worker, and returns the number of its seat.
    pub fn join(&self) -> usize {
        let mut board = self.board();
        board.under_way.push(None);
        board.under_way.len() - 1
    }

    /// Ends the task of the worker at `seat`, and finds it another or lets it nap.
    pub fn assign(&self, seat: usize) -> Assignment {
        let mut board = self.board();
        board.under_way[seat] = None;
        if self.is_halted() {
            return Assignment::Leave;
        }
        if let Some(offer) = board.queue.pop_front() {
            board.under_way[seat] = Some(Arc::clone(&offer));
            self.update_hunger(&board);
            return Assignment::Work(offer);
        }
        if board.under_way.iter().all(Option::is_none) {
            self.wake.notify_all();
            return Assignment::Leave;
        }
        board.sleepers += 1;
        self.update_hunger(&board);
        let woken = self.wake.wait_timeout(board, NAP);
        let (mut board, _) = woken.unwrap_or_else(PoisonError::into_inner);
        board.sleepers -= 1;
        Assignment::Wait
    }

    fn update_hunger(&self, board: &Board) {
        self.is_hungry
            .store(board.sleepers > board.queue.len(), Relaxed);
    }

    pub fn is_hungry(&self) -> bool {
        self.is_hungry.load(Relaxed)
    }

    pub fn offer(&self, task: Task) -> Arc<Offer> {
        let offer = Offer::new(task);
        let mut board = self.board();
        board.queue.push_back(Arc::clone(&offer));
        self.update_hunger(&board);
        self.wake.notify_one();
        offer
    }

    /// Notes what the worker at `seat` has left to do.
    pub fn update_task(&self, seat: usize, rest: Task) {
        self.board().under_way[seat] = Some(Offer::new(rest));
    }

    pub fn tasks_left(&self) -> Vec<Arc<Offer>> {
        let board = self.board();
        board
            .under_way
            .iter()
            .flatten()
            .chain(&board.queue)
            .cloned()
            .collect()
    }

    // News

    /// Tells of a solution that beats all news up to number `heard`, and the teller's own.
    pub fn tell(&self, teller: usize, path: Vec<usize>, heard: u64) {
        let mut board = self.board();
        board
            .news
            .retain(|news| news.number > heard && news.teller != teller);
        board.news_told += 1;
        let number = board.news_told;
        board.news.push(News {
            number,
            teller,
            path: Arc::new(path),
        });
    }

    /// What the other workers have told after number `heard`, in order.
    pub fn news_for(&self, seat: usize, heard: u64) -> Vec<News> {
        let is_new = |news: &&News| news.number > heard && news.teller != seat;
        self.board().news.iter().filter(is_new).cloned().collect()
    }

    // The node limit

    /// Lends a worker up to `wanted` nodes. It gets none, and must ask again, while the others hold
    /// all that the limit leaves: they may not need them all.
    pub fn lend_nodes(&self, wanted: u64, run: &Run<'_>) -> Result<u64, Stop> {
        let mut board = self.board();
        let free = run.nodes_allowed(board.nodes_visited)? - board.nodes_lent;
        let workers = board.under_way.len() as u64;
        let lent = wanted.min(free.div_ceil(workers));
        board.nodes_lent += lent;
        Ok(lent)
    }

    pub fn return_nodes(&self, lent: u64, visited: u64) {
        debug_assert!(visited <= lent);
        let mut board = self.board();
        board.nodes_lent -= lent;
        board.nodes_visited += visited;
    }

    pub fn nodes_visited(&self) -> u64 {
        self.board().nodes_visited
    }

    // The end

    pub fn is_halted(&self) -> bool {
        self.is_halted.load(Relaxed)
    }

    /// Ends the run for all workers. The first reason given is the run's.
    pub fn halt(&self, reason: Option<Stop>) {
        let mut board = self.board();
        board.stop = board.stop.or(reason);
        self.is_halted.store(true, Relaxed);
        self.wake.notify_all();
    }

    /// Notes the `rest` of a task, if the worker has left it because the run is stopping.
    pub fn leave_unsearched<V>(&self, result: &Result<V, Stop>, rest: impl FnOnce() -> Task) {
        if result.is_err() || self.is_halted() {
            let rest = rest();
            self.board().unsearched.push(rest);
        }
    }

    /// All that is left of the tree, once the workers have gone.
    pub fn take_unsearched(&self) -> Vec<Task> {
        let mut board = self.board();
        let mut tasks = std::mem::take(&mut board.unsearched);
        let waiting = board.queue.iter().filter(|offer| !offer.is_claimed());
        tasks.extend(waiting.map(|offer| offer.task.clone()));
        tasks
    }

    /// Takes the statistics of a helper that is leaving.
    pub fn hand_in(&self, stats: &Stats) {
        self.board().helpers_stats.add_parallel(stats);
    }

    pub fn add_helpers_work(&self, stats: &mut Stats) {
        stats.add_parallel(&self.board().helpers_stats);
        stats.peak_bytes = stats.peak_bytes.max(self.earlier_peak_bytes);
    }

    pub fn result(&self) -> Result<(), Stop> {
        self.board().stop.map_or(Ok(()), Err)
    }
}
