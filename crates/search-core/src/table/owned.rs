//! Counts what nodes own against the memory limit. `heap_bytes` asks the model how much that is.
//!
//! A node that needs no drop owns nothing. The compiler knows which do, so plain nodes pay nothing.

use crate::Stop;
use crate::run::Run;
use std::mem::needs_drop;

/// Counts the bytes that `node` owns, and returns them.
#[inline(always)]
pub(crate) fn take_heap_bytes<N>(
    node: &N,
    heap_bytes: impl Fn(&N) -> usize,
    run: &mut Run<'_>,
) -> Result<usize, Stop> {
    if !needs_drop::<N>() {
        return Ok(0);
    }
    let bytes = heap_bytes(node);
    run.take(bytes)?;
    Ok(bytes)
}

/// Appends a clone of each of `nodes` to `list`, within the limits of the run.
#[inline]
pub(crate) fn push_clones<'n, N: Clone + 'n>(
    list: &mut Vec<N>,
    nodes: impl IntoIterator<Item = &'n N>,
    heap_bytes: impl Fn(&N) -> usize,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    for node in nodes {
        run.tick()?;
        let clone = node.clone();
        take_heap_bytes(&clone, &heap_bytes, run)?;
        run.push(list, clone)?;
    }
    Ok(())
}
