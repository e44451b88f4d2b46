//! Political districting: divide a map into K connected districts of nearly equal population.
//!
//! # The task
//!
//! A state has *units*, such as counties. Each has a population, and some pairs of them share a
//! border. A *plan* puts every unit in one of K connected, non-empty *districts*. Districts have no
//! names: renumbering them gives the same plan. With a [`Tolerance`] t, each district must have from
//! ⌈(1 − t) × total / K⌉ to ⌊(1 + t) × total / K⌋ people.
//!
//! A *cut edge* is a border between units of two districts, and the plan with the fewest is the most
//! compact. [`solve`] finds it, and on a map too large for a proof [`anneal()`] finds a good one. The
//! plans can also be [counted](count), counted by their cut edges in a [`histogram`],
//! [listed](list), and [drawn](sample) uniformly at random.
//!
//! The map and its readers are those of [`gerrymandering`](crate::gerrymandering), which calls a unit
//! a district, and a district a side.
//!
//! # A worked sample
//!
//! Six units of one person lie in two rows of three. Three districts of two people are three
//! dominoes: all upright, or one upright at either end.
//!
//! ```
//! use problems::{Options, districts, gerrymandering};
//!
//! let borders = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];
//! let map = gerrymandering::Instance::new([1; 6], borders)?;
//! let task = districts::Instance::new(&map, 3)?.with_tolerance("0%".parse()?);
//!
//! let (plan, _bound) = districts::solve(&task, Options::new())?.finished()?;
//! assert_eq!(plan.unwrap().cut_edges(), 4);
//! assert_eq!(districts::count(&task, Options::new())?.finished()?, 3);
//! assert_eq!(districts::histogram(&task, Options::new())?.finished()?, [(4, 3)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The models
//!
//! Read [`textbook`] first: it tries every district for every unit. The tuned method sweeps across
//! the map, and remembers only the *frontier*: the placed units that touch an unplaced one.
//! `tuned/mod.rs` in the source says which file does what, and `anneal/mod.rs` does so for annealing.

mod anneal;
mod instance;
mod obstacle;
mod plan;
mod question;
mod solver;
pub mod textbook;
mod tolerance;
mod tuned;

pub use instance::Instance;
pub use obstacle::Obstacle;
pub use plan::Plan;
pub use question::TooWide;
pub use solver::{anneal, count, histogram, list, sample, solve};
pub use tolerance::Tolerance;
