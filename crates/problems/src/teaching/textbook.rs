//! Backtracking over letter masks: try every way to pick the letters, and count the words.

use super::syllabus::{Group, Syllabus};
use super::{Instance, Lesson};
use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::subset::{BitSet, WideSet};

/// The textbook model. A state is the mask of the letters picked so far.
#[derive(Clone, Debug)]
pub(super) struct Textbook {
    syllabus: Syllabus,
    /// The letters that some words need, and how many words need just those.
    masks: Vec<(WideSet, usize)>,
}

impl Textbook {
    /// The model of `class`.
    pub fn new(class: &Instance) -> Self {
        let syllabus: Syllabus = Syllabus::new(class);
        let mask = |group: &Group| {
            syllabus
                .spelling(group)
                .iter()
                .map(|&item| item as usize)
                .collect()
        };
        let masks: Vec<(WideSet, usize)> = syllabus
            .groups
            .iter()
            .map(|group| (mask(group), group.words as usize))
            .collect();
        Self { syllabus, masks }
    }

    /// The lesson that a state stands for.
    pub fn lesson(&self, taught: &WideSet) -> Lesson {
        self.syllabus.lesson(taught)
    }
}

impl Branch for Textbook {
    type State = WideSet;
    type Choice = usize;

    fn root(&self) -> WideSet {
        WideSet::default()
    }

    /// Letters are picked in rising order, so each set comes once, and enough must be left over.
    fn choices(&self, taught: &WideSet) -> impl Iterator<Item = usize> + use<'_> {
        let first: usize = taught.items().last().map_or(0, |last| last + 1);
        match self.syllabus.to_teach - taught.len() {
            0 => 0..0,
            to_pick => first..self.syllabus.optional.len() - to_pick + 1,
        }
    }

    fn child(&self, taught: &WideSet, letter: usize) -> WideSet {
        let mut taught: WideSet = taught.clone();
        taught.insert(letter);
        taught
    }

    fn is_solution(&self, taught: &WideSet) -> bool {
        taught.len() == self.syllabus.to_teach
    }

    fn label(&self, &letter: &usize) -> String {
        self.syllabus.optional[letter].to_string()
    }
}

impl Optimize for Textbook {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, taught: &WideSet) -> usize {
        let readable = self.masks.iter().filter(|(mask, _)| mask.is_subset(taught));
        self.syllabus.free_words + readable.map(|(_, words)| words).sum::<usize>()
    }
}
