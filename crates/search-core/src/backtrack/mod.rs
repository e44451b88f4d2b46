//! Backtracking: build a solution one choice at a time, and go back when stuck.
//!
//! There are three ways to write a model, from the shortest to the most general:
//!
//! - [`from_fn`], with closures;
//! - [`Branch`], for a small state that is copied at each step;
//! - [`Backtrack`], for a large state that is changed in place and changed back.
//!
//! Add [`Optimize`] to ask for the best solution, and run any of them with [`search`].

mod closures;
mod engine;
mod model;
mod solution;

pub use closures::{FromFn, from_fn};
pub use engine::{ChoiceTree, search};
pub use model::{Backtrack, Branch, Optimize};
pub use solution::Solution;
