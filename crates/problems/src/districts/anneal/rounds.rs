//! Plans the rounds, shares them among threads, and keeps the best division of each piece.
//!
//! A short first round gives an early plan, and shows how many steps a sweep takes. That fixes the
//! lengths of all others. Each depends on the seed and its own number alone, so any thread may run it.

use super::draft::{Division, Limits};
use super::levels::Round;
use super::pieces::{Piece, join, pieces};
use crate::districts::instance::Instance;
use crate::districts::plan::Plan;
use search_core::local::Random;
use search_core::{Settings, Stop};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// The sweeps on each level: in the first round, in the second, and more in each one after that.
const FIRST_SWEEPS: usize = 100;
const SWEEPS: usize = 1000;
const MORE_SWEEPS: usize = 200;
const STACK_BYTES: usize = 256 << 10;

/// The steps that suit a map: a second or so for thousands of units, and a few for the largest.
pub fn usual_steps(task: &Instance<'_>) -> u64 {
    let units = task.units() as u64;
    let for_small_maps = (2500 * units * units).min(16_000_000);
    for_small_maps.max((6000 * units).min(40_000_000 + 100 * units))
}

/// Room for all levels of a map, of which each has at most nine tenths of the units of the last.
pub fn bytes_per_thread(task: &Instance<'_>) -> usize {
    STACK_BYTES + 320 * task.units() + 160 * task.map.graph().edge_count()
}

/// The best plan found in about so many `steps`, or without them until a limit stops the search.
pub fn search(
    task: &Instance<'_>,
    steps: Option<u64>,
    seed: u64,
    threads: usize,
    settings: &mut Settings<'_>,
) -> (Option<Plan>, Stop) {
    let bytes = bytes_per_thread(task);
    let threads = (0..threads)
        .take_while(|_| settings.reserve(bytes).is_ok())
        .count();
    if threads == 0 {
        return (None, Stop::MemoryLimit);
    }
    settings
        .note("Annealing draws districts on a coarse map, and refines them on ever finer ones.");
    let pieces = pieces(task);
    let team = Team {
        limits: Limits {
            low: task.low as i64,
            high: task.high.min(task.map.population()) as i64,
        },
        pieces: &pieces,
        seed,
        steps,
        steps_made: AtomicU64::new(0),
        next_round: AtomicUsize::new(1),
        best: Mutex::new(vec![None; pieces.len()]),
    };
    let result = team.run(threads, settings);
    settings.release(threads * bytes);

    let divisions = team
        .best()
        .drain(..)
        .map(|best| best.map(|(_, division)| division))
        .collect();
    let plan = join(task, &pieces, divisions);
    debug_assert!(plan.as_ref().is_none_or(|plan| plan.is_valid(task)));
    (
        plan.filter(|plan| plan.is_valid(task)),
        result.err().unwrap_or(Stop::StepLimit),
    )
}

/// A piece's best division, and the round that found it.
type Record = Option<(usize, Division)>;

struct Team<'p> {
    limits: Limits,
    pieces: &'p [Piece],
    seed: u64,
    steps: Option<u64>,
    steps_made: AtomicU64,
    next_round: AtomicUsize,
    best: Mutex<Vec<Record>>,
}

impl Team<'_> {
    fn run(&self, threads: usize, settings: &mut Settings<'_>) -> Result<(), Stop> {
        self.round(0, FIRST_SWEEPS, settings)?;
        let first_steps = self.steps_made.load(Relaxed);
        if first_steps == 0 {
            // Each piece is one district.
            return Ok(());
        }
        let sweeps_in = |steps: u64| {
            steps.saturating_sub(first_steps) as f64 / first_steps as f64 * FIRST_SWEEPS as f64
        };
        let sweeps = self.steps.map_or(f64::INFINITY, sweeps_in);

        let halt = AtomicBool::new(false);
        thread::scope(|scope| {
            let help = || self.take_rounds(sweeps, &mut Settings::new().cancel_on(&halt));
            // Where there are no threads, none starts, and the answer is the same.
            let start_helper = |_| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, help)
                    .ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(start_helper).collect();
            let mut result = self.take_rounds(sweeps, settings);
            while result.is_ok() && !helpers.iter().all(|helper| helper.is_finished()) {
                thread::sleep(Duration::from_millis(1));
                self.count_steps(0, settings);
                result = settings.check();
            }
            halt.store(true, Relaxed);
            result
        })
    }

    /// Runs rounds until those of all threads have used up so many `sweeps`.
    fn take_rounds(&self, sweeps: f64, settings: &mut Settings<'_>) -> Result<(), Stop> {
        loop {
            let number = self.next_round.fetch_add(1, Relaxed);
            match round_length(number, sweeps) {
                Some(length) => self.round(number, length, settings)?,
                None => return Ok(()),
            }
        }
    }

    fn round(&self, number: usize, sweeps: usize, settings: &mut Settings<'_>) -> Result<(), Stop> {
        for (index, piece) in self.pieces.iter().enumerate() {
            if piece.districts == 1 {
                self.offer(
                    index,
                    number,
                    Division {
                        district: vec![0; piece.graph.units()],
                        cut: 0,
                    },
                );
            }
        }
        for (index, piece) in self
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.districts > 1)
        {
            let mut round = Round {
                districts: piece.districts,
                limits: self.limits,
                sweeps,
                random: Random::new(self.seed.rotate_left(32) ^ number as u64),
                settings,
                count_steps: &mut |steps, settings| self.count_steps(steps, settings),
            };
            let mut found = None;
            let result = round.run(&piece.graph, &mut found);
            if let Some(division) = found {
                self.offer(index, number, division);
            }
            result?;
        }
        Ok(())
    }

    /// Of equal divisions, that of the earlier round wins.
    fn offer(&self, piece: usize, round: usize, division: Division) {
        let best = &mut self.best()[piece];
        if best
            .as_ref()
            .is_none_or(|(their_round, theirs)| (division.cut, round) < (theirs.cut, *their_round))
        {
            *best = Some((round, division));
        }
    }

    fn count_steps(&self, steps: u64, settings: &mut Settings<'_>) {
        let made = self.steps_made.fetch_add(steps, Relaxed) + steps;
        let fraction = self
            .steps
            .map(|planned| (made as f64 / planned as f64).min(1.0));
        let cut = || -> Option<i64> {
            self.best()
                .iter()
                .map(|best| Some(best.as_ref()?.1.cut))
                .sum()
        };
        settings.report(made, fraction, cut);
    }

    fn best(&self) -> MutexGuard<'_, Vec<Record>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The sweeps of the round with this `number`, from 1 on, if all rounds share so many `sweeps`. The
/// last round takes what is left, unless that is too little to be of use.
fn round_length(number: usize, sweeps: f64) -> Option<usize> {
    let earlier = number - 1;
    let used = earlier * SWEEPS + earlier * earlier.saturating_sub(1) / 2 * MORE_SWEEPS;
    let left = (sweeps - used as f64) as usize;
    (left >= FIRST_SWEEPS).then_some(left.min(SWEEPS + earlier * MORE_SWEEPS))
}
