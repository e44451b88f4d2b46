//! Draws a partial lesson for a trace.

use itertools::Itertools;

/// The letters that are taught so far, and the number of words that they spell.
pub(super) fn draw_lesson(
    forced: &[char],
    picked: impl Iterator<Item = char>,
    words: usize,
) -> String {
    let mut lines = Vec::new();
    if !forced.is_empty() {
        lines.push(format!("Always: {}", forced.iter().sorted().format(" ")));
    }
    lines.push(format!("Picked: {}", picked.format(" ")));
    lines.push(format!("Words: {}", with_commas(words)));
    lines.join("\n")
}

fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
