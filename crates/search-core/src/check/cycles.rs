//! Finds a state that repeats on a path, which makes a tree endless.

use super::report::join;

/// Each node is compared with this many of its ancestors. All would be quadratic in a deep tree.
const NEAREST_ANCESTORS: usize = 64;

/// Looks for the first node that equals an ancestor, and returns the ancestor and that node.
///
/// `parents` has the parent of each node. Parents come first, and the root is its own.
pub(super) fn find_repeat(
    parents: &[usize],
    are_equal: &dyn Fn(usize, usize) -> bool,
) -> Option<(usize, usize)> {
    let mut depths = vec![0_usize; parents.len()];
    // For each node, the last one at or above it whose depth is a power of two.
    let mut landmarks = vec![0; parents.len()];
    for node in 1..parents.len() {
        let parent = parents[node];
        let mut ancestor = node;
        depths[node] = depths[parent] + 1;
        for _ in 0..depths[node].min(NEAREST_ANCESTORS) {
            ancestor = parents[ancestor];
            if are_equal(ancestor, node) {
                return Some((ancestor, node));
            }
        }

        // A longer cycle comes round to a landmark in the end, as in Brent's algorithm.
        landmarks[node] = landmarks[parent];
        if are_equal(landmarks[node], node) {
            return Some((landmarks[node], node));
        }
        if depths[node].is_power_of_two() {
            landmarks[node] = node;
        }
    }
    None
}

/// Names a cycle, given the steps from the root to its end, and the depth at which it starts.
pub(super) fn describe_cycle(steps: &[String], start: usize) -> String {
    let (way, cycle) = steps.split_at(start);
    format!(
        "{} leads back to the state after: {}",
        join(cycle),
        join(way)
    )
}
