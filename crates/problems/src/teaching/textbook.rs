//! The textbook method: try every way to pick the letters, and count the words for each.
//!
//! With L letters to pick K from, it counts C(L, K) times. Its memory is in proportion to the
//! input, however large the alphabet is.
//!
//! ```
//! use problems::teaching::{Instance, textbook::Textbook};
//! use search_core::backtrack;
//!
//! let class = Instance::new(["tea", "eat", "sea", "ten"], 3)?;
//! let model = Textbook::new(&class);
//! let best = backtrack::search(&model).best().finished()?.unwrap();
//! assert_eq!(*best.score(), 2);
//! assert_eq!(model.lesson(best.solution().state()).letters(), ['a', 'e', 't']);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::drawing::draw_lesson;
use super::instance::Instance;
use super::lesson::Lesson;
use super::letters::letters_of;
use crate::reserved::Reserved;
use hashbrown::HashMap;
use search_core::backtrack::{Branch, Optimize};
use search_core::subset::{BitSet, WideSet};
use search_core::{Direction, Settings, Stop};
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The most that a letter takes in two hash maps and two lists, while they grow.
const LETTER_BYTES: usize = 64;
/// The most that an entry takes in a B-tree, whose nodes may be over half empty.
const TREE_ENTRY_BYTES: usize = 5 * size_of::<(Needs, usize)>() / 2;

/// The textbook model. The letters that are worth a choice are numbered from 0, commonest first,
/// and a state is the set of those picked so far.
#[derive(Clone, Debug)]
pub struct Textbook {
    /// The letters that are taught in any case, like the judge's a, c, i, n and t.
    forced: Vec<char>,
    /// The letters to pick from.
    optional: Vec<char>,
    /// How many to pick. Another letter never hurts, so it is exactly this many.
    to_pick: usize,
    /// How many words need each set of optional letters.
    words: Vec<(usize, Needs)>,
}

impl Textbook {
    /// The model of `class`.
    pub fn new(class: &Instance) -> Self {
        Self::prepare(class, &mut Settings::new()).expect("no limit is set")
    }

    /// The same, within the limits of `settings`.
    pub(super) fn prepare(class: &Instance, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let required = class.required();
        let room = class.letter_count() - required.len();

        // A word with more new letters than there is room for can never be read.
        let mut short_words = settings.table(class.words().len())?;
        let mut uses = HashMap::new();
        let mut letters = Vec::new();
        for word in class.words() {
            settings.tick(1 + word.len())?;
            letters.clear();
            settings.grow(&mut letters, word.len())?;
            letters.extend(letters_of(word));
            letters.retain(|letter| required.binary_search(letter).is_err());
            letters.sort_unstable();
            letters.dedup();
            if letters.len() <= room {
                short_words.push(word);
                let known = uses.len();
                for &letter in &letters {
                    *uses.entry(letter).or_insert(0) += 1;
                }
                settings.reserve((uses.len() - known) * LETTER_BYTES)?;
            }
        }

        // A letter that all the other words use must be taught, or none can be read.
        let (mut forced, mut optional): (Vec<char>, Vec<char>) = uses
            .keys()
            .partition(|&letter| uses[letter] == short_words.len());
        forced.extend(required);
        optional.sort_by_key(|letter| (Reverse(uses[letter]), *letter));
        let to_pick = optional.len().min(class.letter_count() - forced.len());

        // Write the words as numbers, and count equal ones together.
        let numbers: HashMap<char, u32> = optional.iter().copied().zip(0..).collect();
        let words = count_needs(&short_words, &numbers, settings)?;
        settings.free(short_words);
        Ok(Self {
            forced,
            optional,
            to_pick,
            words,
        })
    }

    /// What the states on one path of the search hold outside the engine's tables.
    pub(super) fn path_bytes(&self) -> usize {
        (self.to_pick + 1) * self.optional.len().div_ceil(8)
    }

    /// The lesson that a state stands for.
    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        let mut letters = self.forced.clone();
        letters.extend(taught.items().map(|letter| self.optional[letter]));
        Lesson::new(letters, self.score(taught))
    }
}

impl Branch for Textbook {
    type State = WideSet;
    type Choice = usize;

    fn root(&self) -> WideSet {
        WideSet::default()
    }

    fn choices(&self, taught: &WideSet) -> impl Iterator<Item = usize> + use<'_> {
        let still_to_pick = self.to_pick - taught.len();
        if still_to_pick == 0 {
            return 0..0;
        }
        // Pick in rising order, so that each set comes once, and leave enough for the later picks.
        let first = taught.items().last().map_or(0, |latest| latest + 1);
        let last = self.optional.len() - still_to_pick;
        first..last + 1
    }

    fn child(&self, taught: &WideSet, letter: usize) -> WideSet {
        let mut taught = taught.clone();
        taught.insert(letter);
        taught
    }

    fn is_solution(&self, taught: &WideSet) -> bool {
        taught.len() == self.to_pick
    }

    fn label(&self, &letter: &usize) -> String {
        self.optional[letter].to_string()
    }

    fn draw_state(&self, taught: &WideSet, _: &[usize]) -> String {
        let picked = taught.items().map(|letter| self.optional[letter]);
        draw_lesson(&self.forced, picked, self.score(taught))
    }
}

impl Optimize for Textbook {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    /// The number of words that can be read.
    fn score(&self, taught: &WideSet) -> usize {
        let mask = u64::from_items(taught.items().take_while(|&letter| letter < u64::CAPACITY));
        let is_taught = |&letter: &u32| taught.contains(letter as usize);
        let mut readable = 0;
        for (count, needs) in &self.words {
            if needs.common.is_subset(&mask) && needs.rare.iter().all(is_taught) {
                readable += count;
            }
        }
        readable
    }
}

/// How many of `words` need each set of letters. A tree, unlike one long sort, can be stopped.
fn count_needs(
    words: &[&str],
    numbers: &HashMap<char, u32>,
    settings: &mut Settings<'_>,
) -> Result<Vec<(usize, Needs)>, Stop> {
    let mut counts = BTreeMap::new();
    for word in words {
        settings.tick(1 + word.len())?;
        let needs = Needs::of(word, numbers);
        let bytes = TREE_ENTRY_BYTES + needs.heap_bytes();
        let count = counts.entry(needs).or_insert(0);
        if *count == 0 {
            settings.reserve(bytes)?;
        }
        *count += 1;
    }

    // A list is faster to score.
    let mut list = settings.table(counts.len())?;
    for (needs, count) in counts {
        settings.tick(1)?;
        list.push((count, needs));
    }
    settings.release(list.len() * TREE_ENTRY_BYTES);
    Ok(list)
}

/// The optional letters of a word.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Needs {
    /// A bit mask of the letters below 64, which is all of them in most alphabets.
    common: u64,
    /// A list of the others. As a mask, each word would take a bit for every Chinese character.
    rare: SmallVec<[u32; 4]>,
}

impl Needs {
    fn of(word: &str, numbers: &HashMap<char, u32>) -> Self {
        let mut needs = Self::default();
        for &letter in letters_of(word).filter_map(|letter| numbers.get(&letter)) {
            if letter < u64::BITS {
                needs.common.insert(letter as usize);
            } else {
                needs.rare.push(letter);
            }
        }
        needs.rare.sort_unstable();
        needs.rare.dedup();
        needs
    }

    fn heap_bytes(&self) -> usize {
        if self.rare.spilled() {
            self.rare.capacity() * size_of::<u32>()
        } else {
            0
        }
    }
}
