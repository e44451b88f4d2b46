//! Backtracking: build a solution one choice at a time, and go back when stuck.
//!
//! There are three ways to write a model, from the shortest to the most general:
//!
//! - [`from_fn`], with closures;
//! - [`Branch`], for a small state that is copied at each step;
//! - [`Backtrack`], for a large state that is changed in place and changed back.
//!
//! Add [`Optimize`] to ask for the best solution, and run any of them with [`search`]. The
//! method is depth-first search, or with a bound, branch and bound. [`textbook`] has both in their
//! plain form.
//!
//! # Questions
//!
//! | Ask [`search`] | Returns | Keeps in memory |
//! |---|---|---|
//! | [`count`](crate::Search::count) | the number of solutions | one path |
//! | [`first`](crate::Search::first), [`solutions`](crate::Search::solutions) | the first solution, or each in turn | one path |
//! | [`best`](crate::Search::best) | the best solution | one path, and the best so far |
//! | [`optimize`](crate::Search::optimize), [`iterative_deepening`](crate::Search::iterative_deepening) | the best solution, and a proved bound | the same |
//! | [`best_k`](crate::Search::best_k), [`all_best`](crate::Search::all_best) | the k best, or all optimal solutions | one path, and those solutions |
//! | [`estimate`](crate::Search::estimate) | about how many nodes the tree has | one path |
//! | [`shard`](crate::Search::shard) | one machine's share of the search | one path, and the plan of the shares |
//!
//! # Complexity
//!
//! Time is in proportion to the nodes of the tree: O(b^d) for `b` choices at each of `d` levels,
//! less what a bound prunes. Memory is O(d).

mod closures;
mod forward;
mod heap;
mod model;
mod solution;
pub mod textbook;
mod tree;

pub use closures::{FromFn, Optional, from_fn};
pub(crate) use forward::{forward_backtrack, forward_optimize};
pub(crate) use heap::{HeapBytes, owned_by};
pub use model::{Backtrack, Branch, Optimize};
pub use solution::Solution;
pub use tree::{ChoiceTree, search};
