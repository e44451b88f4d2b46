//! Tabu search for a good first solution, using only the model's `add` and `remove`.
//!
//! Each round drops the item that is missed least and takes the one that helps most, even if the
//! set gets worse. An item that has just moved is *tabu*: it must stay where it is for a few
//! rounds. That is what carries the search out of a local optimum.

use crate::bits::BitSet;
use crate::run::{Random, Run, Search, Stop};
use crate::subset::{Incremental, IncrementalTree, Shape};
use std::fmt::Debug;

/// # Incremental subsets
impl<M: Incremental> Search<'_, IncrementalTree<'_, M>> {
    /// Makes `best` begin with `rounds` of local search, each swapping one item for another.
    ///
    /// A finished run gives the same answer with or without. A run that is stopped has a far better
    /// solution to show. A round adds and removes every item once, and counts as no node. The
    /// model's `tally_score` must work on any set, also one of a size that is not allowed.
    #[doc(alias("tabu search", "local search"))]
    pub fn start_with_swaps(mut self, rounds: u64) -> Self {
        self.problem.swaps = (rounds > 0).then_some((rounds, best_items));
        self
    }
}

fn best_items<M: Incremental>(
    model: &M,
    rounds: u64,
    run: &mut Run<'_>,
) -> (Option<Vec<usize>>, Result<(), Stop>) {
    let mut tabu = TabuSearch::new(model, Shape::of(model));
    let played = tabu.play(rounds, run);
    (tabu.best.map(|(set, _)| set.items().collect()), played)
}

struct TabuSearch<'m, M: Incremental> {
    model: &'m M,
    shape: Shape,
    set: M::Set,
    size: usize,
    tally: M::Tally,
    round: u64,
    /// For each item, the last round in which it may not move.
    tabu_until: Vec<u64>,
    random: Random,
    /// The best solution met so far.
    best: Option<(M::Set, M::Score)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Drop,
    Take,
}

impl<'m, M: Incremental> TabuSearch<'m, M> {
    fn new(model: &'m M, shape: Shape) -> Self {
        Self {
            model,
            shape,
            set: M::Set::default(),
            size: 0,
            tally: model.empty(),
            round: 0,
            tabu_until: Vec::new(),
            random: Random(0),
            best: None,
        }
    }

    fn play(&mut self, rounds: u64, run: &mut Run<'_>) -> Result<(), Stop> {
        self.fill_greedily(run)?;
        run.hold(self.shape.universe.saturating_mul(size_of::<u64>()))?;
        self.tabu_until = vec![0; self.shape.universe];
        for _ in 0..rounds {
            run.tick()?;
            self.play_round(run)?;
        }
        Ok(())
    }

    /// Takes every item that fits, in order.
    fn fill_greedily(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        // A limit that has passed already still allows a beat of this, for a solution to show.
        let first_beat = run.fresh_beat();
        for item in 0..self.shape.universe {
            if self.size < self.shape.most && self.model.can_add(&self.tally, item) {
                self.flip(item);
            }
            if first_beat.has_passed()
                && let Err(stop) = run.tick()
            {
                self.keep_if_best();
                return Err(stop);
            }
        }
        self.keep_if_best();
        Ok(())
    }

    fn play_round(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        self.round += 1;
        if let Some((item, _)) = self.best_move(Move::Drop, run)? {
            self.make_move(item);
        }
        // Take one item in any case, and more while they help or the set is too small.
        let mut is_first = true;
        while self.size < self.shape.most
            && let Some((item, score)) = self.best_move(Move::Take, run)?
        {
            let current = self.model.tally_score(&self.tally);
            let helps = self.model.direction().prefers(&score, &current);
            let is_too_small = self.size < self.shape.fewest;
            if !(is_first || helps || is_too_small) {
                break;
            }
            self.make_move(item);
            is_first = false;
        }
        Ok(())
    }

    /// The item whose move gives the best score, and that score. Chance breaks ties.
    fn best_move(
        &mut self,
        kind: Move,
        run: &mut Run<'_>,
    ) -> Result<Option<(usize, M::Score)>, Stop> {
        let mut winner: Option<(usize, M::Score)> = None;
        let mut ties = 0;
        for item in 0..self.shape.universe {
            run.tick()?;
            if run.report_is_due() {
                let best = self.best.as_ref().map(|(_, score)| score as &dyn Debug);
                run.report(0, Some(0.0), best);
            }
            if !self.is_allowed(kind, item) {
                continue;
            }
            self.flip(item);
            let score = self.model.tally_score(&self.tally);
            self.flip(item);

            let to_beat = winner.as_ref().map(|(_, score)| score);
            if self.model.direction().improves(&score, to_beat) {
                winner = Some((item, score));
                ties = 1;
            } else if to_beat == Some(&score) {
                ties += 1;
                if self.random.below(ties) == 0 {
                    winner = Some((item, score));
                }
            }
        }
        Ok(winner)
    }

    fn is_allowed(&self, kind: Move, item: usize) -> bool {
        if self.tabu_until[item] >= self.round {
            return false;
        }
        match kind {
            Move::Drop => self.set.contains(item),
            Move::Take => !self.set.contains(item) && self.model.can_add(&self.tally, item),
        }
    }

    fn make_move(&mut self, item: usize) {
        self.flip(item);
        // A pause of random length keeps the search from going round in a cycle.
        let smaller_side = self.size.min(self.shape.universe - self.size);
        let pause = self.random.below(2 + smaller_side / 4);
        self.tabu_until[item] = self.round + pause as u64;
        self.keep_if_best();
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

    fn keep_if_best(&mut self) {
        let score = self.model.tally_score(&self.tally);
        let best_score = self.best.as_ref().map(|(_, score)| score);
        let is_better = self.model.direction().improves(&score, best_score);
        if is_better && self.shape.allows(self.size) && self.model.is_solution(&self.set) {
            self.best = Some((self.set.clone(), score));
        }
    }
}
