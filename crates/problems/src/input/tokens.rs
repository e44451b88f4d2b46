//! Reads a text word by word.

use super::error::{InputError, LONGEST_QUOTE, quote};
use super::lines::{Lines, is_blank};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The words of a text, split at any kind of space. Its errors name the line.
///
/// Each method takes `what`, a phrase such as "the number of rows", to use in its error.
#[derive(Clone, Debug)]
pub struct Tokens<'t> {
    lines: Lines<'t>,
    /// The unread part of the current line.
    rest: &'t str,
    /// The current line, or 0 before the first word.
    line: usize,
}

impl<'t> Tokens<'t> {
    /// Starts at the first word of `text`.
    pub fn new(text: &'t str) -> Self {
        Self {
            lines: Lines::new(text),
            rest: "",
            line: 0,
        }
    }

    /// The next word.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn word(&mut self, what: impl Display) -> Result<&'t str, InputError> {
        self.next().ok_or_else(|| self.ended_before(what))
    }

    /// The next word as a whole number.
    ///
    /// # Errors
    ///
    /// If there is none, or it is no number in `range`.
    pub fn number<T>(
        &mut self,
        what: impl Display,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(&what)?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.wrong_number(word, &what, range.start(), range.end())),
        }
    }

    /// The error for a `word` that is not a number from `least` to `most`.
    fn wrong_number(
        &self,
        word: &str,
        what: &dyn Display,
        least: &dyn Display,
        most: &dyn Display,
    ) -> InputError {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let is_short = digits.len() < LONGEST_QUOTE;
        if is_number && is_short {
            self.error(format!(
                "{what} must be from {least} to {most}, but is {word}"
            ))
        } else {
            let word = quote(word);
            self.error(format!("expected {what}, a whole number, but found {word}"))
        }
    }

    /// Passes over what is left of the current line, such as a comment.
    pub fn skip_line(&mut self) {
        self.rest = "";
    }

    /// Confirms that every word has been read.
    ///
    /// # Errors
    ///
    /// If one is left over.
    pub fn end(mut self) -> Result<(), InputError> {
        if let Some(word) = self.next() {
            let word = quote(word);
            return Err(self.error(format!("{word} is left over after the end of the data")));
        }
        Ok(())
    }

    /// An error at the line of the latest word.
    pub fn error(&self, cause: impl Into<String>) -> InputError {
        InputError::at(self.line.max(1), cause)
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// What is left of the current line, or else the next line that is not blank, trimmed.
    pub fn next_line(&mut self) -> Option<&'t str> {
        if self.rest.is_empty() {
            (self.line, self.rest) = self.lines.next()?;
        }
        Some(std::mem::take(&mut self.rest))
    }

    /// What is left of the line of the latest word. It stays unread.
    pub fn rest_of_line(&self) -> &'t str {
        self.rest
    }

    pub(crate) fn ended_before(&self, what: impl Display) -> InputError {
        if self.line == 0 {
            self.error(format!("the input is empty; expected {what}"))
        } else {
            self.error(format!("the input ends here, before {what}"))
        }
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let line = self.next_line()?;
        let (word, rest) = line.split_once(is_blank).unwrap_or((line, ""));
        self.rest = rest.trim_start_matches(is_blank);
        Some(word)
    }
}
