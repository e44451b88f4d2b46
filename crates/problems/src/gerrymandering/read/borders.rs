//! What both formats ask of the borders in a file.

/// Counted as the file lists them, so a border that both sides list counts twice.
pub(super) const MOST_BORDERS: usize = 4_000_000;

/// The cause of the error for a file with more than that.
pub(super) fn too_many_borders() -> String {
    format!("there are more neighbours than the limit of {MOST_BORDERS}")
}

/// The position of the first border `(from, to)` for which `(to, from)` is not listed.
pub(super) fn first_one_sided(borders: &[(usize, usize)]) -> Option<usize> {
    let mut sorted = borders.to_vec();
    sorted.sort_unstable();
    let is_one_sided = |&(from, to): &(usize, usize)| sorted.binary_search(&(to, from)).is_err();
    borders.iter().position(is_one_sided)
}
