//! Tabu search for a good first solution, using only the model's `add` and `remove`.
//!
//! Each round drops the item that is missed least and takes the one that helps most, even if the
//! set gets worse. An item that has just moved must stay put for a few rounds, which is what
//! carries the search out of a local optimum.

use super::partial::Shape;
use super::{BitSet, Incremental};
use crate::Stop;
use crate::run::{Random, Run};
use std::fmt::Debug;

/// The best solution met in `rounds` rounds, and whether they were cut short.
pub(super) fn improve<M: Incremental>(
    model: &M,
    shape: Shape,
    rounds: u64,
    run: &mut Run<'_>,
) -> (Option<M::Set>, Result<(), Stop>) {
    let mut swaps: Swaps<'_, M> = Swaps {
        model,
        shape,
        set: M::Set::default(),
        size: 0,
        tally: model.empty(),
        round: 0,
        frozen_until: vec![0; shape.universe],
        random: Random(0),
        best: None,
    };
    for item in 0..shape.universe {
        if swaps.size < shape.most && model.can_add(&swaps.tally, item) {
            swaps.flip(item);
        }
    }
    swaps.remember();
    let result: Result<(), Stop> = (0..rounds).try_for_each(|_| swaps.play_round(run));
    (swaps.best.map(|(set, _)| set), result)
}

struct Swaps<'m, M: Incremental> {
    model: &'m M,
    shape: Shape,
    set: M::Set,
    size: usize,
    tally: M::Tally,
    round: u64,
    frozen_until: Vec<u64>,
    random: Random,
    best: Option<(M::Set, M::Score)>,
}

impl<M: Incremental> Swaps<'_, M> {
    fn play_round(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        self.round += 1;
        if let Some((item, _)) = self.best_flip(true, run)? {
            self.commit(item);
        }
        let mut is_first: bool = true;
        while self.size < self.shape.most
            && let Some((item, score)) = self.best_flip(false, run)?
        {
            let helps: bool = self
                .model
                .direction()
                .prefers(&score, &self.model.tally_score(&self.tally));
            if !(is_first || helps || self.size < self.shape.fewest) {
                break;
            }
            self.commit(item);
            is_first = false;
        }
        if run.report_is_due() {
            run.report(
                0,
                Some(0.0),
                self.best.as_ref().map(|(_, score)| score as &dyn Debug),
            );
        }
        Ok(())
    }

    /// The chosen, or else the unchosen, item whose flip scores best. Chance breaks ties.
    fn best_flip(
        &mut self,
        chosen: bool,
        run: &mut Run<'_>,
    ) -> Result<Option<(usize, M::Score)>, Stop> {
        let mut winner: Option<(usize, M::Score)> = None;
        let mut ties: usize = 0;
        for item in 0..self.shape.universe {
            if self.set.contains(item) != chosen
                || self.frozen_until[item] >= self.round
                || !(chosen || self.model.can_add(&self.tally, item))
            {
                continue;
            }
            run.tick(1)?;
            self.flip(item);
            let score: M::Score = self.model.tally_score(&self.tally);
            self.flip(item);
            let to_beat: Option<&M::Score> = winner.as_ref().map(|(_, score)| score);
            if self.model.direction().improves(&score, to_beat) {
                (winner, ties) = (Some((item, score)), 1);
            } else if to_beat == Some(&score) {
                ties += 1;
                if self.random.below(ties) == 0 {
                    winner = Some((item, score));
                }
            }
        }
        Ok(winner)
    }

    fn commit(&mut self, item: usize) {
        self.flip(item);
        // A random pause keeps the search from going round in a cycle.
        let fewer_side: usize = self.size.min(self.shape.universe - self.size);
        self.frozen_until[item] = self.round + self.random.below(2 + fewer_side / 4) as u64;
        self.remember();
    }

    fn flip(&mut self, item: usize) {
        if self.set.contains(item) {
            self.model.remove(&mut self.tally, item);
            self.size -= 1;
        } else {
            self.model.add(&mut self.tally, item);
            self.size += 1;
        }
        self.set.toggle_bits(item, 1);
    }

    fn remember(&mut self) {
        let score: M::Score = self.model.tally_score(&self.tally);
        if self.shape.allows(self.size)
            && self
                .model
                .direction()
                .improves(&score, self.best.as_ref().map(|(_, score)| score))
            && self.model.is_solution(&self.set)
        {
            self.best = Some((self.set.clone(), score));
        }
    }
}
