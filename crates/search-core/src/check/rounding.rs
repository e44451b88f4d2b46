//! Tells float rounding from a real difference. Values may be of any type, so it reads their text.

/// Floats may differ by this share of their size, or by this much if they are below 1. It is wide
/// enough for sums of `f32`.
const TOLERANCE: f64 = 1e-5;

/// Whether two printed values that are not equal differ only in the last digits of their floats.
pub(super) fn is_rounding(this: &str, other: &str) -> bool {
    let ours = words(this);
    let theirs = words(other);
    if ours.len() != theirs.len() {
        return false;
    }
    let mut has_rounded = false;
    for (ours, theirs) in ours.iter().zip(&theirs) {
        // A NaN is not equal to itself, so it explains a difference too.
        if ours == theirs && *ours != "NaN" {
            continue;
        }
        match (float(ours), float(theirs)) {
            (Some(ours), Some(theirs)) if are_close(ours, theirs) => has_rounded = true,
            _ => return false,
        }
    }
    has_rounded
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', '(', ')', '[', ']', '{', '}'])
        .collect()
}

/// Integers are left out, as they never round.
fn float(word: &str) -> Option<f64> {
    if !word.contains(['.', 'e', 'N']) {
        return None;
    }
    word.parse().ok()
}

fn are_close(this: f64, other: f64) -> bool {
    let size = this.abs().max(1.0);
    (this - other).abs() <= TOLERANCE * size || (this.is_nan() && other.is_nan())
}
