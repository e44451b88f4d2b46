//! Two ways through a subset tree that are faster than the general depth-first loop.

pub(super) mod tail;
pub(super) mod take_or_skip;
