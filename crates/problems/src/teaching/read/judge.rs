//! Reads the judge's format.

use crate::input::{InputError, Tokens};
use crate::teaching::instance::{Instance, MOST_WORDS};

impl Instance {
    /// Reads `N K`, then N words. A repeated word counts each time.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens = Tokens::new(text);
        let word_count = tokens.number("the number of words", 0..=MOST_WORDS)?;
        let letter_count = tokens.number("the number of letters", 0..=u32::MAX as usize)?;
        let mut class = Self::empty(letter_count);
        for number in 1..=word_count {
            let word = tokens.word(format_args!("word {number} of {word_count}"))?;
            class.push(word).map_err(|cause| tokens.error(cause))?;
        }
        tokens.end()?;
        Ok(class)
    }
}
