//! Tells float rounding from a real difference. Values may be of any type, so it reads their text.

use crate::shortest::rounding::Rounding;

/// How many terms a value is taken to be the sum of.
const TERMS: u32 = 100;

/// Whether two printed values that are not equal differ only in the last digits of their floats.
pub(super) fn is_rounding(this: &str, other: &str) -> bool {
    is_rounding_of(this, other, &[])
}

/// The same for sums whose terms may cancel. Such a sum is only as precise as the largest of its
/// `partial_sums`, which are printed in the same way.
pub(super) fn is_rounding_of(this: &str, other: &str, partial_sums: &[String]) -> bool {
    let ours = words(this);
    let theirs = words(other);
    if ours.len() != theirs.len() {
        return false;
    }
    let mut has_rounded = false;
    for (place, (ours, theirs)) in ours.iter().zip(&theirs).enumerate() {
        // A NaN is not equal to itself, so it explains a difference too.
        if ours == theirs && *ours != "NaN" {
            continue;
        }
        let size = largest(partial_sums, place);
        match (float(ours), float(theirs)) {
            (Some(ours), Some(theirs)) if are_close(ours, theirs, size) => has_rounded = true,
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

/// The size of the largest finite float that is the word at `place` in one of `texts`.
fn largest(texts: &[String], place: usize) -> f64 {
    let floats = texts
        .iter()
        .filter_map(|text| float(words(text).get(place)?));
    floats
        .map(f64::abs)
        .filter(|size| size.is_finite())
        .fold(0.0, f64::max)
}

fn are_close(this: f64, other: f64, least_size: f64) -> bool {
    let size = least_size.max(this.abs()).max(other.abs());
    let is_f32 = may_be_f32(this) && may_be_f32(other);
    let rounding = if is_f32 { Rounding::F32 } else { Rounding::F64 };
    (this - other).abs() <= rounding.allowance(TERMS) * size || (this.is_nan() && other.is_nan())
}

/// Whether `value` is an `f32`, or is how one prints.
fn may_be_f32(value: f64) -> bool {
    let narrow = value as f32;
    f64::from(narrow) == value || narrow.to_string().parse() == Ok(value)
}
