//! A backtracking model with a tighter bound, for alphabets of hundreds of letters.
//!
//! [`Tuned`] credits each word to its rarest letter. But a word may split its credit among its
//! letters in any way: it is read only if all of them are taught, and then they hold all of it. So
//! for every split, `room` letters gain no more than the `room` largest totals. This is a
//! Lagrangian relaxation, with the shares as its multipliers.
//!
//! Read `credits.rs` for how a good split is found, and `draft.rs` for what a node does with it.

use super::credits::{Credits, Status};
use super::draft::Draft;
use super::model::Tuned;
use super::syllabus::Syllabus;
use crate::teaching::lesson::Lesson;
use search_core::backtrack::{Branch, Optimize};
use search_core::{Direction, Settings, Stop};

/// The passes of balancing at the root. Every other node starts from its parent's split.
const ROOT_PASSES: usize = 60;

/// The Lagrangian model. Its solutions spell at least a *target* number of words, and if any lesson
/// does, the best is among them. A choice is a letter, and whether to teach it.
///
/// A model does not know the engine's best score. The target stands in for it: the higher it is,
/// the more letters a node can decide without branching.
#[derive(Clone, Debug)]
pub(super) struct Lagrangian<'t> {
    syllabus: &'t Syllabus,
    target: usize,
    root: Draft,
}

impl<'t> Lagrangian<'t> {
    /// The model with a target of 0, within the limits of `settings`.
    pub fn prepare(tuned: &'t Tuned, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let syllabus = tuned.syllabus();
        let letters = syllabus.optional.len();
        let shares = syllabus.spellings.len();
        // This root, that of a higher target, and a copy while one is made from the other.
        settings.reserve(3 * (Draft::bytes_for(letters) + Credits::bytes_for(letters, shares)))?;

        let mut credits = Credits::new(letters, shares, syllabus.free_words);
        for (number, group) in (0..).zip(&syllabus.groups) {
            credits.add_group(number, syllabus.spelling(group), group.words);
        }
        for _ in 0..ROOT_PASSES {
            settings.check()?;
            credits.balance();
        }
        Ok(Self {
            syllabus,
            target: 0,
            root: Draft::new(credits, syllabus.to_teach).with(&[]),
        })
    }

    /// The same model with a higher target.
    pub fn with_target(&self, target: usize) -> Self {
        // All targets above the bound are alike, and a huge one would overflow as credit.
        let target = target.min(self.root.bound() + 1);
        Self {
            syllabus: self.syllabus,
            target,
            root: self.root.clone().tightened(target),
        }
    }

    /// The most that one thread holds outside the engine's tables.
    pub fn thread_bytes(&self) -> usize {
        self.root.path_bytes()
    }

    /// The lesson that a state stands for. Room that is left goes to the most promising letters.
    pub fn lesson(&self, draft: &Draft) -> Lesson {
        self.syllabus.lesson(&draft.letters())
    }
}

impl<'t> Branch for Lagrangian<'t> {
    type State = Draft;
    type Choice = (usize, bool);

    fn root(&self) -> Draft {
        self.root.clone()
    }

    fn choices(&self, draft: &Draft) -> impl Iterator<Item = (usize, bool)> + use<'_, 't> {
        let mut letter = None;
        if draft.bound() >= self.target {
            letter = draft.most_contested();
        }
        letter
            .into_iter()
            .flat_map(|letter| [(letter, true), (letter, false)])
    }

    fn child(&self, draft: &Draft, (letter, is_taught): (usize, bool)) -> Draft {
        let status = if is_taught {
            Status::Taught
        } else {
            Status::Skipped
        };
        draft.with(&[(letter, status)]).tightened(self.target)
    }

    fn is_solution(&self, draft: &Draft) -> bool {
        draft.is_decided() && draft.readable() >= self.target
    }

    fn label(&self, &(letter, is_taught): &(usize, bool)) -> String {
        let verb = if is_taught { "take" } else { "skip" };
        format!("{verb} {}", self.syllabus.optional[letter])
    }

    fn draw_state(&self, draft: &Draft, _: &[(usize, bool)]) -> String {
        self.syllabus.draw(&draft.taught())
    }
}

impl Optimize for Lagrangian<'_> {
    type Score = usize;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, draft: &Draft) -> usize {
        draft.readable()
    }

    fn bound(&self, draft: &Draft) -> Option<usize> {
        Some(draft.bound())
    }
}
