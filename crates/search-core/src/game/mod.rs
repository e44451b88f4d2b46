//! Games of two players: minimax, by alpha-beta with a table of positions.
//!
//! It is for finite games with no luck and nothing hidden, in which one's gain is the other's loss.
//! The *value* of a state is how far the player to move ends ahead if both play their best.
//!
//! Write a [`Backtrack`](crate::backtrack::Backtrack) or [`Branch`](crate::backtrack::Branch) model
//! whose solutions are the finished games, add [`Game`], and run it with [`search`]. A model made of
//! closures has [`with_players`](crate::backtrack::FromFn::with_players). [`textbook`] has minimax and
//! alpha-beta in their plain form.
//!
//! # Questions
//!
//! | Ask [`search`] | Returns | Keeps in memory |
//! |---|---|---|
//! | [`value`](crate::Search::value) | the exact value; if stopped, proved bounds on it | the path, and a [`Table`] of fixed size |
//! | [`best_line`](crate::Search::best_line) | the value, and the moves of best play | the same |
//! | [`move_values`](crate::Search::move_values) | the value of each move | the same |
//! | [`look_ahead`](crate::Search::look_ahead) | a [`Guess`]: the best move to a depth or within a time limit | the same |
//!
//! # Complexity
//!
//! Minimax visits b^d leaves, for `b` moves at each of `d` levels. Alpha-beta visits about b^(d/2) if
//! the best move always comes first. So the order of a model's choices matters more than anything.

mod alpha_beta;
mod answers;
mod closures;
mod model;
mod questions;
mod solving;
mod table;
pub mod textbook;
mod watching;

pub use answers::{Guess, Line, Value};
pub use closures::WithPlayers;
pub use model::{Game, MOST};
pub use questions::{GameSpace, search};
pub use table::Table;
