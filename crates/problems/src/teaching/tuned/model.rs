//! A subset model that counts, for each group of words, the letters that it still lacks.
//!
//! The bound: a word can be read only if its rarest letter is taught. So credit each word that is
//! still within reach to its rarest letter. No `room` letters can then gain more than the `room`
//! largest credits.

use super::syllabus::{Group, Syllabus};
use crate::reserved::Reserved;
use crate::teaching::instance::Instance;
use crate::teaching::lesson::Lesson;
use itertools::{Itertools, izip};
use search_core::subset::{Incremental, Optimize, Rest, Subset, WideSet};
use search_core::{Direction, Settings, Stop};
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The tuned model. Its items are the letters that are worth deciding, commonest first.
#[derive(Clone, Debug)]
pub struct Tuned {
    syllabus: Syllabus,
    /// For each letter, where the groups that have it as their rarest begin.
    first_group: Vec<usize>,
    /// For each letter, the groups that need it.
    needed_by: Vec<Vec<u32>>,
    /// The size of each group, in a flat list so that the bound runs on vector instructions.
    words: Vec<u32>,
}

/// The running count (tally) that [`Tuned`] keeps of the letters chosen so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// For each group, how many of its letters are not chosen.
    lacking: Vec<u32>,
    /// For each group, the first of its last `lacking` letters. If that one is still undecided,
    /// the group needs no letter that was skipped.
    needed_from: Vec<u32>,
    /// The words that lack no letter.
    readable: usize,
}

impl Tuned {
    /// The model of `class`.
    pub fn new(class: &Instance) -> Self {
        Self::prepare(class, &mut Settings::new()).expect("no limit is set")
    }

    /// The same, within the limits of `settings`.
    pub(crate) fn prepare(class: &Instance, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let syllabus = Syllabus::new(class, settings)?;
        let groups = &syllabus.groups;
        let letters = syllabus.optional.len();

        // The groups are sorted by their rarest letter, so each letter has one run of them.
        let rarest = |group: &Group| syllabus.rarest(group) as usize;
        let start_of_run = |letter| groups.partition_point(|group| rarest(group) < letter);
        let mut first_group = settings.table(letters + 1)?;
        first_group.extend((0..=letters).map(start_of_run));

        let mut words = settings.table(groups.len())?;
        let mut needed_by = settings.table(letters)?;
        needed_by.resize(letters, Vec::new());
        for (number, group) in (0..).zip(groups) {
            settings.tick(group.spelling.len())?;
            words.push(group.words);
            for &letter in syllabus.spelling(group) {
                let needing = &mut needed_by[letter as usize];
                settings.grow(needing, 1)?;
                needing.push(number);
            }
        }
        Ok(Self {
            syllabus,
            first_group,
            needed_by,
            words,
        })
    }

    /// What one thread holds outside the engine's tables: a tally, and the credits of a bound.
    pub(crate) fn thread_bytes(&self) -> usize {
        let tally = 2 * self.words.len() * size_of::<u32>();
        let credits = self.universe().next_power_of_two() * size_of::<usize>();
        tally + credits
    }

    pub(super) fn syllabus(&self) -> &Syllabus {
        &self.syllabus
    }

    /// The bound before any letter is decided, when every word is within reach.
    pub(super) fn root_bound(&self) -> usize {
        let credit = |run: &[usize]| self.words[run[0]..run[1]].iter().sum::<u32>() as usize;
        let credits = self.first_group.windows(2).map(credit);
        let most_gain: usize = credits.k_largest(self.syllabus.to_teach).sum();
        self.syllabus.free_words + most_gain
    }

    /// The lesson that a set of items stands for.
    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        self.syllabus.lesson(taught)
    }

    /// Notes that `group` lacks this many letters, which is at least one.
    #[inline]
    fn set_lacking(&self, tally: &mut Tally, group: usize, lacking: u32) {
        let end = self.syllabus.groups[group].spelling.end;
        tally.lacking[group] = lacking;
        tally.needed_from[group] = self.syllabus.spellings[(end - lacking) as usize];
    }

    /// The words whose rarest letter is `letter`, and which `rest` can still complete.
    fn credit(&self, letter: usize, tally: &Tally, rest: Rest) -> usize {
        let groups = self.first_group[letter]..self.first_group[letter + 1];
        let words = &self.words[groups.clone()];
        let lacking = &tally.lacking[groups.clone()];
        let needed_from = &tally.needed_from[groups];
        let first_undecided = rest.items().start as u32;
        let room = rest.room() as u32;

        // With `&` and a product in place of branches, this loop compiles to vector instructions.
        let mut credit = 0;
        for (&words, &lacking, &needed_from) in izip!(words, lacking, needed_from) {
            let is_within_reach = (lacking <= room) & (needed_from >= first_undecided);
            credit += words * u32::from(is_within_reach);
        }
        credit as usize
    }
}

impl Subset for Tuned {
    type Set = WideSet;

    fn universe(&self) -> usize {
        self.syllabus.optional.len()
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.syllabus.to_teach..=self.syllabus.to_teach
    }

    fn label(&self, letter: usize) -> String {
        self.syllabus.optional[letter].to_string()
    }

    fn draw_state(&self, taught: &WideSet, _: usize) -> String {
        self.syllabus.draw(taught)
    }
}

impl Optimize for Tuned {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, taught: &WideSet) -> usize {
        self.syllabus.readable(taught)
    }
}

impl Incremental for Tuned {
    type Tally = Tally;

    fn empty(&self) -> Tally {
        let groups = self.syllabus.groups.iter();
        let spellings = groups.map(|group| self.syllabus.spelling(group));
        Tally {
            lacking: spellings.clone().map(|items| items.len() as u32).collect(),
            needed_from: spellings.map(|items| items[0]).collect(),
            readable: self.syllabus.free_words,
        }
    }

    fn add(&self, tally: &mut Tally, letter: usize) {
        for &group in &self.needed_by[letter] {
            let group = group as usize;
            let lacking = tally.lacking[group] - 1;
            if lacking == 0 {
                tally.lacking[group] = 0;
                tally.readable += self.words[group] as usize;
            } else {
                self.set_lacking(tally, group, lacking);
            }
        }
    }

    fn remove(&self, tally: &mut Tally, letter: usize) {
        for &group in &self.needed_by[letter] {
            let group = group as usize;
            if tally.lacking[group] == 0 {
                tally.readable -= self.words[group] as usize;
            }
            self.set_lacking(tally, group, tally.lacking[group] + 1);
        }
    }

    fn tally_score(&self, tally: &Tally) -> usize {
        tally.readable
    }

    fn bound(&self, tally: &Tally, rest: Rest) -> Option<usize> {
        let room = rest.room();
        if room == 0 {
            return Some(tally.readable);
        }
        let credit = |letter| self.credit(letter, tally, rest);
        let mut credits: SmallVec<[usize; 64]> = rest.items().map(credit).collect();
        // Move the `room` largest credits to the front.
        credits.select_nth_unstable_by_key(room - 1, |&credit| Reverse(credit));
        let most_gain: usize = credits[..room].iter().sum();
        Some(tally.readable + most_gain)
    }
}
