//! Bit-parallel breadth-first search, which moves 64 nodes with one machine word.
//!
//! `bit_parallel` has the loop, `route` finds a route afterwards, and `questions` are what a user
//! calls.

mod bit_parallel;
mod questions;
mod route;

pub use questions::{BlockSpace, search_blocks};
