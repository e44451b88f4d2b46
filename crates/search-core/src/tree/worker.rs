//! Runs walks in stretches, and between them attends to limits, progress and the other workers.

use super::team::{Assignment, Board, Team};
use super::visitors::Alone;
use super::{Task, Threads, Tree, Visitor, Walk};
use crate::run::{Meter, Run};
use crate::{Outcome, Stop};
use std::fmt::Debug;
use std::sync::MutexGuard;
use std::time::{Duration, Instant};

/// How often a worker swaps findings with the others. More often, and they queue for the lock.
const EXCHANGE_INTERVAL: Duration = Duration::from_micros(250);

/// What a run has found, in a form that any thread or machine can use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub count: u64,
    /// The first or the best solution.
    pub path: Option<Vec<usize>>,
    /// Rises whenever the best solution changes.
    pub revision: u64,
}

/// A visitor that several workers can each have a copy of.
pub(crate) trait Question<T: Tree>: Visitor<T> + Default {
    /// Runs once, before any worker starts.
    fn prepare(_tree: T, _shared: &mut Findings, _run: &mut Run<'_>) -> Result<(), Stop> {
        Ok(())
    }

    /// Hands over this worker's findings and takes in the others'. `here` is the path of its next
    /// node, if it has one. Returns whether its task is still worth finishing.
    fn exchange(&mut self, tree: T, shared: &mut Findings, here: Option<&[usize]>) -> bool;

    fn best(&self) -> Option<&dyn Debug> {
        None
    }
}

/// Answers the question `Q` over `tasks`. The calling thread is one of the workers.
pub(crate) fn ask<T: Tree, Q: Question<T>>(
    tree: T,
    tasks: Vec<Task>,
    threads: Option<Threads<T>>,
    mut run: Run<'_>,
) -> Outcome<Findings> {
    let mut findings: Findings = Findings::default();
    if let Err(stop) = Q::prepare(tree, &mut findings, &mut run) {
        return run.finish(findings, Some(stop));
    }
    let whole: f64 = if run.has_reporter() {
        share_of(tree, &tasks)
    } else {
        1.0
    };
    let team: Team = Team::new(tasks, findings, run.has_reporter());
    let meter: Meter<'_> = run.meter;
    let threads: Option<Threads<T>> = threads.filter(|_| run.observer.is_none());
    let work = |tree: T, run: &mut Run<'_>| {
        Worker {
            tree,
            question: Q::default(),
            team: &team,
            seat: team.join(),
            whole,
        }
        .work(run);
    };
    let help = |tree: T| {
        let mut run: Run<'_> = Run::quiet(meter);
        work(tree, &mut run);
        team.board().stats += &run.stats;
    };
    match threads {
        Some(threads) => threads.run(tree, &help, &mut || work(tree, &mut run)),
        None => work(tree, &mut run),
    }
    let board: Board = std::mem::take(&mut team.board());
    run.stats += &board.stats;
    run.finish(board.findings, board.stop)
}

fn share_of<T: Tree>(tree: T, tasks: &[Task]) -> f64 {
    tasks.iter().map(|task| task.share(tree)).sum()
}

struct Worker<'t, T, Q> {
    tree: T,
    question: Q,
    team: &'t Team,
    seat: usize,
    /// The share of the tree that the whole run covers.
    whole: f64,
}

impl<T: Tree, Q: Question<T>> Worker<'_, T, Q> {
    fn work(&mut self, run: &mut Run<'_>) {
        loop {
            let result: Result<(), Stop> = match self.team.assign(self.seat) {
                Assignment::Work(task) => self.do_task(&task, run),
                Assignment::Wait => run.poll().map(|_| self.report(run)),
                Assignment::Leave => return,
            };
            self.exchange(None);
            if let Err(stop) = result {
                self.team.halt(Some(stop));
            }
        }
    }

    fn do_task(&mut self, task: &Task, run: &mut Run<'_>) -> Result<(), Stop> {
        if !self.exchange(Some(&task.path)) {
            return Ok(());
        }
        self.question.climb(0);
        let mut walk = self.tree.walk(task);
        let mut last_exchange: Instant = run.meter.last_poll;
        while !walk.is_over() && !self.team.is_halted() {
            let fuel: u64 = self.team.grant(run.poll()?, run.meter.limits.nodes)?;
            self.team.refund(match task.alone {
                true => walk.advance(&mut Alone(&mut self.question), fuel, run),
                false => walk.advance(&mut self.question, fuel, run),
            });
            run.hold(walk.bytes())?;
            if walk.is_over() {
                break;
            }
            if self.team.is_hungry()
                && let Some(spare) = walk.split()
            {
                self.team.give(spare);
            }
            // An exchange reads the whole path, so a very deep walk waits longer between them.
            let interval: Duration = EXCHANGE_INTERVAL * (1 + walk.bytes() / 16_384) as u32;
            if run.meter.last_poll >= last_exchange + interval {
                last_exchange = run.meter.last_poll;
                let rest: Task = walk.rest();
                if !self.exchange(Some(&rest.path)) {
                    break;
                }
                if self.team.is_watched {
                    self.team.board().under_way[self.seat] = Some(rest);
                    self.report(run);
                }
            }
        }
        Ok(())
    }

    fn exchange(&mut self, here: Option<&[usize]>) -> bool {
        self.question
            .exchange(self.tree, &mut self.team.board().findings, here)
    }

    fn report(&self, run: &mut Run<'_>) {
        if run.report_is_due() {
            let board: MutexGuard<'_, Board> = self.team.board();
            let left: Vec<Task> = board
                .under_way
                .iter()
                .flatten()
                .chain(&board.queue)
                .cloned()
                .collect();
            drop(board);
            let done: f64 = 1.0 - share_of(self.tree, &left) / self.whole.max(f64::MIN_POSITIVE);
            run.report(
                self.team.nodes(),
                Some(done.clamp(0.0, 1.0)),
                self.question.best(),
            );
        }
    }
}

impl<T, Q> Drop for Worker<'_, T, Q> {
    fn drop(&mut self) {
        // Otherwise the others would wait forever for this worker's task.
        if std::thread::panicking() {
            self.team.halt(None);
        }
    }
}
