//! Connect Four. Every contestant has the moves, the order and the key of the example, and as much of
//! its bounds as it can take.

#[allow(dead_code)]
#[path = "../../examples/connect_four/model.rs"]
mod model;

use benches::timer::compare;
use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
use model::{COLUMNS, ConnectFour, POINT, Position};
use search_core::backtrack::Branch;
use search_core::game::{Game, Table};
use std::hash::{Hash, Hasher};

const TABLE_BYTES: usize = 8 << 20;

/// Positions after 16 random moves of the model, which its bounds do not settle.
fn random_positions() -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    while positions.len() < 100 {
        let mut position = Position::default();
        for _ in 0..16 {
            if settled(&position).is_none() {
                let columns: Vec<_> = ConnectFour(position).choices(&position).collect();
                position = position.after(columns[random.usize(..columns.len())]);
            }
        }
        if settled(&position).is_none() {
            positions.push(position);
        }
    }
    positions
}

/// The least and the most that the score can be.
fn bounds(position: &Position) -> (i32, i32) {
    let game = ConnectFour(*position);
    if position.is_over() {
        return (game.lead(position) / POINT, game.lead(position) / POINT);
    }
    let (least, most) = game.bounds(position);
    (least / POINT, most / POINT)
}

fn settled(position: &Position) -> Option<i32> {
    let (least, most) = bounds(position);
    (least == most).then_some(least)
}

fn key(position: &Position) -> u64 {
    ConnectFour(*position).key(position).unwrap()
}

fn by_search_core(positions: &[Position]) -> Vec<i32> {
    let mut table = Table::new(TABLE_BYTES);
    let score = |&position| ConnectFour(position).score(&mut table);
    positions.iter().map(score).collect()
}

/// game-solver asks for a position's moves twice, so they are sorted once and kept.
#[derive(Clone)]
struct Sorted {
    position: Position,
    columns: [u8; COLUMNS],
    count: u8,
    least: i8,
    most: i8,
}

impl Sorted {
    fn new(position: Position) -> Self {
        let (least, most) = bounds(&position);
        let mut sorted = Self {
            position,
            columns: [0; COLUMNS],
            count: 0,
            least: least as i8,
            most: most as i8,
        };
        if least == most {
            // It takes a score only from a "winning move". Any column will do as that.
            sorted.count = 1;
            return sorted;
        }
        for column in ConnectFour(position).choices(&position) {
            sorted.columns[usize::from(sorted.count)] = column as u8;
            sorted.count += 1;
        }
        sorted
    }
}

impl PartialEq for Sorted {
    fn eq(&self, other: &Self) -> bool {
        key(&self.position) == key(&other.position)
    }
}

impl Eq for Sorted {}

impl Hash for Sorted {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        key(&self.position).hash(hasher);
    }
}

/// It casts each `u32` to an `i32`, so negative scores get through.
impl game_solver::Game for Sorted {
    type Move = u8;
    type Iter = std::iter::Take<std::array::IntoIter<u8, COLUMNS>>;

    fn player(&self) -> game_solver::Player {
        match ConnectFour(self.position).player(&self.position) {
            0 => game_solver::Player::P1,
            _ => game_solver::Player::P2,
        }
    }

    /// It takes one off.
    fn score(&self) -> u32 {
        (self.most + 1) as u32
    }

    fn max_score(&self) -> u32 {
        self.most as u32
    }

    fn min_score(&self) -> i32 {
        self.least.into()
    }

    fn make_move(&mut self, column: u8) -> bool {
        *self = Self::new(self.position.after(column.into()));
        true
    }

    fn possible_moves(&self) -> Self::Iter {
        self.columns.into_iter().take(self.count.into())
    }

    fn is_winning_move(&self, _: u8) -> bool {
        self.least == self.most
    }
}

fn by_game_solver(positions: &[Position]) -> Vec<i32> {
    let score = |&position| game_solver::solve(&Sorted::new(position));
    positions.iter().map(score).collect()
}

/// minimax knows only wins, draws and losses. Its game ends as soon as the bounds show which it is.
struct Outcomes;

impl minimax::Game for Outcomes {
    type S = Position;
    type M = u8;

    fn generate_moves(position: &Position, columns: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(position);
        if winner.is_none() {
            columns.extend(
                ConnectFour(*position)
                    .choices(position)
                    .map(|column| column as u8),
            );
        }
        winner
    }

    fn apply(position: &mut Position, column: u8) -> Option<Position> {
        Some(position.after(column.into()))
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        match bounds(position) {
            (1.., _) => Some(Winner::PlayerToMove),
            (_, ..0) => Some(Winner::PlayerJustMoved),
            (0, 0) => Some(Winner::Draw),
            _ => None,
        }
    }

    /// It takes the slot from the low bits, and tells positions apart by the high ones.
    fn zobrist_hash(position: &Position) -> u64 {
        let product = key(position).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 40)
    }
}

impl minimax::Evaluator for Outcomes {
    type G = Self;

    fn evaluate(&self, _: &Position) -> minimax::Evaluation {
        0
    }
}

fn by_minimax(positions: &[Position], options: IterativeOptions) -> Vec<i32> {
    let mut search = IterativeSearch::new(Outcomes, options.with_table_byte_size(TABLE_BYTES));
    search.set_max_depth(26);
    let sign = |position| match search.choose_move(position) {
        Some(_) => search.root_value().signum().into(),
        None => bounds(position).1.signum(),
    };
    positions.iter().map(sign).collect()
}

fn main() {
    let positions = random_positions();
    compare(
        "Connect Four, scores",
        &[
            ("search-core", &|| by_search_core(&positions)),
            ("game-solver", &|| by_game_solver(&positions)),
        ],
    );
    let options = IterativeOptions::new();
    let by_twos = options.with_double_step_increment();
    compare(
        "Connect Four, who wins",
        &[
            ("search-core", &|| {
                Vec::from_iter(by_search_core(&positions).into_iter().map(i32::signum))
            }),
            ("minimax", &|| by_minimax(&positions, options)),
            ("minimax, two levels a step", &|| {
                by_minimax(&positions, by_twos)
            }),
            ("minimax, also MTD(f)", &|| {
                by_minimax(&positions, by_twos.with_mtdf())
            }),
        ],
    );
}
