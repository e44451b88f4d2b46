//! Reads plain word lists.

use crate::input::{InputError, Lines};
use crate::teaching::instance::Instance;
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::BuildHasher;

impl Instance {
    /// Reads one word a line, in any script. A repeated word counts once.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if there is no word or [`new`](Self::new) would refuse one.
    pub fn parse_words(text: &str, letter_count: usize) -> Result<Self, InputError> {
        let mut class = Self::empty(letter_count);
        let mut seen = SeenWords::default();
        for (line, word) in Lines::new(text) {
            // Words are compared in the normal form that `push` gives them.
            class
                .push(word)
                .map_err(|cause| InputError::at(line, cause))?;
            if !seen.insert_latest(&class) {
                class.pop();
            }
        }
        if class.words().len() == 0 {
            return Err(InputError::at(
                1,
                "the input is empty; expected one word a line",
            ));
        }
        Ok(class)
    }
}

/// A set of the words of an instance, which copies none of them.
#[derive(Default)]
struct SeenWords {
    table: HashTable<Seen>,
    hasher: DefaultHashBuilder,
}

struct Seen {
    position: u32,
    /// Enough of the word's hash for the table to grow without reading the word again.
    hash: u32,
}

impl SeenWords {
    /// Adds the last word of `class`, and returns whether it is new.
    fn insert_latest(&mut self, class: &Instance) -> bool {
        let position = class.words().len() - 1;
        let word = class.word(position);
        let hash = self.hasher.hash_one(word) as u32;
        let is_same = |seen: &Seen| seen.hash == hash && class.word(seen.position as usize) == word;
        match self
            .table
            .entry(widen(hash), is_same, |seen| widen(seen.hash))
        {
            Entry::Occupied(_) => false,
            Entry::Vacant(place) => {
                let position = position as u32;
                place.insert(Seen { position, hash });
                true
            }
        }
    }
}

/// The table reads both the lowest and the highest bits of a hash.
fn widen(hash: u32) -> u64 {
    (u64::from(hash) << 32) | u64::from(hash)
}
