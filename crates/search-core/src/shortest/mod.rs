//! Cheapest routes, when steps have costs: Dijkstra's algorithm and A*.
//!
//! Write a [`Shortest`] model, or use [`from_fn`] or a petgraph `graph`. Then pick how the engine
//! remembers the nodes that it has reached. Both ways give the same routes.
//!
//! | Engine | Needs | Memory, beside the queue |
//! |---|---|---|
//! | [`search`] | nodes that are `Hash + Eq` | the node, its cost and 16 bytes, for each one reached |
//! | [`search_dense`] | [`Dense`]: numbered nodes | one cost per number |
//!
//! All questions but `cost_to` also keep a record of each node that they visit. A
//! [`heuristic`](crate::Search::heuristic) turns Dijkstra's algorithm into A*. The search uses one
//! thread. For many small searches on one large model, keep the [`Tables`](crate::Tables) between
//! them.
//!
//! ```
//! use search_core::shortest;
//!
//! // From 1 to 10, where adding one costs 2 and doubling costs 3.
//! let model = shortest::from_fn([1], |&n| [(n + 1, 2), (n * 2, 3)]);
//! let route = shortest::search(&model).route_to(|&n| n == 10).finished()?.unwrap();
//! assert_eq!(route.nodes(), [1, 2, 4, 5, 10]);
//! assert_eq!(route.cost(), 10);
//! # Ok::<(), search_core::Stop>(())
//! ```
//!
//! To study the algorithm, read [`textbook`] first, and then `dijkstra.rs` in the source.

mod all_routes;
mod closures;
mod cost;
mod dense;
mod dijkstra;
mod explored;
mod hashed;
mod heuristic;
mod model;
mod owned;
#[cfg(feature = "petgraph")]
mod petgraph;
mod questions;
mod queue;
pub(crate) mod rounding;
mod route;
mod storage;
pub mod textbook;
mod ties;
mod visits;

#[cfg(feature = "petgraph")]
pub use self::petgraph::{GraphRoutes, graph};
pub use all_routes::AllRoutes;
pub use closures::{FromFn, from_fn};
pub use cost::Cost;
pub(crate) use cost::{Number, is_no_step};
pub use dense::{DenseStorage, KeptStorage};
pub use explored::Explored;
pub use hashed::HashedStorage;
pub use heuristic::NoHeuristic;
pub use model::{Dense, Shortest};
pub use questions::{RouteSpace, search, search_dense};
pub use route::Route;
pub use storage::Storage;
