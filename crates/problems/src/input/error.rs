//! What can be wrong with an input.

use std::io;

/// The size limit of any input, in MiB.
pub(super) const MOST_MEBIBYTES: u64 = 256;
/// A message quotes this many characters of the input at most.
pub(super) const LONGEST_QUOTE: usize = 40;

/// Why an input was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The input could not be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The input has more than 256 MiB.
    #[error("the input is larger than the limit of {MOST_MEBIBYTES} MiB")]
    TooLarge,
    /// The input is wrong or ambiguous.
    #[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    #[non_exhaustive]
    Invalid {
        /// The line, counted from 1, if the input was text and the cause has a place.
        line: Option<usize>,
        /// What is wrong, in words for the person who made the input.
        cause: String,
    },
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self::Invalid {
            line: None,
            cause: cause.into(),
        }
    }

    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self::Invalid {
            line: Some(line),
            cause: cause.into(),
        }
    }
}

/// The user's text in a message: escaped, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
