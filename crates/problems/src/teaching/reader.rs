//! Reads the judge's format and plain word lists.

use super::Instance;
use super::instance::MOST_WORDS;
use crate::input::{InputError, Lines, Tokens};
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::BuildHasher;

impl Instance {
    /// Reads `N K`, then N words. A repeated word counts each time.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens: Tokens<'_> = Tokens::new(text);
        let count: usize = tokens.number("the number of words", 0..=MOST_WORDS)?;
        let mut class: Self =
            Self::empty(tokens.number("the number of letters", 0..=u32::MAX as usize)?);
        for number in 1..=count {
            let word: &str = tokens.word(format_args!("word {number} of {count}"))?;
            class.push(word).map_err(|cause| tokens.error(cause))?;
        }
        tokens.end().map(|()| class)
    }

    /// Reads one word a line, in any script. A repeated word counts once.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if there is no word or [`new`](Self::new) would refuse one.
    pub fn parse_words(text: &str, letter_count: usize) -> Result<Self, InputError> {
        let mut class: Self = Self::empty(letter_count);
        // Each word's position, with enough of its hash to grow the table without reading it again.
        let mut seen: HashTable<(u32, u32)> = HashTable::new();
        let (hasher, widen) = (DefaultHashBuilder::default(), |hash: u32| {
            u64::from(hash) << 32 | u64::from(hash)
        });
        for (line, word) in Lines::new(text) {
            let position: usize = class.words().len();
            class
                .push(word)
                .map_err(|cause| InputError::at(line, cause))?;
            let word: &str = class.word(position);
            let hash: u32 = hasher.hash_one(word) as u32;
            let is_same =
                |&(other, at): &(u32, u32)| other == hash && class.word(at as usize) == word;
            match seen.entry(widen(hash), is_same, |&(hash, _)| widen(hash)) {
                Entry::Occupied(_) => class.pop(),
                Entry::Vacant(place) => _ = place.insert((hash, position as u32)),
            }
        }
        if seen.is_empty() {
            Err(InputError::at(
                1,
                "the input is empty; expected one word a line",
            ))
        } else {
            Ok(class)
        }
    }
}
