//! The witness: which letters to teach.

use super::instance::Instance;
use super::letters::letters_of;
use itertools::Itertools;

/// A choice of letters, and how many words they spell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    letters: Vec<char>,
    word_count: usize,
}

impl Lesson {
    pub(super) fn new(mut letters: Vec<char>, word_count: usize) -> Self {
        letters.sort_unstable();
        Self {
            letters,
            word_count,
        }
    }

    /// The letters, sorted. There are fewer than may be taught if no more are of use.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The number of words that can be read: the task's answer.
    pub fn word_count(&self) -> usize {
        self.word_count
    }

    /// The words of `class` that can be read.
    pub fn words<'c>(&self, class: &'c Instance) -> impl Iterator<Item = &'c str> {
        class
            .words()
            .filter(|word| self.lacking(word).next().is_none())
    }

    /// The words of `class` that lack exactly one letter, each with that letter.
    pub fn near_misses<'c>(&self, class: &'c Instance) -> impl Iterator<Item = (&'c str, char)> {
        class.words().filter_map(|word| {
            let only_letter = self.lacking(word).all_equal_value().ok()?;
            Some((word, only_letter))
        })
    }

    /// The letters of `word` that are not taught, with repeats.
    fn lacking(&self, word: &str) -> impl Iterator<Item = char> {
        letters_of(word).filter(|letter| self.letters.binary_search(letter).is_err())
    }
}
