//! The tuned method.

mod credits;
pub(super) mod draft;
pub(super) mod lagrangian;
pub(super) mod model;
pub(super) mod most;
mod syllabus;
