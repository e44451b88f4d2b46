//! What both models start from: the letters that need no deciding, and the words as numbers.

use super::instance::letters_of;
use super::{Instance, Lesson};
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use itertools::Itertools;
use search_core::subset::{BitSet, WideSet};
use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::ops::Range;

/// The words that need the same optional letters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// Where its letters lie in [`Syllabus::spellings`].
    pub spelling: Range<u32>,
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
        let (uses, short_words): (Vec<u32>, Vec<&str>) = count_uses(class);
        let used = (0..)
            .zip(&uses)
            .filter(|(_, uses)| **uses > 0)
            .filter_map(|(code, _)| char::from_u32(code));
        let (mut forced, mut optional): (Vec<char>, Vec<char>) =
            used.partition(|&letter| uses[letter as usize] as usize == short_words.len());
        forced.extend(class.required());
        optional.sort_by_key(|&letter| Reverse(uses[letter as usize]));
        let to_teach: usize = optional.len().min(class.letter_count() - forced.len());

        let mut items: Vec<Option<u32>> = vec![None; uses.len()];
        (0..)
            .zip(&optional)
            .for_each(|(item, &letter)| items[letter as usize] = Some(item));
        let mut syllabus: Self = Self {
            forced,
            optional,
            to_teach,
            free_words: 0,
            groups: Vec::new(),
            spellings: Vec::new(),
        };
        syllabus.group(&short_words, &items);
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
        let is_readable = |group: &&Group| {
            self.spelling(group)
                .iter()
                .all(|&item| taught.contains(item as usize))
        };
        self.free_words
            + self
                .groups
                .iter()
                .filter(is_readable)
                .map(|group| group.words as usize)
                .sum::<usize>()
    }

    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        let letters = taught
            .items()
            .map(|item| self.optional[item])
            .chain(self.forced.iter().copied());
        Lesson {
            letters: letters.sorted().collect(),
            word_count: self.readable(taught),
        }
    }

    /// Moves the spellings too, so that a pass over the groups reads them in order.
    fn sort_groups(&mut self) {
        let mut groups: Vec<Group> = std::mem::take(&mut self.groups);
        groups.sort_by_cached_key(|group| self.rarest(group));
        let mut spellings: Vec<u32> = Vec::with_capacity(self.spellings.len());
        for group in &mut groups {
            let start: u32 = spellings.len() as u32;
            spellings.extend(self.spelling(group));
            group.spelling = start..spellings.len() as u32;
        }
        (self.groups, self.spellings) = (groups, spellings);
    }

    fn group(&mut self, words: &[&str], items: &[Option<u32>]) {
        let (mut table, hasher) = (
            HashTable::<u32>::with_capacity(words.len()),
            DefaultHashBuilder::default(),
        );
        let mut spelling: Vec<u32> = Vec::new();
        for word in words {
            sort_distinct(
                word.chars()
                    .filter_map(|letter| *items.get(letter as usize)?),
                &mut spelling,
            );
            if spelling.is_empty() {
                self.free_words += 1;
                continue;
            }
            let spelling_of = |&at: &u32| self.spelling(&self.groups[at as usize]);
            match table.entry(
                hasher.hash_one(&spelling[..]),
                |at| spelling_of(at) == spelling,
                |at| hasher.hash_one(spelling_of(at)),
            ) {
                Entry::Occupied(at) => self.groups[*at.get() as usize].words += 1,
                Entry::Vacant(place) => {
                    place.insert(self.groups.len() as u32);
                    let start: u32 = self.spellings.len() as u32;
                    self.spellings.extend(&spelling);
                    self.groups.push(Group {
                        spelling: start..self.spellings.len() as u32,
                        words: 1,
                    });
                }
            }
        }
    }
}

/// The words that are short enough to be read beside the required letters, and how many of them
/// use each other letter, by its code point.
fn count_uses(class: &Instance) -> (Vec<u32>, Vec<&str>) {
    let (mut uses, mut short_words): (Vec<u32>, Vec<&str>) = (Vec::new(), Vec::new());
    let mut codes: Vec<u32> = Vec::new();
    for word in class.words() {
        let unknown =
            letters_of(word).filter(|letter| class.required().binary_search(letter).is_err());
        // Counting from `a` lets the commonest alphabet take the fast way to be sorted.
        sort_distinct(
            unknown.map(|letter| u32::from(letter).wrapping_sub(u32::from('a'))),
            &mut codes,
        );
        if codes.len() + class.required().len() <= class.letter_count() {
            short_words.push(word);
            for code in codes
                .iter()
                .map(|code| code.wrapping_add(u32::from('a')) as usize)
            {
                uses.resize(uses.len().max(code + 1), 0);
                uses[code] += 1;
            }
        }
    }
    (uses, short_words)
}

/// Fills `sorted` with the distinct `numbers`. Those below 64 sort themselves in a bit set.
#[inline]
fn sort_distinct(numbers: impl Iterator<Item = u32>, sorted: &mut Vec<u32>) {
    let mut small: u64 = 0;
    sorted.clear();
    numbers.for_each(|number| {
        if number < 64 {
            small |= 1 << number
        } else {
            sorted.push(number)
        }
    });
    let has_large: bool = !sorted.is_empty();
    sorted.extend(small.items().map(|number| number as u32));
    if has_large {
        sorted.sort_unstable();
        sorted.dedup();
    }
}
