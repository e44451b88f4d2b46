//! Exact cover: choose options so that each item is covered as often as it asks.
//!
//! A problem is a text in Knuth's DLX format. Its first line lists the items, and each further line
//! is an option. A line that begins with `|` is a comment, and so is the rest of a line from a word
//! that begins with `//`.
//!
//! | On the line of items | Means |
//! |---|---|
//! | `a` | a *primary* item, which must be covered once |
//! | `2\|a`, `1:3\|a` | one that must be covered twice, or one to three times |
//! | `\| x y` | *secondary* items, which may be covered once |
//!
//! | In an option | Means |
//! |---|---|
//! | `a`, `x` | it covers the item |
//! | `x:red` | it may share this secondary item with options that give it the same colour |
//! | `\|7` | it costs 7 |
//!
//! ```
//! use problems::{Options, cover};
//!
//! let (problem, _notes) = cover::Instance::parse("a b c\na b |5\nc |1\na |2\nb c |3")?;
//! assert_eq!(cover::count(&problem, Options::new()).finished()?, 2);
//!
//! let (cheapest, _bound) = cover::cheapest(&problem, Options::new()).finished()?;
//! let options: Vec<_> = cheapest.as_ref().unwrap().options().collect();
//! assert_eq!(options, [(3, "a |2"), (4, "b c |3")]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The models
//!
//! The textbook method is Algorithm X, in `textbook.rs`. The tuned one uses the two models of
//! [`search_cover`], and `choice.rs` chooses between backtracking and merging.

mod choice;
mod instance;
mod model;
mod sampling;
mod solution;
mod solver;
mod syntax;
mod textbook;

pub use instance::Instance;
pub use solution::Solution;
pub use solver::{cheapest, count, count_shard, first, list, sample};
