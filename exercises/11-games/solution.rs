//! Exercise 11: two players eat a bar of chocolate whose top left square is poisoned. A move is to pick
//! another square, and eat it with all that lies below it or to its right: every square that is in no
//! earlier row and no earlier column. Whoever is left with the poison has lost.
//!
//! This is a solution. Try `starter.rs` first.

use search_core::backtrack::Branch;
use search_core::game::Game;

/// The squares in each row, from the top. No row is longer than the one above it.
type Rows = [usize; 4];

#[derive(Clone, Debug, PartialEq)]
struct Position {
    rows: Rows,
    /// The player to move: 0 or 1.
    player: usize,
}

/// The bar at the start.
#[derive(Debug)]
struct Chomp(Rows);

impl Branch for Chomp {
    type State = Position;
    /// The row and the column of a square, counted from 0.
    type Choice = (usize, usize);

    fn root(&self) -> Position {
        Position {
            rows: self.0,
            player: 0,
        }
    }

    fn choices(&self, position: &Position) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        let mut squares = Vec::new();
        for row in 0..4 {
            for column in 0..position.rows[row] {
                if (row, column) != (0, 0) {
                    squares.push((row, column));
                }
            }
        }
        squares.into_iter()
    }

    fn child(&self, position: &Position, (row, column): (usize, usize)) -> Position {
        let mut next = position.clone();
        for length in &mut next.rows[row..] {
            *length = column.min(*length);
        }
        next.player = 1 - position.player;
        next
    }

    fn is_solution(&self, position: &Position) -> bool {
        position.rows == [1, 0, 0, 0]
    }
}

impl Game for Chomp {
    type Key = Rows;

    fn player(&self, position: &Position) -> usize {
        position.player
    }

    fn lead(&self, position: &Position) -> i32 {
        if self.is_solution(position) { -1 } else { 0 }
    }

    fn key(&self, position: &Position) -> Option<Rows> {
        Some(position.rows)
    }
}

mod check;
