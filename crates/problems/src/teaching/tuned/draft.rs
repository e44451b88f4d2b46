//! A node of the Lagrangian model: its bound, the letters that the bound decides, and the letter to
//! branch on.

use super::credits::{Credits, Status, WORD};
use search_core::subset::{BitSet, WideSet};
use std::cmp::Reverse;

/// The passes of balancing between two looks at the bound.
const PASSES: usize = 2;
/// Balancing goes on while this many more rounds, at the same pace, would prune the node.
const PATIENCE: i64 = 8;
/// The most rounds of balancing for one node. The engine cannot stop a run inside a node.
const MOST_ROUNDS: usize = 40;

/// The state of [`Lagrangian`](super::lagrangian::Lagrangian): a lesson with some letters undecided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    statuses: Vec<Status>,
    /// The letters that are not decided.
    open: Vec<u32>,
    /// How many of them must still be taught.
    room: usize,
    credits: Credits,
}

/// What the loads say when the `room` heaviest open letters are *in*, and the others *out*.
struct Ranking {
    /// The credit earned, and the loads of the letters that are in. No lesson gets more.
    ceiling: i64,
    lightest_in: i64,
    heaviest_out: i64,
}

impl Draft {
    /// The draft in which nothing is decided.
    pub(super) fn new(credits: Credits, room: usize) -> Self {
        let letters = credits.loads.len();
        Self {
            statuses: vec![Status::Open; letters],
            open: (0..letters as u32).collect(),
            room,
            credits,
        }
    }

    /// The most memory that a draft with this many letters takes, beside its credits.
    pub(super) fn bytes_for(letters: usize) -> usize {
        letters * (size_of::<Status>() + size_of::<u32>())
    }

    /// The most memory that the drafts on one path from here take. Each step decides a letter.
    pub(super) fn path_bytes(&self) -> usize {
        /// The root, the best solution, and the copies that are made within a step.
        const SPARE: usize = 5;
        let draft = Self::bytes_for(self.statuses.len()) + self.credits.bytes();
        draft * (self.open.len() + SPARE)
    }

    pub(super) fn is_decided(&self) -> bool {
        self.open.is_empty()
    }

    /// The words that the taught letters spell.
    pub(super) fn readable(&self) -> usize {
        (self.credits.earned / WORD) as usize
    }

    /// No way to finish this draft spells more words.
    pub(super) fn bound(&self) -> usize {
        (self.ranking().ceiling / WORD) as usize
    }

    pub(super) fn taught(&self) -> WideSet {
        let is_taught = |&letter: &usize| self.statuses[letter] == Status::Taught;
        WideSet::from_items((0..self.statuses.len()).filter(is_taught))
    }

    /// The taught letters, and the heaviest open ones that there is room for.
    pub(super) fn letters(&self) -> WideSet {
        let is_taught = |&letter: &usize| self.statuses[letter] == Status::Taught;
        let taught = (0..self.statuses.len()).filter(is_taught);
        let mut open: Vec<usize> = self.open_letters().collect();
        open.sort_by_key(|&letter| Reverse(self.credits.loads[letter]));
        WideSet::from_items(taught.chain(open.into_iter().take(self.room)))
    }

    /// The draft with these open letters decided.
    pub(super) fn with(&self, decisions: &[(usize, Status)]) -> Self {
        let mut statuses = self.statuses.clone();
        let mut room = self.room;
        for &(letter, status) in decisions {
            statuses[letter] = status;
            room -= usize::from(status == Status::Taught);
        }
        let mut open = self.open.clone();
        open.retain(|&letter| statuses[letter as usize] == Status::Open);

        // With room for none of the others, or for all, there is nothing left to choose.
        if room == 0 || room == open.len() {
            let status = if room == 0 {
                Status::Skipped
            } else {
                Status::Taught
            };
            for letter in open.drain(..) {
                statuses[letter as usize] = status;
            }
            room = 0;
        }
        let credits = self.credits.after(&statuses, room);
        Self {
            statuses,
            open,
            room,
            credits,
        }
    }

