//! Subsets of the items `0..n`: bit sets, iterators over them, and subset models.
//!
//! A set is a plain unsigned integer, `u8` to `u128`, or a [`WideSet`] of any width; [`BitSet`]
//! gives them all the same methods.
//!
//! To loop over sets, use [`all_subsets`], [`combinations`], [`submasks`], [`gray_code`] or
//! `connected_subsets`. To get limits, threads and pruning, write a [`Subset`] model (or use
//! [`from_fn`]) and run it with [`search`]. Add [`Optimize`] for a score. Add [`Incremental`] to
//! keep the score up to date item by item and to prune with a bound, and run such a model with
//! [`search_incremental`]: `search` ignores its tally and its bound.
//!
//! The engines decide item 0 first, and try taking an item before leaving it out. So put the most
//! promising items first. Among sets of one size, this is dictionary order.
//!
//! # Questions
//!
//! | Ask [`search`] or [`search_incremental`] | Returns | Keeps in memory |
//! |---|---|---|
//! | [`count`](crate::Search::count) | the number of solutions | one set |
//! | [`first`](crate::Search::first), [`solutions`](crate::Search::solutions) | the first solution, or each in turn | one set |
//! | [`best`](crate::Search::best) | the best set | one set, and the best so far |
//! | [`optimize`](crate::Search::optimize), [`iterative_deepening`](crate::Search::iterative_deepening) | the best set, and a proved bound | the same |
//! | [`best_k`](crate::Search::best_k), [`all_best`](crate::Search::all_best) | the k best, or all optimal sets | those sets |
//! | [`estimate`](crate::Search::estimate) | about how many nodes the tree has | one set |
//! | [`shard`](crate::Search::shard) | one machine's share of the search | one set, and the plan of the shares |
//!
//! # Complexity
//!
//! Without a bound, a search of `n` items visits all 2^n sets, or the C(n, k) of an allowed size.
//! Memory is O(n). [`textbook`] has the algorithms in their plain form.

mod bounded;
mod closures;
mod fast;
mod incremental;
mod model;
mod partial;
mod plain;
mod size;
pub mod textbook;

pub use crate::bits::{
    BitSet, Combinations, GrayCode, Submasks, WideSet, all_subsets, combinations, gray_code,
    submasks,
};
#[cfg(feature = "petgraph")]
pub use crate::bits::{ConnectedSubsets, connected_subsets};
pub use bounded::Bounded;
pub use closures::{FromFn, from_fn};
pub use incremental::{IncrementalTree, search_incremental};
pub use model::{Incremental, Optimize, Rest, Subset};
pub use plain::{SubsetTree, search};

pub(crate) use partial::Shape;
