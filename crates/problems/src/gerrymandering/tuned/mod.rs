//! The tuned method.

pub(super) mod all_plans;
mod contraction;
mod depth_first;
mod frontier;
pub(super) mod growth;
pub(super) mod least;
mod memory;
mod order;
mod profile;
mod ranked;
mod shrink;
pub(super) mod side;
