//! Draws a partial plan for a trace, which colours its map from the last line.

use super::instance::Instance;

/// One symbol for each district of the user's map: its side counted from 1, or `.` if it has none.
pub(crate) fn draw_sides(map: &Instance, side_of: impl Fn(usize) -> Option<usize>) -> String {
    let symbol = |district| match side_of(district) {
        Some(side) => char::from_digit(side as u32 + 1, 36).unwrap_or('?'),
        None => '.',
    };
    match &map.group_of {
        Some(groups) => groups.iter().copied().map(symbol).collect(),
        None => (0..map.graph().node_count()).map(symbol).collect(),
    }
}
