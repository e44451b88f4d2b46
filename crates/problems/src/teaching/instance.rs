//! The words, and how many letters may be taught.

use super::letters::{letters_of, normal_form};
use crate::input::{InputError, quote};

pub(super) const MOST_WORDS: usize = 5_000_000;

/// A valid input of the task. Its words are in lower case and in Unicode's form NFC. Letters that
/// share a capital, such as σ and ς, are one letter, and İ is i.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    /// All the words in a row, which spares an allocation for each.
    text: String,
    /// Where each word starts, and where the last one ends.
    starts: Vec<usize>,
    letter_count: usize,
    required: Vec<char>,
}

impl Instance {
    /// A class that is to learn `letter_count` letters. A repeated word counts each time.
    ///
    /// # Errors
    ///
    /// If a word has a control character, or there are more than 5,000,000.
    pub fn new(
        words: impl IntoIterator<Item = impl AsRef<str>>,
        letter_count: usize,
    ) -> Result<Self, InputError> {
        let mut class = Self::empty(letter_count);
        for word in words {
            class.push(word.as_ref()).map_err(InputError::new)?;
        }
        Ok(class)
    }

    /// Insists on teaching these letters. They count toward the number that may be taught.
    /// Whatever is not a letter, such as a comma between them, is passed over.
    ///
    /// # Errors
    ///
    /// If that makes more letters than may be taught.
    pub fn require(mut self, letters: &str) -> Result<Self, InputError> {
        self.required.extend(letters_of(&normal_form(letters)));
        self.required.sort_unstable();
        self.required.dedup();
        let required = self.required.len();
        let allowed = self.letter_count;
        if required > allowed {
            return Err(InputError::new(format!(
                "{required} letters are required, but only {allowed} may be taught"
            )));
        }
        Ok(self)
    }

    /// The words, in the order given.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.starts
            .windows(2)
            .map(|ends| &self.text[ends[0]..ends[1]])
    }

    /// How many letters may be taught: the task's K.
    pub fn letter_count(&self) -> usize {
        self.letter_count
    }

    /// The letters that must be taught, sorted.
    pub fn required(&self) -> &[char] {
        &self.required
    }

    pub(super) fn empty(letter_count: usize) -> Self {
        Self {
            text: String::new(),
            starts: vec![0],
            letter_count,
            required: Vec::new(),
        }
    }

    pub(super) fn word(&self, position: usize) -> &str {
        &self.text[self.starts[position]..self.starts[position + 1]]
    }

    /// Adds a word in its normal form.
    pub(super) fn push(&mut self, word: &str) -> Result<(), String> {
        if self.words().len() == MOST_WORDS {
            return Err(format!(
                "there are more words than the limit of {MOST_WORDS}"
            ));
        }
        let is_control = |symbol: char| symbol.is_control() && symbol != '\t';
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            // Most words are in normal form already.
            self.text.push_str(word);
        } else if word.chars().any(is_control) {
            return Err(format!(
                "{} has a control character; is the file UTF-8 text?",
                quote(word)
            ));
        } else {
            self.text.push_str(&normal_form(word));
        }
        self.starts.push(self.text.len());
        Ok(())
    }

    /// Takes back the latest word.
    pub(super) fn pop(&mut self) {
        self.starts.pop();
        self.text.truncate(self.starts[self.starts.len() - 1]);
    }
}
