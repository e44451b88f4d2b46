//! Subset search as a textbook writes it: take the next item or skip it, recursively.
//!
//! These functions give the same answers as the engines, without limits, threads or an observer.
//! Read them to learn the method, or run them to test a model on small input.
//!
//! ```
//! use search_core::subset::{self, textbook};
//!
//! let apart = subset::from_fn(4, |set: &u32| set & (set << 1) == 0).with_sizes(2..=2);
//! assert_eq!(textbook::solutions(&apart), [0b0101, 0b1001, 0b1010]);
//!
//! let best = textbook::best(&apart.maximize(|&set| set)).unwrap();
//! assert_eq!(*best.solution(), 0b1010);
//! ```

use super::model::{Incremental, Optimize, Subset};
use super::partial::Shape;
use crate::bits::BitSet;
use crate::run::Best;

/// Every solution, in the model's order.
pub fn solutions<M: Subset>(model: &M) -> Vec<M::Set> {
    let mut found = Vec::new();
    enumerate(model, 0, &mut M::Set::default(), &mut found);
    found
}

/// Subset enumeration: decides the items from `item` on, in every way.
fn enumerate<M: Subset>(model: &M, item: usize, set: &mut M::Set, found: &mut Vec<M::Set>) {
    if item == model.universe() {
        if model.sizes().contains(&set.len()) && model.is_solution(set) {
            found.push(set.clone());
        }
        return;
    }
    // Take the item, if there is room.
    if set.len() < *model.sizes().end() {
        set.insert(item);
        enumerate(model, item + 1, set, found);
        set.remove(item);
    }
    // Skip it.
    enumerate(model, item + 1, set, found);
}

/// The best solution, by scoring every one. Of equal ones, the first wins.
pub fn best<M: Optimize>(model: &M) -> Option<Best<M::Set, M::Score>> {
    let mut best = None;
    for set in solutions(model) {
        let score = model.score(&set);
        if model
            .direction()
            .improves(&score, best.as_ref().map(Best::score))
        {
            best = Some(Best::new(set, score));
        }
    }
    best
}

/// The same as [`best`], but it uses the model's tally, and prunes with its bound.
pub fn branch_and_bound<M: Incremental>(model: &M) -> Option<Best<M::Set, M::Score>> {
    let mut search = BranchAndBound {
        model,
        shape: Shape::of(model),
        set: M::Set::default(),
        tally: model.empty(),
        best: None,
    };
    search.decide(0);
    search.best
}

struct BranchAndBound<'m, M: Incremental> {
    model: &'m M,
    shape: Shape,
    set: M::Set,
    tally: M::Tally,
    best: Option<Best<M::Set, M::Score>>,
}

impl<M: Incremental> BranchAndBound<'_, M> {
    /// Decides the items from `item` on, in every way that might beat the best solution.
    fn decide(&mut self, item: usize) {
        if self.is_hopeless(item) {
            return;
        }
        if item == self.shape.universe || self.set.len() == self.shape.most {
            return self.keep_if_best();
        }
        // Take the item, if it fits.
        if self.model.can_add(&self.tally, item) {
            self.set.insert(item);
            self.model.add(&mut self.tally, item);
            self.decide(item + 1);
            self.model.remove(&mut self.tally, item);
            self.set.remove(item);
        }
        // Skip it, if enough items remain.
        if self.shape.can_skip(self.set.len(), item) {
            self.decide(item + 1);
        }
    }

    fn is_hopeless(&self, item: usize) -> bool {
        let rest = self.shape.rest(self.set.len(), item);
        match (self.model.bound(&self.tally, rest), &self.best) {
            (Some(bound), Some(best)) => self.model.direction().rules_out(&bound, best.score()),
            _ => false,
        }
    }

    fn keep_if_best(&mut self) {
        if self.shape.allows(self.set.len()) && self.model.is_solution(&self.set) {
            let score = self.model.tally_score(&self.tally);
            let best_score = self.best.as_ref().map(Best::score);
            if self.model.direction().improves(&score, best_score) {
                self.best = Some(Best::new(self.set.clone(), score));
            }
        }
    }
}
