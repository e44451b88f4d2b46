//! Counts [what nodes own](Bfs::heap_bytes) against the memory limit.
//!
//! A node that needs no drop owns nothing. The compiler knows which do, so plain nodes pay nothing.

use super::model::Bfs;
use crate::Stop;
use crate::run::Run;
use std::mem::needs_drop;

/// Counts the bytes that `node` owns, and returns them.
#[inline(always)]
pub(super) fn take_heap_bytes<M: Bfs>(
    model: &M,
    node: &M::Node,
    run: &mut Run<'_>,
) -> Result<usize, Stop> {
    if !needs_drop::<M::Node>() {
        return Ok(0);
    }
    let bytes = model.heap_bytes(node);
    run.take(bytes)?;
    Ok(bytes)
}

/// Appends a clone of `node` to `list`, within the memory limit.
#[inline]
pub(super) fn push_clone<M: Bfs>(
    model: &M,
    node: &M::Node,
    list: &mut Vec<M::Node>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let clone = node.clone();
    take_heap_bytes(model, &clone, run)?;
    run.push(list, clone)
}
