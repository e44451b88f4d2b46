//! Subsets of the items `0..n`: bit sets, iterators over them, and subset models.
//!
//! A set is a plain unsigned integer, `u8` to `u128`, or a [`WideSet`] of any width; [`BitSet`]
//! gives them all the same methods.
//!
//! To loop over sets, use [`all_subsets`], [`combinations`], [`submasks`], [`gray_code`] or
//! `connected_subsets`. To get limits, threads and pruning, write a [`Subset`] model (or use
//! [`from_fn`]) and run it with [`search`]. Add [`Optimize`] for a score, and [`Incremental`] to
//! keep the score up to date item by item and to prune with a bound.
//!
//! The engines decide item 0 first, and try taking an item before leaving it out. So put the most
//! promising items first. Among sets of one size, this is dictionary order.

mod bit_set;
mod closures;
#[cfg(feature = "petgraph")]
mod connected;
mod incremental;
mod iterators;
mod model;
mod partial;
mod plain;
mod swaps;
mod walk;
mod wide_set;

pub use bit_set::BitSet;
pub use closures::{FromFn, from_fn};
#[cfg(feature = "petgraph")]
pub use connected::{ConnectedSubsets, connected_subsets};
pub use incremental::{IncrementalTree, search_incremental};
pub use iterators::{
    Combinations, GrayCode, Submasks, all_subsets, combinations, gray_code, submasks,
};
pub use model::{Incremental, Optimize, Rest, Subset};
pub use plain::{SubsetTree, search};
pub use wide_set::WideSet;
