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
//! # Complexity
//!
//! Time is in proportion to the nodes of the tree: O(b^d) for `b` choices at each of `d` levels,
//! less what a bound prunes. Memory is O(d).

mod closures;
mod heap;
mod model;
mod solution;
pub mod textbook;
mod tree;

pub(crate) use closures::Optional;
pub use closures::{FromFn, from_fn};
pub(crate) use heap::{HeapBytes, owned_by};
pub use model::{Backtrack, Branch, Optimize};
pub use solution::Solution;
pub use tree::{ChoiceTree, search};
