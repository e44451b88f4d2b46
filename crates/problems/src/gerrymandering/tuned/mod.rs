//! The tuned method.

pub(crate) mod all_plans;
mod contraction;
mod depth_first;
mod frontier;
pub(super) mod growth;
pub(super) mod least;
mod memory;
pub(super) mod order;
mod probe;
pub(super) mod profile;
pub(super) mod ranked;
mod shrink;
pub(super) mod side;
