//! A solution, in the words of its file.

use std::fmt;
use std::sync::Arc;

/// An option, as its line of the file.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Line {
    /// Its place among the options, counted from 1.
    pub number: usize,
    pub text: Arc<str>,
    pub cost: u64,
}

/// This names an option in a picture.
impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The options that make up an exact cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Vec<Line>);

impl Solution {
    pub(super) fn new<'l>(lines: impl IntoIterator<Item = &'l Line>) -> Self {
        let mut lines: Vec<Line> = lines.into_iter().cloned().collect();
        lines.sort_unstable_by_key(|line| line.number);
        Self(lines)
    }

    /// The number and the text of each option, in file order. Options are counted from 1, and one
    /// that was dropped keeps its number.
    pub fn options(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().map(|line| (line.number, &*line.text))
    }

    /// What the options cost together.
    pub fn cost(&self) -> u64 {
        self.0.iter().map(|line| line.cost).sum()
    }
}
