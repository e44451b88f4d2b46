//! The tuned method.

mod credits;
mod draft;
mod lagrangian;
pub(super) mod model;
pub(super) mod most;
mod syllabus;
#[cfg(test)]
mod tests;
