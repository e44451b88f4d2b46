//! Minimax and alpha-beta as a textbook writes them.
//!
//! Both are in the form called *negamax*: a value is always for the player to move, so it changes its
//! sign when the turn passes. They use no key and no bounds, and leave `state` as it was.
//!
//! ```
//! use search_core::backtrack::{self, Backtrack};
//! use search_core::game::{MOST, textbook};
//!
//! // One player picks a row, and then the other picks a number in it for the first to win.
//! let rows = [[3, 12, 8], [2, 4, 6], [14, 5, 2]];
//! let picks = |picks: &Vec<usize>| [0, 1, 2].map(|pick| [&picks[..], &[pick]].concat());
//! let model = backtrack::from_fn(Vec::new(), picks, |picks| picks.len() == 2).with_players(
//!     |picks| picks.len() % 2,
//!     |picks| if let &[row, column] = &picks[..] { rows[row][column] } else { 0 },
//! );
//!
//! assert_eq!(textbook::minimax(&model, &mut model.root()), 3);
//! assert_eq!(textbook::alpha_beta(&model, &mut model.root(), -MOST, MOST), 3);
//! ```

use super::model::{Game, MOST};

/// Minimax: the value of `state`, from trying every move.
pub fn minimax<M: Game>(model: &M, state: &mut M::State) -> i32 {
    if model.is_solution(state) {
        return model.lead(state);
    }
    let player = model.player(state);
    let mut best = -MOST;
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        let mut value = minimax(model, state);
        if model.player(state) != player {
            value = -value;
        }
        model.undo(state, undo);
        best = best.max(value);
    }
    best
}

/// Alpha-beta: minimax that skips the moves which cannot matter.
///
/// The player to move can get `alpha` elsewhere, and the opponent can hold them to `beta` elsewhere.
///
/// - A result between the two is the value.
/// - If the result is at most `alpha`, the value is at most the result.
/// - If the result is at least `beta`, the value is at least the result.
pub fn alpha_beta<M: Game>(model: &M, state: &mut M::State, mut alpha: i32, beta: i32) -> i32 {
    if model.is_solution(state) {
        return model.lead(state);
    }
    let player = model.player(state);
    let mut best = -MOST;
    for choice in model.choices(state) {
        let undo = model.apply(state, choice);
        let value = if model.player(state) == player {
            alpha_beta(model, state, alpha, beta)
        } else {
            -alpha_beta(model, state, -beta, -alpha)
        };
        model.undo(state, undo);
        best = best.max(value);
        alpha = alpha.max(value);
        if alpha >= beta {
            // A cut-off: the opponent will never let the game come here.
            break;
        }
    }
    best
}
