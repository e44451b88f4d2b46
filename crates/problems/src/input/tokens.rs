//! Reads a text word by word.

use super::{InputError, Lines, is_blank, quote};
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
        let word: &str = self.word(&what)?;
        word.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let digits: &str = word.strip_prefix(['-', '+']).unwrap_or(word);
                let is_number: bool = (1..40).contains(&digits.len())
                    && digits.bytes().all(|byte| byte.is_ascii_digit());
                self.error(match is_number {
                    true => format!(
                        "{what} must be from {} to {}, but is {word}",
                        range.start(),
                        range.end()
                    ),
                    false => format!("expected {what}, a whole number, but found {}", quote(word)),
                })
            })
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
        match self.next() {
            Some(word) => Err(self.error(format!(
                "{} is left over after the end of the data",
                quote(word)
            ))),
            None => Ok(()),
        }
    }

    /// An error at the line of the latest word.
    pub fn error(&self, cause: impl Into<String>) -> InputError {
        InputError::at(self.line.max(1), cause)
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// What is left of the current line, or else the next line.
    pub(crate) fn next_line(&mut self) -> Option<&'t str> {
        if self.rest.is_empty() {
            (self.line, self.rest) = self.lines.next()?;
        }
        Some(std::mem::take(&mut self.rest))
    }

    pub(crate) fn rest_of_line(&self) -> &'t str {
        self.rest
    }

    pub(crate) fn ended_before(&self, what: impl Display) -> InputError {
        self.error(match self.line {
            0 => format!("the input is empty; expected {what}"),
            _ => format!("the input ends here, before {what}"),
        })
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let line: &str = self.next_line()?;
        let (word, rest): (&str, &str) = line.split_once(is_blank).unwrap_or((line, ""));
        self.rest = rest.trim_start_matches(is_blank);
        Some(word)
    }
}
