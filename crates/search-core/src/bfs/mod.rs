//! Breadth-first search from many sources at once.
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
//! Each takes time in proportion to the nodes and edges that it reaches, and each can run a race
//! with `against`. Their tables grow ahead of need. BFS uses one thread.

mod block_route;
mod block_wave;
mod blocks;
mod closures;
mod explored;
#[cfg(feature = "petgraph")]
mod graph;
mod grid;
mod grid_model;
mod model;
mod nodes;
mod storage;
mod wave;

pub use blocks::{BlockSpace, search_blocks};
pub use closures::{FromFn, from_fn};
pub use explored::Explored;
#[cfg(feature = "petgraph")]
pub use graph::{GraphBfs, graph};
pub use grid::{Cell, Grid};
pub use grid_model::GridBfs;
pub use model::{Bfs, Blocks, Dense};
pub use nodes::{NodeSpace, moves, search, search_dense};
pub use storage::{DenseStorage, HashedStorage, Storage};
pub use wave::Wave;
