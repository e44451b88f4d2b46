//! The tuned method.

pub(super) mod model;
mod syllabus;
