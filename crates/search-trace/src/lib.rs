//! Records any [`search_core`] run through its observer, and draws it.
//!
//! A [`Trace`] gives a text tree, Graphviz DOT, or one HTML file that works offline. A [`Page`]
//! puts a trace beside an answer and a picture of the instance.
//!
//! ```
//! use search_core::subset;
//! use search_trace::Trace;
//!
//! let model = subset::from_fn(2, |set: &u32| *set != 0b11);
//! let mut trace = Trace::new();
//! subset::search(&model).observer(&mut trace).count().finished()?;
//!
//! assert_eq!(
//!     trace.text(),
//!     "\
//! root
//! ├─ take 0
//! │  ├─ take 1: dead end
//! │  └─ skip 1: solution
//! └─ skip 0
//!    ├─ take 1: solution
//!    └─ skip 1: solution
//! 7 nodes, 0 pruned; finished
//! "
//! );
//! assert!(trace.dot().starts_with("digraph"));
//! assert!(trace.html("Not both").starts_with("<!DOCTYPE html>"));
//! # Ok::<(), search_core::Stop>(())
//! ```

mod curve;
mod dot;
mod drawing;
mod game;
mod grid;
mod label;
mod layers;
mod network;
mod page;
mod recording;
mod scores;
mod states;
mod table;
mod text;
mod trace;
mod tree;
mod views;
mod wave;

pub use network::{Network, Vertex};
pub use page::Page;
pub use trace::Trace;
