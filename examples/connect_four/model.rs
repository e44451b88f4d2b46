//! Connect Four on 7 columns and 6 rows.
//!
//! A set of cells is a `u64`. Each column has seven bits, from the bottom up. The seventh is no cell,
//! so a line that leaves the board never goes on in the next column.

use search_core::backtrack::Branch;
use search_core::game::{self, Game, Table};
use search_core::subset::BitSet;

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
/// The value of one point of a score. That leaves room for estimates between a loss and a win.
pub const POINT: i32 = 100;

const CELLS: i32 = (COLUMNS * ROWS) as i32;
/// The bits from a cell to the one on its right.
const RIGHT: usize = ROWS + 1;
const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM_ROW * 0b11_1111;
/// The second, fourth and sixth.
const EVEN_ROWS: u64 = BOTTOM_ROW * 0b10_1010;
/// Each column's turn among moves that look equally good, and the columns in that order.
const TURN: [usize; COLUMNS] = [5, 3, 1, 0, 2, 4, 6];
const CENTRE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

fn cells_of(column: usize) -> u64 {
    0b11_1111 << (RIGHT * column)
}

/// The cells, free or not, with which `stones` would have four in a row.
fn threats_of(stones: u64) -> u64 {
    let mut threats = (stones << 1) & (stones << 2) & (stones << 3);
    // Along a row, and along the two diagonals.
    for step in [RIGHT, RIGHT - 1, RIGHT + 1] {
        let left = |distance| stones << (distance * step);
        let right = |distance| stones >> (distance * step);
        threats |= left(1) & left(2) & (left(3) | right(1));
        threats |= right(1) & right(2) & (right(3) | left(1));
    }
    threats & BOARD
}

fn has_four(stones: u64) -> bool {
    let mut starts = 0;
    for step in [1, RIGHT, RIGHT - 1, RIGHT + 1] {
        let twos = stones & (stones >> step);
        starts |= twos & (twos >> (2 * step));
    }
    starts != 0
}

/// A board as the player to move sees it. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    ours: u64,
    theirs: u64,
    /// The free cells with which each player would win.
    our_threats: u64,
    their_threats: u64,
    stones: i32,
    /// Whether the latest stone has made four in a row.
    is_lost: bool,
}

impl Position {
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub fn is_over(&self) -> bool {
        self.is_lost || self.stones == CELLS
    }

    pub fn has_room(&self, column: usize) -> bool {
        self.playable() & cells_of(column) != 0
    }

    /// The position after a stone is dropped into `column`, from 0 to 6, which must have room.
    #[inline]
    pub fn after(&self, column: usize) -> Self {
        let cell = self.playable() & cells_of(column);
        Self {
            ours: self.theirs,
            theirs: self.ours | cell,
            our_threats: self.their_threats & !cell,
            their_threats: self.threats_with(cell),
            stones: self.stones + 1,
            is_lost: self.our_threats & cell != 0,
        }
    }

    fn taken(&self) -> u64 {
        self.ours | self.theirs
    }

    /// The lowest free cell of each column: the addition carries up to it.
    fn playable(&self) -> u64 {
        (self.taken() + BOTTOM_ROW) & BOARD
    }

    /// Our threats once we have `cell`.
    fn threats_with(&self, cell: u64) -> u64 {
        threats_of(self.ours | cell) & !self.taken() & !cell
    }

    fn winning_cells(&self) -> u64 {
        self.playable() & self.our_threats
    }

    /// The playable cells after which the opponent cannot win at once.
    fn safe_cells(&self) -> u64 {
        let to_block = self.playable() & self.their_threats;
        let below_a_threat = self.their_threats >> 1;
        if to_block == 0 {
            self.playable() & !below_a_threat
        } else if has_several(to_block) {
            0
        } else {
            to_block & !below_a_threat
        }
    }

    /// The cells among which there is a best move.
    fn cells_to_try(&self) -> u64 {
        if self.winning_cells() != 0 {
            self.winning_cells()
        } else if self.safe_cells() != 0 {
            self.safe_cells()
        } else {
            self.playable()
        }
    }

    /// The value of a win to the player who drops the stone that is so many `moves` ahead.
    fn win_in(&self, moves: i32) -> i32 {
        POINT * ((CELLS + 2 - self.stones - moves) / 2)
    }

    /// The value, if somebody wins with their next stone.
    fn quick_end(&self) -> Option<i32> {
        if self.winning_cells() != 0 {
            Some(self.win_in(1))
        } else if self.safe_cells() == 0 {
            Some(-self.win_in(2))
        } else {
            None
        }
    }

