//! Prepares a word list for the search: which letters need deciding, and the words as numbers.
//!
//! These are the steps of [`Textbook::new`](crate::teaching::textbook::Textbook::new), on flat
//! arrays. A dictionary takes so few nodes that preparing it is much of the work.

use crate::teaching::instance::{Instance, letters_of};
use crate::teaching::lesson::Lesson;
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use search_core::subset::{BitSet, WideSet};
use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::ops::Range;

/// The words that need the same optional letters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// Where its letters lie in [`Syllabus::spellings`].
    pub spelling: Range<u32>,
    /// How many words it has.
    pub words: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Syllabus {
    /// The required letters, and those in every word that is short enough to be read at all.
    forced: Vec<char>,
    /// The other letters of those words, commonest first. A model's item is a position here.
    pub optional: Vec<char>,
    /// How many optional letters to teach. Another letter never hurts, so it is exactly this many.
    pub to_teach: usize,
    /// The words that the forced letters spell by themselves.
    pub free_words: usize,
    /// Sorted by their rarest letter.
    pub groups: Vec<Group>,
    /// The items of each group in rising order, so its rarest letter is its last.
    pub spellings: Vec<u32>,
}

impl Syllabus {
    pub fn new(class: &Instance) -> Self {
        let (short_words, uses) = count_uses(class);

        // A letter that every short word uses must be taught, or none can be read.
        let mut forced = class.required().to_vec();
        let mut optional = Vec::new();
        for (letter, &count) in
            ('\0'..).map_while(|letter| Some((letter, uses.get(letter as usize)?)))
        {
            if count as usize == short_words.len() {
                forced.push(letter);
            } else if count > 0 {
                optional.push(letter);
            }
        }
        optional.sort_by_key(|&letter| Reverse(uses[letter as usize]));
        let to_teach = optional.len().min(class.letter_count() - forced.len());

        let mut syllabus = Self {
            forced,
            optional,
            to_teach,
            free_words: 0,
            groups: Vec::new(),
            spellings: Vec::new(),
        };
        syllabus.group_words(&short_words, uses.len());
        syllabus.sort_groups();
        syllabus
    }

    pub fn spelling(&self, group: &Group) -> &[u32] {
        &self.spellings[group.spelling.start as usize..group.spelling.end as usize]
    }

    pub fn rarest(&self, group: &Group) -> u32 {
        self.spellings[group.spelling.end as usize - 1]
    }

    /// The number of words that can be read with these optional letters.
    pub fn readable(&self, taught: &WideSet) -> usize {
        let is_taught = |&item: &u32| taught.contains(item as usize);
        let mut readable = self.free_words;
        for group in &self.groups {
            if self.spelling(group).iter().all(is_taught) {
                readable += group.words as usize;
            }
        }
        readable
    }

    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        let mut letters = self.forced.clone();
        letters.extend(taught.items().map(|item| self.optional[item]));
        Lesson::new(letters, self.readable(taught))
    }

    /// Puts each word into the group of its spelling. All letters are below `code_bound`.
    fn group_words(&mut self, words: &[&str], code_bound: usize) {
        // The item of each optional letter, by its code point.
        let mut item_of = vec![None; code_bound];
        for (item, &letter) in (0..).zip(&self.optional) {
            item_of[letter as usize] = Some(item);
        }

        // The table holds positions in `groups`, so that no spelling is stored twice.
        let mut table = HashTable::with_capacity(words.len());
        let hasher = DefaultHashBuilder::default();
        let mut spelling = Vec::new();
        for word in words {
            let items = word
                .chars()
                .filter_map(|letter| *item_of.get(letter as usize)?);
            sort_distinct(items, &mut spelling);
            if spelling.is_empty() {
                self.free_words += 1;
                continue;
            }
            let spelling_of = |&group: &u32| self.spelling(&self.groups[group as usize]);
            let is_same = |group: &u32| spelling_of(group) == spelling;
            let rehash = |group: &u32| hasher.hash_one(spelling_of(group));
            match table.entry(hasher.hash_one(&spelling[..]), is_same, rehash) {
                Entry::Occupied(group) => self.groups[*group.get() as usize].words += 1,
                Entry::Vacant(place) => {
                    place.insert(self.groups.len() as u32);
                    let spelling = append(&mut self.spellings, &spelling);
                    self.groups.push(Group { spelling, words: 1 });
                }
            }
        }
    }

    /// Moves the spellings too, so that a pass over the groups reads memory in order.
    fn sort_groups(&mut self) {
        let mut groups = std::mem::take(&mut self.groups);
        groups.sort_by_cached_key(|group| self.rarest(group));
        let mut spellings = Vec::with_capacity(self.spellings.len());
        for group in &mut groups {
            group.spelling = append(&mut spellings, self.spelling(group));
        }
        self.groups = groups;
        self.spellings = spellings;
    }
}

/// Adds a spelling to the flat list, and returns where it lies.
fn append(spellings: &mut Vec<u32>, spelling: &[u32]) -> Range<u32> {
    let start = spellings.len() as u32;
    spellings.extend(spelling);
    start..spellings.len() as u32
}

/// The words that are short enough to be read beside the required letters, and how many of them
/// use each other letter, by its code point.
fn count_uses(class: &Instance) -> (Vec<&str>, Vec<u32>) {
    // Counting from `a` puts the commonest alphabet below 64, where sorting is fast.
    const A: u32 = 'a' as u32;
    let required = class.required();
    let room = class.letter_count() - required.len();
    let mut short_words = Vec::new();
    let mut uses = Vec::new();
    let mut offsets = Vec::new();
    for word in class.words() {
        let new_letters = letters_of(word).filter(|letter| required.binary_search(letter).is_err());
        sort_distinct(
            new_letters.map(|letter| u32::from(letter).wrapping_sub(A)),
            &mut offsets,
        );
        if offsets.len() > room {
            continue;
        }
        short_words.push(word);
        for offset in &offsets {
            let code = offset.wrapping_add(A) as usize;
            if code >= uses.len() {
                uses.resize(code + 1, 0);
            }
            uses[code] += 1;
        }
    }
    (short_words, uses)
}

/// Fills `sorted` with the distinct `numbers`. Those below 64 sort themselves in a bit set.
#[inline]
fn sort_distinct(numbers: impl Iterator<Item = u32>, sorted: &mut Vec<u32>) {
    let mut small = 0u64;
    sorted.clear();
    for number in numbers {
        if number < u64::BITS {
            small |= 1 << number;
        } else {
            sorted.push(number);
        }
    }
    let has_large = !sorted.is_empty();
    sorted.extend(small.items().map(|number| number as u32));
    if has_large {
        sorted.sort_unstable();
        sorted.dedup();
    }
}
