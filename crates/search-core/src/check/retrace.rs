//! Walks the explored tree again as the engine would: depth first, with one state changed in place.
//!
//! Exploring undoes each step at once. Only this walk shows an `undo` that fails after deeper
//! steps, or an answer that depends on what was visited before.

use super::report::{Broken, Fault, FaultKind};
use std::ops::Range;

/// A state that moves through the explored tree. Nodes are named by number, and the root is 0.
pub(super) trait Cursor {
    /// The children of a node that were explored.
    fn children(&self, id: usize) -> Range<usize>;

    /// Moves to a node from its parent, or to a fresh root, and tests that it is as it was.
    fn enter(&mut self, id: usize) -> Result<(), Broken>;

    /// Undoes the latest step. If that does not lead to `parent`, prints it and what came instead.
    fn leave(&mut self, parent: usize) -> Result<(), (String, String)>;

    fn fault(&self, id: usize, broken: Broken) -> Fault;
}

/// Walks the whole tree, and reports the fault that needs the least depth.
pub(super) fn retrace(cursor: &mut dyn Cursor, depth: usize) -> Result<(), Fault> {
    let Err(mut fault) = walk(cursor, depth) else {
        return Ok(());
    };
    // Binary search for the least depth at which a walk fails.
    let mut low = 0;
    let mut high = depth;
    while low < high {
        let middle = low.midpoint(high);
        match walk(cursor, middle) {
            Ok(()) => low = middle + 1,
            Err(shallower) => {
                fault = shallower;
                high = middle;
            }
        }
    }
    Err(fault)
}

fn walk(cursor: &mut dyn Cursor, most_steps: usize) -> Result<(), Fault> {
    cursor.enter(0).map_err(|broken| cursor.fault(0, broken))?;
    // The nodes from the root down, each with the children that are still to visit.
    let mut path = vec![(0, cursor.children(0))];
    let mut latest = 0;
    let mut undone = 0;
    while let Some((_, children)) = path.last_mut() {
        if let Some(child) = children.next()
            && path.len() <= most_steps
        {
            cursor
                .enter(child)
                .map_err(|broken| cursor.fault(child, broken))?;
            path.push((child, cursor.children(child)));
            latest = child;
            undone = 0;
            continue;
        }
        path.pop();
        undone += 1;
        if let Some(&(parent, _)) = path.last()
            && let Err((before, after)) = cursor.leave(parent)
        {
            return Err(cursor.fault(latest, not_undone(undone, &before, &after)));
        }
    }
    Ok(())
}

/// Undoing the last `steps` steps led to another state than the one before them.
pub(super) fn not_undone(steps: usize, before: &str, after: &str) -> Broken {
    let detail = if steps == 1 {
        format!("before the last step: {before}\n  after undoing it:     {after}")
    } else {
        format!("before the last {steps} steps: {before}\n  after undoing them:      {after}")
    };
    (FaultKind::Undo, detail)
}
