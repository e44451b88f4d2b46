//! Node tables, which answer one question: was this node seen before, and where is it?
//!
//! An engine keeps its nodes in a vector of its own, in the order that suits it. A table holds only
//! their *positions* in that vector, so no node is stored twice.
//!
//! | Table | Finds a node by | Memory |
//! |---|---|---|
//! | [`HashIndex`] | its hash | 6 to 12 bytes for each node that it has room for |
//! | [`ProbedIndex`] | its hash, with fewer reads | 16 bytes for each node that it has room for |
//! | [`DenseIndex`] | its number | 4 bytes for each number |
//! | [`KeptIndex`] | its number | the same, but kept from one search to the next |
//! | [`Marks`] | its number, but holds no position | 1 or 2 bits for each number |
//!
//! [`KeptCosts`] is kept in the same way, and holds a cost for each number.

mod dense;
mod hashed;
mod kept;
mod kept_costs;
mod marks;
mod probed;

pub(crate) use dense::DenseIndex;
pub(crate) use hashed::HashIndex;
pub(crate) use kept::KeptIndex;
pub use kept::Tables;
pub(crate) use kept_costs::{Keepable, KeptCosts};
pub(crate) use marks::Marks;
pub(crate) use probed::ProbedIndex;

/// The most nodes in a table, as positions are kept in 32 bits.
pub(crate) const MOST_NODES: usize = u32::MAX as usize - 1;
