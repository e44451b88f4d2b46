//! The tuned method.

pub(super) mod frontier;
pub(super) mod growth;
mod order;
mod profile;
mod ranked;
pub(super) mod side;
