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

use super::instance::{Instance, letters_of};
use super::lesson::Lesson;
use hashbrown::HashMap;
use itertools::Itertools;
use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::subset::{BitSet, WideSet};
use smallvec::SmallVec;
use std::cmp::Reverse;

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
        let required = class.required();
        let room = class.letter_count() - required.len();

        // A word with more new letters than there is room for can never be read.
        let mut short_words = Vec::new();
        let mut uses = HashMap::new();
        for word in class.words() {
            let mut letters: Vec<_> = letters_of(word).collect();
            letters.retain(|letter| required.binary_search(letter).is_err());
            letters.sort_unstable();
            letters.dedup();
            if letters.len() <= room {
                short_words.push(word);
                for letter in letters {
                    *uses.entry(letter).or_insert(0) += 1;
                }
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
        let needs = short_words.iter().map(|word| Needs::of(word, &numbers));
        let words = needs.sorted_unstable().dedup_with_count().collect();
        Self {
            forced,
            optional,
            to_pick,
            words,
        }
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
        for &letter in word.chars().filter_map(|symbol| numbers.get(&symbol)) {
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
}
