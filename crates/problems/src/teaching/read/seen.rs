//! A set of the words of an instance, which copies none of them.

use crate::teaching::instance::Instance;
use crate::teaching::letters::folded;
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::BuildHasher;

#[derive(Default)]
pub(super) struct SeenWords {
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
    pub fn insert_latest(&mut self, class: &Instance) -> bool {
        let position = class.words().len() - 1;
        let word = folded(class.word(position));
        let hash = self.hasher.hash_one(&word) as u32;
        let is_same =
            |seen: &Seen| seen.hash == hash && folded(class.word(seen.position as usize)) == word;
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
