//! The model against the checker, and against a brute force on a plain grid.

use super::model::{ConnectFour, POINT, Position};
use super::read;
use search_core::backtrack::Branch;
use search_core::check::Checker;
use search_core::game::{self, Game, Table};

/// Each column's stones from the bottom up, as the players 0 and 1.
#[derive(Default)]
struct Grid([Vec<i32>; 7]);

impl Grid {
    fn stones(&self) -> i32 {
        self.0.iter().map(Vec::len).sum::<usize>() as i32
    }

    fn open_columns(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.0[column].len() < 6).collect()
    }

    fn drop(&mut self, column: usize) {
        let player = self.stones() % 2;
        self.0[column].push(player);
    }

    fn wins(&self, column: usize) -> bool {
        let player = self.stones() % 2;
        let (x, y) = (column as i32, self.0[column].len() as i32);
        let owner = |x: i32, y: i32| self.0.get(x as usize)?.get(y as usize);
        let run = |dx, dy| {
            (1..)
                .take_while(|n| owner(x + n * dx, y + n * dy) == Some(&player))
                .count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .iter()
            .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    fn score(&mut self) -> i32 {
        let columns = self.open_columns();
        if columns.iter().any(|&column| self.wins(column)) {
            return 21 - self.stones() / 2;
        }
        let score_of = |column| {
            self.drop(column);
            let score = -self.score();
            self.0[column].pop();
            score
        };
        columns.into_iter().map(score_of).max().unwrap_or(0)
    }
}

/// The position after random moves, none of which wins.
fn random_game(stones: i32, random: &mut fastrand::Rng) -> (Grid, Position) {
    let (mut grid, mut position) = <(Grid, Position)>::default();
    while grid.stones() < stones {
        let mut columns = grid.open_columns();
        columns.retain(|&column| !grid.wins(column));
        let Some(column) = random.choice(columns) else {
            return random_game(stones, random);
        };
        grid.drop(column);
        position = position.after(column);
    }
    (grid, position)
}

fn after(moves: &str) -> ConnectFour {
    ConnectFour(read::positions(moves).unwrap()[0])
}

#[test]
fn late_positions_have_the_scores_of_a_brute_force() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut table = Table::new(1 << 10);
    let mut long_games = 0;
    for stones in (32..42).cycle().take(3000) {
        let (mut grid, position) = random_game(stones, &mut random);
        let score = grid.score();
        assert_eq!(
            ConnectFour(position).score(&mut table),
            score,
            "{:?}",
            grid.0
        );
        long_games += usize::from(score.abs() < (40 - stones) / 2);
    }
    assert!(long_games > 100, "{long_games}");
}

#[test]
fn the_model_keeps_its_promises() {
    let coverage = Checker::new().game(&ConnectFour::default()).unwrap();
    assert!(!coverage.is_complete());
}

#[test]
fn early_positions_share_a_key_only_with_their_mirror_image() {
    let key = |moves| after(moves).key(&after(moves).0);
    assert_eq!(key("1123"), key("7765"));
    assert_ne!(key("1123"), key("1132"));
    assert_ne!(key("1123"), key("2234"));
}

#[test]
fn looking_ahead_takes_the_centre_and_sees_a_double_threat() {
    let guess = |moves, depth| {
        game::search(&after(moves))
            .look_ahead(depth)
            .finished()
            .unwrap()
            .unwrap()
    };
    assert_eq!(*guess("-", 4).choice(), 3);
    assert_eq!(guess("4455", 2).estimate(), 18 * POINT);
    assert!([2, 5].contains(guess("445", 2).choice()));
}

#[test]
fn a_board_is_drawn_with_its_bottom_row_last() {
    let game = after("445");
    let board = game.draw_state(&game.root(), &[]);
    assert_eq!(
        board,
        "· · · · · · ·\n".repeat(4) + "· · · O · · ·\n· · · X X · ·\n"
    );
}