    /// The most that the first player, who is to move, can get if the second always plays on top of
    /// them. That is Allis's "claimeven". It wins every cell of an even row that is not yet playable.
    fn most_against_claimeven(&self) -> i32 {
        let claimed = self.theirs | (EVEN_ROWS & !self.taken() & !self.playable());
        if has_four(BOARD & !claimed) {
            game::MOST
        } else if has_four(claimed) {
            -POINT
        } else {
            0
        }
    }
}

fn has_several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Columns, best first. Each is the bit of its rank, which sorts them without comparing any two.
struct Moves(u64);

impl Moves {
    fn add(&mut self, column: usize, threats: usize) {
        let rank = 8 * (7 - threats.min(7)) + TURN[column];
        self.0 |= 1 << rank;
    }
}

impl Iterator for Moves {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let rank = self.0.first()?;
        self.0 &= self.0 - 1;
        Some(CENTRE_FIRST[rank % 8])
    }

    /// The engine does not ask its table about a position with only one move.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(if has_several(self.0) { COLUMNS } else { 1 }))
    }
}

/// The game from a position on. A value is `POINT` times the score.
#[derive(Debug, Default)]
pub struct ConnectFour(pub Position);

impl ConnectFour {
    /// The score for the player to move. A key is the same from any start, so one table serves all.
    pub fn score(&self, table: &mut Table<u64>) -> i32 {
        let value = game::search(self).with_table(table).value().finished();
        let exact = value.ok().and_then(|value| value.exact());
        exact.expect("no limit is set") / POINT
    }
}

impl Branch for ConnectFour {
    type State = Position;
    type Choice = usize; // The column, from 0 to 6.

    fn root(&self) -> Position {
        self.0
    }

    /// Leaves out a move that misses a win or loses at once, unless all do. Moves that make the most
    /// threats come first, and among them those near the centre.
    #[inline]
    fn choices(&self, position: &Position) -> impl Iterator<Item = usize> + use<'_> {
        let mut moves = Moves(0);
        for bit in position.cells_to_try().into_items() {
            moves.add(bit / RIGHT, position.threats_with(1 << bit).len());
        }
        moves
    }

    #[inline]
    fn child(&self, position: &Position, column: usize) -> Position {
        position.after(column)
    }

    fn is_solution(&self, position: &Position) -> bool {
        position.is_over()
    }

    fn label(&self, column: &usize) -> String {
        (column + 1).to_string()
    }

    /// The first player has X, and the second O.
    fn draw_state(&self, position: &Position, _: &[usize]) -> String {
        let player = self.player(position);
        let mut board = String::new();
        for row in (0..ROWS).rev() {
            for column in 0..COLUMNS {
                let bit = RIGHT * column + row;
                if position.ours.contains(bit) {
                    board += ["X", "O"][player];
                } else if position.theirs.contains(bit) {
                    board += ["O", "X"][player];
                } else {
                    board += "·";
                }
                board += if column + 1 < COLUMNS { " " } else { "\n" };
            }
        }
        board
    }
}

impl Game for ConnectFour {
    type Key = u64;

    fn player(&self, position: &Position) -> usize {
        position.stones as usize % 2
    }

    fn lead(&self, position: &Position) -> i32 {
        if position.is_lost {
            -position.win_in(0)
        } else {
            0
        }
    }

    /// In each column, our stones and a bit above the top stone.
    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        let key = position.ours | (position.taken() + BOTTOM_ROW);
        // Only early in the game does a search meet both a position and its mirror image.
        if position.stones > 12 {
            return Some(key);
        }
        let mut mirrored = 0;
        for column in 0..COLUMNS {
            mirrored = (mirrored << RIGHT) | ((key >> (RIGHT * column)) & 0b111_1111);
        }
        Some(key.min(mirrored))
    }

    #[inline]
    fn bounds(&self, position: &Position) -> (i32, i32) {
        if let Some(value) = position.quick_end() {
            return (value, value);
        }
        let least = -position.win_in(4);
        let mut most = position.win_in(3);
        if self.player(position) == 0 {
            most = most.min(position.most_against_claimeven());
        }
        (least, most)
    }

    /// Threats count most, and then stones near the centre. Only a sure win is worth a point.
    fn estimate(&self, position: &Position) -> i32 {
        if let Some(value) = position.quick_end() {
            return value;
        }
        let lead_in = |ours: u64, theirs: u64| ours.len() as i32 - theirs.len() as i32;
        let mut estimate = 8 * lead_in(position.our_threats, position.their_threats);
        for (column, worth) in [0, 1, 2, 4, 2, 1, 0].into_iter().enumerate() {
            let cells = cells_of(column);
            estimate += worth * lead_in(position.ours & cells, position.theirs & cells);
        }
        estimate.clamp(1 - POINT, POINT - 1)
    }
}
