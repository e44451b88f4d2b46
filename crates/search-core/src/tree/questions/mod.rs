//! What each question does at a node, and what it remembers.

mod branch_and_bound;
mod count;
mod deepening;
mod estimate;
mod first;
mod leaders;
mod listing;
mod optimizing;

pub use estimate::Estimate;

pub(crate) use branch_and_bound::BranchAndBound;
pub(crate) use count::Count;
pub(crate) use first::First;

pub(super) use deepening::Deepening;
pub(super) use estimate::estimate;
pub(super) use leaders::{Leaders, Wanted};
pub(super) use listing::list;
pub(super) use optimizing::Optimizing;
