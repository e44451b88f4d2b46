//! A subset model that counts, for each group of words, the letters that it still lacks.
//!
//! The bound: a word can be read only if its rarest letter is taught. So credit each word that is
//! still within reach to its rarest letter. No `room` letters can then gain more than the `room`
//! largest credits.

use super::syllabus::{Group, Syllabus};
use super::{Instance, Lesson};
use itertools::izip;
use search_core::Direction;
use search_core::subset::{Incremental, Optimize, Rest, Subset, WideSet};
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

/// What [`Tuned`] knows about the letters chosen so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// For each group, how many of its letters are not chosen.
    lacking: Vec<u32>,
    /// For each group, the first of its last `lacking` letters. If that one is still undecided,
    /// the group needs no letter that was skipped.
    needed_from: Vec<u32>,
    readable: usize,
}

impl Tuned {
    /// The model of `class`.
    pub fn new(class: &Instance) -> Self {
        let syllabus: Syllabus = Syllabus::new(class);
        let rarest = |group: &Group| syllabus.rarest(group) as usize;
        let letters: usize = syllabus.optional.len();
        let first_group: Vec<usize> = (0..=letters)
            .map(|letter| {
                syllabus
                    .groups
                    .partition_point(|group| rarest(group) < letter)
            })
            .collect();
        let mut needed_by: Vec<Vec<u32>> = vec![Vec::new(); letters];
        for (number, group) in (0..).zip(&syllabus.groups) {
            syllabus
                .spelling(group)
                .iter()
                .for_each(|&letter| needed_by[letter as usize].push(number));
        }
        let words: Vec<u32> = syllabus.groups.iter().map(|group| group.words).collect();
        Self {
            syllabus,
            first_group,
            needed_by,
            words,
        }
    }

    /// The lesson that a set of items stands for.
    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        self.syllabus.lesson(taught)
    }

    #[inline]
    fn set_lacking(&self, tally: &mut Tally, group: usize, lacking: u32) {
        tally.lacking[group] = lacking;
        tally.needed_from[group] =
            self.syllabus.spellings[(self.syllabus.groups[group].spelling.end - lacking) as usize];
    }

    /// The words whose rarest letter is `letter`, and which `rest` can still complete.
    fn credit(&self, letter: usize, tally: &Tally, rest: Rest) -> usize {
        let groups = self.first_group[letter]..self.first_group[letter + 1];
        let (next, room): (u32, u32) = (rest.items().start as u32, rest.room() as u32);
        let tallies = izip!(
            &self.words[groups.clone()],
            &tally.lacking[groups.clone()],
            &tally.needed_from[groups]
        );
        let words = tallies
            .map(|(words, &lacking, &from)| words * u32::from((lacking <= room) & (from >= next)));
        words.sum::<u32>() as usize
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
        let spellings = || {
            self.syllabus
                .groups
                .iter()
                .map(|group| self.syllabus.spelling(group))
        };
        Tally {
            lacking: spellings().map(|spelling| spelling.len() as u32).collect(),
            needed_from: spellings().map(|spelling| spelling[0]).collect(),
            readable: self.syllabus.free_words,
        }
    }

    fn add(&self, tally: &mut Tally, letter: usize) {
        for group in self.needed_by[letter].iter().map(|&group| group as usize) {
            match tally.lacking[group] - 1 {
                0 => {
                    tally.lacking[group] = 0;
                    tally.readable += self.words[group] as usize;
                }
                lacking => self.set_lacking(tally, group, lacking),
            }
        }
    }

    fn remove(&self, tally: &mut Tally, letter: usize) {
        for group in self.needed_by[letter].iter().map(|&group| group as usize) {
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
        let Some(last) = rest.room().checked_sub(1) else {
            return Some(tally.readable);
        };
        let mut credits: SmallVec<[usize; 64]> = rest
            .items()
            .map(|letter| self.credit(letter, tally, rest))
            .collect();
        credits.select_nth_unstable_by_key(last, |&credit| Reverse(credit));
        Some(tally.readable + credits[..=last].iter().sum::<usize>())
    }
}
