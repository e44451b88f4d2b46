//! The tuned method.

pub(super) mod race;
