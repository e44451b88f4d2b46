//! How the unread words split their credit among the letters that they still lack.
//!
//! A letter's *load* is all the credit that it gets. Credit is counted in whole numbers, so no
//! rounding can make a bound invalid.

/// The credit of one word.
pub(super) const WORD: i64 = 1 << 20;

/// What has been decided about a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    Taught,
    Skipped,
}

/// The credit that a group of equally spelt words gives to one of its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Share {
    group: u32,
    letter: u32,
    credit: i64,
}

impl Share {
    pub fn letter(&self) -> usize {
        self.letter as usize
    }

    pub fn credit(&self) -> i64 {
        self.credit
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Credits {
    /// The credit of the words that can be read.
    pub earned: i64,
    /// The load of each letter. It is 0 for one that is decided.
    pub loads: Vec<i64>,
    /// Group by group. A group that lacks a single letter has nothing to split, so it is not
    /// listed, and lives on in that letter's load.
    shares: Vec<Share>,
}

impl Credits {
    /// The credits when `readable` words can be read, with room for this many shares.
    pub fn new(letters: usize, shares: usize, readable: usize) -> Self {
        Self {
            earned: readable as i64 * WORD,
            loads: vec![0; letters],
            shares: Vec::with_capacity(shares),
        }
    }

    /// The memory that [`new`](Self::new) allocates.
    pub fn bytes_for(letters: usize, shares: usize) -> usize {
        letters * size_of::<i64>() + shares * size_of::<Share>()
    }

    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.loads.len(), self.shares.len())
    }

    /// Adds a group of words. At first all its credit goes to its last letter, the rarest.
    pub fn add_group(&mut self, group: u32, spelling: &[u32], words: u32) {
        let rarest = spelling[spelling.len() - 1];
        let total = i64::from(words) * WORD;
        self.loads[rarest as usize] += total;
        if spelling.len() > 1 {
            for &letter in spelling {
                let credit = if letter == rarest { total } else { 0 };
                self.shares.push(Share {
                    group,
                    letter,
                    credit,
                });
            }
        }
    }

    /// The shares of each group that lacks several letters.
    pub fn groups(&self) -> impl Iterator<Item = &[Share]> {
        self.shares.chunk_by(|a, b| a.group == b.group)
    }

    /// Lets every group move credit from its heavier letters to its lighter ones. The more even the
    /// loads are, the less the largest of them add up to.
    pub fn balance(&mut self) {
        let loads = &mut self.loads[..];
        for group in self.shares.chunk_by_mut(|a, b| a.group == b.group) {
            let mut rest = group;
            while let [giver, others @ ..] = rest {
                for taker in others.iter_mut() {
                    // Half of the difference would level the two. Going further (over-relaxation)
                    // levels the whole list in fewer passes.
                    let difference = loads[giver.letter()] - loads[taker.letter()];
                    let wanted = difference - (difference >> 2);
                    // No share may become negative.
                    let amount = wanted.min(giver.credit).max(-taker.credit);
                    giver.credit -= amount;
                    taker.credit += amount;
                    loads[giver.letter()] -= amount;
                    loads[taker.letter()] += amount;
                }
                rest = others;
            }
        }
    }

    /// The credits once the letters have these statuses, and `room` more may be taught.
    pub fn after(&self, statuses: &[Status], room: usize) -> Self {
        let mut next = Self {
            earned: self.earned,
            loads: self.loads.clone(),
            shares: Vec::with_capacity(self.shares.len()),
        };
        for group in self.groups() {
            next.carry_over(group, statuses, room);
        }

        // What a decided letter still holds is from words that lack no other.
        for (load, status) in next.loads.iter_mut().zip(statuses) {
            match status {
                Status::Open => {}
                Status::Taught => next.earned += std::mem::take(load),
                Status::Skipped => *load = 0,
            }
        }
        next
    }

    /// Lists what is left of `group`, and corrects the loads.
    fn carry_over(&mut self, group: &[Share], statuses: &[Status], room: usize) {
        // Keep the shares of the open letters, and take back the others.
        let start = self.shares.len();
        let mut taken_back = 0;
        let mut needs_skipped_letter = false;
        for share in group {
            let status = statuses[share.letter()];
            if status == Status::Open {
                self.shares.push(*share);
            } else {
                self.loads[share.letter()] -= share.credit;
                taken_back += share.credit;
                needs_skipped_letter |= status == Status::Skipped;
            }
        }

        let kept = &mut self.shares[start..];
        if needs_skipped_letter || kept.len() > room {
            // These words can no longer be read, so they give no credit.
            for share in self.shares.drain(start..) {
                self.loads[share.letter()] -= share.credit;
            }
        } else if let Some(last) = kept.last_mut() {
            last.credit += taken_back;
            self.loads[last.letter()] += taken_back;
            if kept.len() == 1 {
                self.shares.pop();
            }
        } else {
            self.earned += taken_back;
        }
    }
}