    /// Lowers the bound, and decides every letter that can go only one way if `target` words are to
    /// be read.
    pub(super) fn tightened(mut self, target: usize) -> Self {
        let needed = target as i64 * WORD;
        let mut previous_ceiling = i64::MAX;
        for _ in 0..MOST_ROUNDS {
            for _ in 0..PASSES {
                self.credits.balance();
            }
            let ranking = self.ranking();
            let slack = ranking.ceiling - needed;
            if slack < 0 {
                break;
            }
            let progress = previous_ceiling - ranking.ceiling;
            previous_ceiling = ranking.ceiling;
            if progress > slack / PATIENCE {
                continue;
            }

            // Balancing has stalled. Deciding letters takes words away, which may revive it.
            let decisions = self.forced_decisions(&ranking, slack);
            if decisions.is_empty() {
                break;
            }
            self = self.with(&decisions);
            previous_ceiling = i64::MAX;
        }
        self
    }

    /// A letter stays in, or out, if changing sides would cost the ceiling more than `slack`. This
    /// is known as reduced-cost fixing.
    fn forced_decisions(&self, ranking: &Ranking, slack: i64) -> Vec<(usize, Status)> {
        let mut decisions = Vec::new();
        for letter in self.open_letters() {
            let load = self.credits.loads[letter];
            if load - ranking.heaviest_out > slack {
                decisions.push((letter, Status::Taught));
            } else if ranking.lightest_in - load > slack {
                decisions.push((letter, Status::Skipped));
            }
        }
        decisions
    }

    /// The letter to branch on. The bound is loose where letters on the border between in and out
    /// share words, so this is the letter that is most tied up in such words.
    pub(super) fn most_contested(&self) -> Option<usize> {
        let border = self.ranking().lightest_in;
        let loads = &self.credits.loads;

        // A letter's doubt is 1 on the border, and a half at a quarter of a word from it.
        let mut doubts = vec![0.0; loads.len()];
        for letter in self.open_letters() {
            let distance = (loads[letter] - border).abs();
            doubts[letter] = WORD as f64 / (WORD + 4 * distance) as f64;
        }

        let mut contests = vec![0.0; loads.len()];
        for group in self.credits.groups() {
            // A word with a letter that is clearly out ties nothing together.
            if group
                .iter()
                .any(|share| loads[share.letter()] < border - WORD / 2)
            {
                continue;
            }
            let credit: i64 = group.iter().map(|share| share.credit()).sum();
            let per_partner = credit as f64 / (group.len() - 1) as f64;
            let group_doubt: f64 = group.iter().map(|share| doubts[share.letter()]).sum();
            for share in group {
                let doubt = doubts[share.letter()];
                contests[share.letter()] += per_partner * doubt * (group_doubt - doubt);
            }
        }
        let priority = |letter: usize| contests[letter] + doubts[letter];
        self.open_letters()
            .max_by(|&a, &b| priority(a).total_cmp(&priority(b)))
    }

    fn open_letters(&self) -> impl Iterator<Item = usize> {
        self.open.iter().map(|&letter| letter as usize)
    }

    fn ranking(&self) -> Ranking {
        let load = |letter: usize| self.credits.loads[letter];
        let mut loads: Vec<i64> = self.open_letters().map(load).collect();
        let mut heaviest_out = 0;
        if self.room < loads.len() {
            // Move the `room` largest loads to the front.
            loads.select_nth_unstable_by_key(self.room, |&load| Reverse(load));
            heaviest_out = loads[self.room];
        }
        let loads_in = &loads[..self.room];
        Ranking {
            ceiling: self.credits.earned + loads_in.iter().sum::<i64>(),
            lightest_in: loads_in.iter().copied().min().unwrap_or(0),
            heaviest_out,
        }
    }
}
