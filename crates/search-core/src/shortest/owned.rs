//! Counts the memory that nodes own.

use super::model::Shortest;
use crate::Stop;
use crate::run::Run;
use std::mem::needs_drop;

/// What `node` owns. A type that needs no drop owns nothing, so its model is not asked.
#[inline(always)]
pub(super) fn owned_bytes<M: Shortest>(model: &M, node: &M::Node) -> usize {
    if needs_drop::<M::Node>() {
        model.heap_bytes(node)
    } else {
        0
    }
}

/// Counts `bytes` that a node of `M` owns against the memory limit.
#[inline(always)]
pub(super) fn take_owned<M: Shortest>(bytes: usize, run: &mut Run<'_>) -> Result<(), Stop> {
    if needs_drop::<M::Node>() {
        run.take(bytes)?;
    }
    Ok(())
}

/// Adds a copy of `node` to the nodes of an answer, within the memory limit.
pub(super) fn push_copy<M: Shortest>(
    model: &M,
    node: &M::Node,
    nodes: &mut Vec<M::Node>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let copy = node.clone();
    take_owned::<M>(owned_bytes(model, &copy), run)?;
    run.push(nodes, copy)
}
