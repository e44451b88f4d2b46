//! Prepares a word list for the search: which letters need deciding, and the words as numbers.
//!
//! These are the steps of [`Textbook::new`](crate::teaching::textbook::Textbook::new), on flat
//! arrays. A dictionary takes so few nodes that preparing it is much of the work.

use crate::reserved::Reserved;
use crate::teaching::drawing::draw_lesson;
use crate::teaching::instance::Instance;
use crate::teaching::lesson::Lesson;
use crate::teaching::letters::letters_of;
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use search_core::subset::{BitSet, WideSet};
use search_core::{Settings, Stop};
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
    pub fn new(class: &Instance, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let (short_words, uses) = count_uses(class, settings)?;

        // A letter that every short word uses must be taught, or none can be read.
        let mut forced = class.required().to_vec();
        let mut optional = Vec::new();
        for (letter, &count) in
            ('\0'..).map_while(|letter| Some((letter, uses.get(letter as usize)?)))
        {
            if count as usize == short_words.len() {
                forced.push(letter);
            } else if count > 0 {
                settings.grow(&mut optional, 1)?;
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
        syllabus.group_words(class, &short_words, uses.len(), settings)?;
        settings.free(short_words);
        settings.free(uses);
        syllabus.sort_groups(settings)?;
        Ok(syllabus)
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

    /// The letters and the number of words that they spell, for a trace.
    pub fn draw(&self, taught: &WideSet) -> String {
        let picked = taught.items().map(|letter| self.optional[letter]);
        draw_lesson(&self.forced, picked, self.readable(taught))
    }

    /// Puts each word into the group of its spelling. All letters are below `code_bound`.
    fn group_words(
        &mut self,
        class: &Instance,
        words: &[u32],
        code_bound: usize,
        settings: &mut Settings<'_>,
    ) -> Result<(), Stop> {
        // The item of each optional letter, by its code point.
        let mut item_of = settings.table(code_bound)?;
        item_of.resize(code_bound, None);
        for (item, &letter) in (0..).zip(&self.optional) {
            item_of[letter as usize] = Some(item);
        }

        // The table holds positions in `groups`, so that no spelling is stored twice.
        // It has a power of two of slots, an eighth of them spare, and a byte more for each.
        let table_bytes = (words.len() * 8 / 7).next_power_of_two() * (size_of::<u32>() + 1);
        settings.reserve(table_bytes)?;
        let mut table = HashTable::with_capacity(words.len());
        let hasher = DefaultHashBuilder::default();
        let mut spelling = Vec::new();
        for &position in words {
            let word = class.word(position as usize);
            settings.tick(1 + word.len())?;
            let items = letters_of(word).filter_map(|letter| *item_of.get(letter as usize)?);
            sort_distinct(items, &mut spelling, settings)?;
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
                    settings.grow(&mut self.spellings, spelling.len())?;
                    settings.grow(&mut self.groups, 1)?;
                    let spelling = append(&mut self.spellings, &spelling);
                    self.groups.push(Group { spelling, words: 1 });
                }
            }
        }
        settings.release(table_bytes);
        settings.free(item_of);
        settings.free(spelling);
        Ok(())
    }

    /// A counting sort by the rarest letter.
    fn sort_groups(&mut self, settings: &mut Settings<'_>) -> Result<(), Stop> {
        // Each letter's groups begin after those of all the letters before it.
        let mut next_place = settings.table(self.optional.len() + 1)?;
        next_place.resize(self.optional.len() + 1, 0);
        for group in &self.groups {
            settings.tick(1)?;
            next_place[self.rarest(group) as usize + 1] += 1;
        }
        for letter in 1..next_place.len() {
            next_place[letter] += next_place[letter - 1];
        }

        let mut order = settings.table(self.groups.len())?;
        order.resize(self.groups.len(), 0);
        for (number, group) in (0u32..).zip(&self.groups) {
            settings.tick(1)?;
            let place = &mut next_place[self.rarest(group) as usize];
            order[*place] = number;
            *place += 1;
        }

        // Move the spellings too, so that a pass over the groups reads memory in order.
        let mut groups = settings.table(self.groups.len())?;
        let mut spellings = settings.table(self.spellings.len())?;
        for &number in &order {
            let group = &self.groups[number as usize];
            settings.tick(group.spelling.len())?;
            groups.push(Group {
                spelling: append(&mut spellings, self.spelling(group)),
                words: group.words,
            });
        }
        settings.free(std::mem::replace(&mut self.groups, groups));
        settings.free(std::mem::replace(&mut self.spellings, spellings));
        settings.free(order);
        settings.free(next_place);
        Ok(())
    }
}

/// Adds a spelling to the flat list, and returns where it lies.
fn append(spellings: &mut Vec<u32>, spelling: &[u32]) -> Range<u32> {
    let start = spellings.len() as u32;
    spellings.extend(spelling);
    start..spellings.len() as u32
}

/// The positions of the words that are short enough to be read beside the required letters, and
/// how many of them use each other letter, by its code point.
fn count_uses(class: &Instance, settings: &mut Settings<'_>) -> Result<(Vec<u32>, Vec<u32>), Stop> {
    // Counting from `a` puts the commonest alphabet below 64, where sorting is fast.
    const A: u32 = 'a' as u32;
    let required = class.required();
    let room = class.letter_count() - required.len();
    let mut short_words = settings.table(class.words().len())?;
    let mut uses = Vec::new();
    let mut offsets = Vec::new();
    for (position, word) in (0..).zip(class.words()) {
        settings.tick(1 + word.len())?;
        let new_letters = letters_of(word).filter(|letter| required.binary_search(letter).is_err());
        sort_distinct(
            new_letters.map(|letter| u32::from(letter).wrapping_sub(A)),
            &mut offsets,
            settings,
        )?;
        if offsets.len() > room {
            continue;
        }
        short_words.push(position);
        for offset in &offsets {
            let code = offset.wrapping_add(A) as usize;
            if code >= uses.len() {
                let more = code + 1 - uses.len();
                settings.grow(&mut uses, more)?;
                uses.resize(code + 1, 0);
            }
            uses[code] += 1;
        }
    }
    settings.free(offsets);
    Ok((short_words, uses))
}

/// Fills `sorted` with the distinct `numbers`. Those below 64 sort themselves in a bit set.
#[inline]
fn sort_distinct(
    numbers: impl Iterator<Item = u32>,
    sorted: &mut Vec<u32>,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let mut small = 0u64;
    sorted.clear();
    for number in numbers {
        if number < u64::BITS {
            small |= 1 << number;
        } else {
            settings.grow(sorted, 1)?;
            sorted.push(number);
        }
    }
    let has_large = !sorted.is_empty();
    settings.grow(sorted, u64::BITS as usize)?;
    sorted.extend(small.items().map(|number| number as u32));
    if has_large {
        sorted.sort_unstable();
        sorted.dedup();
    }
    Ok(())
}
