//! Bit sets, and iterators over them. [`subset`](crate::subset) makes them public.

mod bit_set;
#[cfg(feature = "petgraph")]
mod connected;
mod iterators;
mod wide_set;

pub use bit_set::BitSet;
#[cfg(feature = "petgraph")]
pub use connected::{ConnectedSubsets, connected_subsets};
pub use iterators::{
    Combinations, GrayCode, Submasks, all_subsets, combinations, gray_code, submasks,
};
pub use wide_set::WideSet;

pub(crate) use bit_set::assert_fits;
