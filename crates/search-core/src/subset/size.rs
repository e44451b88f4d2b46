//! The size of a take-or-skip tree, for dealing it out to shards.
//!
//! Saved shards depend on the exact results. The four basic operations on floats give the same
//! bits on every machine, so nothing else is used.

use super::partial::{Partial, Shape};

/// The nodes from `partial` down if nothing is pruned, or `None` if a float cannot hold that.
pub(super) fn take_or_skip_nodes<S>(shape: Shape, partial: &Partial<S>) -> Option<f64> {
    if shape.is_leaf(partial) {
        return Some(1.0);
    }
    let items = shape.universe - partial.next;
    let fewest = shape.fewest.saturating_sub(partial.size);
    let most = items.min(shape.most - partial.size);

    // A node is a sequence of takes and skips. Summing their numbers by the hockey-stick identity
    // leaves C(items, most) - 1, plus C(items + 1, size) for each size from `fewest` to `most`.
    let mut nodes = binomial(items, most) - 1.0;
    let mut term = binomial(items + 1, fewest);
    for size in fewest..=most {
        nodes += term;
        if nodes.is_infinite() {
            return None;
        }
        term = term * (items + 1 - size) as f64 / (size + 1) as f64;
    }
    Some(nodes)
}

/// The ways to choose `k` of `n`.
fn binomial(n: usize, k: usize) -> f64 {
    let mut ways = 1.0;
    for chosen in 0..k.min(n - k) {
        ways = ways * (n - chosen) as f64 / (chosen + 1) as f64;
    }
    ways
}
