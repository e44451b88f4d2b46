//! Breadth-first search (BFS) from many sources at once: shortest routes, when all steps are equal.
//!
//! Write a [`Bfs`] model, or use [`from_fn`], a [`Grid`] or a petgraph `graph`. Then pick how the
//! engine remembers the nodes that it has reached:
//!
//! | Engine | Needs | Memory |
//! |---|---|---|
//! | [`search`] | nodes that are `Hash + Eq` | the node and about 16 bytes, for each one reached |
//! | [`search_dense`] | [`Dense`]: numbered nodes | 4 bytes per number; the node and 8 for each one reached |
//! | [`search_blocks`] | [`Blocks`]: 64 nodes that move as one word | under 3 bits per number, and the front of the wave |
//!
//! A *layer* is the nodes at one distance. A *wave* is a search that spreads from its sources layer
//! by layer, and its *front* (or frontier) is its newest layer. Each engine can run a *race* with
//! `against`: a second wave, the *rival*, takes the nodes that it reaches first. The tables grow
//! ahead of need. BFS uses one thread. For many small searches on one large model, keep the
//! [`Tables`](crate::Tables) between them.
//!
//! If you know the goal, and the model lists its [`Predecessors`] or is [`Reversible`], then
//! [`route_between`](crate::Search::route_between) searches from both ends.
//!
//! To study the algorithm, read [`textbook`] first, and then `queue.rs` in the source.

mod all_routes;
mod both_ends;
mod closures;
mod components;
mod end_marks;
mod explored;
mod grid;
mod heap_bytes;
mod layers;
mod model;
#[cfg(feature = "petgraph")]
mod petgraph;
mod questions;
mod queue;
mod storage;
pub mod textbook;

// Declared last, so that its questions come last in the docs of `Search`.
mod blocks;

#[cfg(feature = "petgraph")]
pub use self::petgraph::{GraphBfs, graph};
pub use all_routes::AllRoutes;
pub use blocks::{BlockSpace, search_blocks};
pub use closures::{FromFn, from_fn};
pub use components::Components;
pub use explored::Explored;
pub use grid::{Cell, DiagonalBfs, Grid, GridBfs};
pub use model::{Bfs, Blocks, Dense, Predecessors, Reversible};
pub use questions::{NodeSpace, moves, search, search_dense};
pub use queue::Wave;
pub use storage::{DenseStorage, HashedStorage, KeptStorage, Storage};
