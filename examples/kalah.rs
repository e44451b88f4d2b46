//! Kalah: how far the first player ends ahead if both play their best.
//!
//! Each player has a row of holes and a store. A move takes the seeds of one's own hole and sows them
//! one by one: along one's row, into one's store, and on along the opponent's row. A last seed in the
//! store gives another move. A last seed in an empty hole of one's own captures the opposite hole and
//! itself, if that hole has seeds. When either row is empty, each player takes what is left in theirs.
//!
//! A game with double moves and points along the way. The stores stay out of the key, so positions
//! that differ only in the score are searched once.
//!
//! The output is the lead, and below it the holes played, each counted from 1 towards the mover's
//! store. If time runs out, it is an estimate of the best move instead.
//!
//!     cargo run --release --example kalah 4 3

use anstream::{eprintln, println};
use clap::Parser;
use itertools::Itertools;
use search_core::backtrack::Branch;
use search_core::game::{self, Game, Table};
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

const MOST_HOLES: usize = 8;

struct Kalah {
    holes: usize,
    seeds: u8,
}

/// The board as the player to move sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Board {
    mine: [u8; MOST_HOLES],
    theirs: [u8; MOST_HOLES],
    /// My store less theirs.
    lead: i32,
    player: usize,
}

fn total(row: [u8; MOST_HOLES]) -> i32 {
    row.into_iter().map(i32::from).sum()
}

impl Kalah {
    /// Where the last seed from `hole` falls. My holes come first, then my store, then their holes.
    fn last_place(&self, board: &Board, hole: usize) -> usize {
        (hole + usize::from(board.mine[hole])) % (2 * self.holes + 1)
    }

    fn sow(&self, board: &mut Board, hole: usize) {
        let mut place = hole;
        for _ in 0..std::mem::take(&mut board.mine[hole]) {
            place = if place == 2 * self.holes {
                0
            } else {
                place + 1
            };
            if place < self.holes {
                board.mine[place] += 1;
            } else if place == self.holes {
                board.lead += 1;
            } else {
                board.theirs[place - self.holes - 1] += 1;
            }
        }
    }
}

impl Branch for Kalah {
    type State = Board;
    type Choice = usize;

    fn root(&self) -> Board {
        let mut row = [0; MOST_HOLES];
        row[..self.holes].fill(self.seeds);
        Board {
            mine: row,
            theirs: row,
            lead: 0,
            player: 0,
        }
    }

    // Moves that give another move come first, as they are most often the best.
    fn choices(&self, &board: &Board) -> impl Iterator<Item = usize> + use<'_> {
        let holes = (0..self.holes)
            .rev()
            .filter(move |&hole| board.mine[hole] > 0);
        let moves_again = move |&hole: &usize| self.last_place(&board, hole) == self.holes;
        holes
            .clone()
            .filter(moves_again)
            .chain(holes.filter(move |hole| !moves_again(hole)))
    }

    fn child(&self, before: &Board, hole: usize) -> Board {
        let mut board = *before;
        self.sow(&mut board, hole);
        let last = self.last_place(before, hole);
        if last < self.holes && board.mine[last] == 1 {
            let opposite = self.holes - 1 - last;
            if board.theirs[opposite] > 0 {
                board.lead += 1 + i32::from(board.theirs[opposite]);
                board.mine[last] = 0;
                board.theirs[opposite] = 0;
            }
        }
        if self.is_solution(&board) {
            board.lead += total(board.mine) - total(board.theirs);
            board.mine = [0; MOST_HOLES];
            board.theirs = [0; MOST_HOLES];
        }
        if last == self.holes {
            return board;
        }
        Board {
            mine: board.theirs,
            theirs: board.mine,
            lead: -board.lead,
            player: 1 - board.player,
        }
    }

    fn is_solution(&self, board: &Board) -> bool {
        board.mine == [0; MOST_HOLES] || board.theirs == [0; MOST_HOLES]
    }
}

impl Game for Kalah {
    type Key = (u64, u64);

    fn player(&self, board: &Board) -> usize {
        board.player
    }

    fn lead(&self, board: &Board) -> i32 {
        board.lead
    }

    fn key(&self, board: &Board) -> Option<(u64, u64)> {
        Some((
            u64::from_le_bytes(board.mine),
            u64::from_le_bytes(board.theirs),
        ))
    }

    fn bounds(&self, board: &Board) -> (i32, i32) {
        let in_play = total(board.mine) + total(board.theirs);
        (board.lead - in_play, board.lead + in_play)
    }
}

/// Solves Kalah from its start.
#[derive(Parser)]
struct Arguments {
    /// The holes of each player
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MOST_HOLES as i64))]
    holes: u8,
    /// The seeds in each hole
    #[arg(value_parser = clap::value_parser!(u8).range(1..=15))]
    seeds: u8,
    /// Stop after this long, with an estimate of the best move
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, Box<dyn Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    let Arguments {
        holes,
        seeds,
        time_limit,
    } = Arguments::parse();
    let model = Kalah {
        holes: holes.into(),
        seeds,
    };
    let time = time_limit.unwrap_or(Duration::MAX);
    let is_small = holes * seeds <= 16;
    let mut table = Table::new(if is_small { 8 << 20 } else { 128 << 20 });

    // The proof leaves a quarter of the time for an estimate.
    let search = game::search(&model).with_table(&mut table);
    if let Ok(Some(line)) = search.time_limit(time / 4 * 3).best_line().finished() {
        println!("{}", line.value());
        println!("{}", line.moves().iter().map(|hole| hole + 1).join(" "));
        return ExitCode::SUCCESS;
    }

    eprintln!("kalah: not proved: stopped by the time limit");
    let search = game::search(&model).with_table(&mut table);
    if let Some(guess) = search.time_limit(time / 4).look_ahead(usize::MAX).so_far() {
        let (hole, depth, lead) = (guess.choice() + 1, guess.depth(), guess.estimate());
        println!("estimate: hole {hole} is best at depth {depth}, with a lead of {lead}");
    }
    ExitCode::from(3)
}

#[test]
fn the_model_keeps_its_promises() {
    let checker = search_core::check::Checker::new().budget(10_000);
    assert!(
        checker
            .game(&Kalah { holes: 3, seeds: 1 })
            .unwrap()
            .is_complete()
    );
    assert!(
        !checker
            .game(&Kalah { holes: 6, seeds: 4 })
            .unwrap()
            .is_complete()
    );
}

#[test]
fn a_last_seed_captures_only_from_a_hole_with_seeds() {
    let row = |seeds: [u8; 3]| std::array::from_fn(|hole| seeds.get(hole).copied().unwrap_or(0));
    let play = |mine, theirs| {
        let board = Board {
            mine: row(mine),
            theirs: row(theirs),
            lead: 0,
            player: 0,
        };
        let after = Kalah { holes: 3, seeds: 1 }.child(&board, 0);
        (after.player, after.lead, after.theirs)
    };
    assert_eq!(play([1, 0, 1], [1, 4, 0]), (1, -5, row([0, 0, 1])));
    assert_eq!(play([1, 0, 1], [1, 0, 4]), (1, 0, row([0, 1, 1])));
    // Seven seeds go once round, and end in the hole that they came from.
    assert_eq!(play([7, 0, 0], [0, 0, 2]), (1, -5, row([0, 1, 1])));
}
