//! The choices that a reader has made.

use std::fmt;

/// A choice that a reader has made, in words for the person who made the input. Print it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) String);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A choice that may be made many times, and is told once.
#[derive(Default)]
pub(crate) struct Repeated {
    times: usize,
    first: String,
}

impl Repeated {
    /// Counts one more. `describe` is called only for the first.
    pub fn add(&mut self, describe: impl FnOnce() -> String) {
        if self.times == 0 {
            self.first = describe();
        }
        self.times += 1;
    }

    pub fn note(&self, choice: &str) -> Option<Note> {
        match self.times {
            0 => None,
            1 => Some(Note(format!("{choice}: {}", self.first))),
            times => Some(Note(format!(
                "{choice} ({times} times): first {}",
                self.first
            ))),
        }
    }
}
