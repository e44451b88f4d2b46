//! The part of the state that both subset trees share: how far the deciding has come.

use super::model::{Rest, Subset};
use crate::bits::{BitSet, assert_fits};

/// The size of the universe, and the sizes that a solution may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub universe: usize,
    pub fewest: usize,
    pub most: usize,
}

impl Shape {
    pub fn of<M: Subset>(model: &M) -> Self {
        let universe = model.universe();
        assert_fits::<M::Set>(universe);
        let sizes = model.sizes();
        let fewest = *sizes.start();
        let most = universe.min(*sizes.end());
        if fewest > most {
            // No size is allowed, so the root is a leaf and no solution.
            return Self {
                universe,
                fewest,
                most: 0,
            };
        }
        Self {
            universe,
            fewest,
            most,
        }
    }

    pub fn allows(self, size: usize) -> bool {
        (self.fewest..=self.most).contains(&size)
    }

    /// The state before any decision.
    pub fn root<S: BitSet>(self) -> Partial<S> {
        Partial {
            set: S::default(),
            size: 0,
            next: 0,
        }
    }

    /// Whether nothing is left to decide.
    #[inline]
    pub fn is_leaf<S>(self, partial: &Partial<S>) -> bool {
        partial.next == self.universe || partial.size == self.most
    }

    /// How many items are decided. A full set leaves out all the rest.
    pub fn decided<S>(self, partial: &Partial<S>) -> usize {
        if self.is_leaf(partial) {
            self.universe
        } else {
            partial.next
        }
    }

    /// Whether the set is final and large enough.
    #[inline]
    pub fn is_complete<S>(self, partial: &Partial<S>) -> bool {
        self.is_leaf(partial) && partial.size >= self.fewest
    }

    /// Whether enough items remain if `item` is left out when `size` have been taken.
    #[inline]
    pub fn can_skip(self, size: usize, item: usize) -> bool {
        size + (self.universe - item) > self.fewest
    }

    /// What is undecided when `size` of the items before `next` have been taken.
    #[inline]
    pub fn rest(self, size: usize, next: usize) -> Rest {
        let room = (self.most - size).min(self.universe - next);
        Rest {
            next,
            universe: self.universe,
            room,
        }
    }
}

/// The chosen items among `0..next`. Public only because a sealed trait mentions it.
#[derive(Clone, Debug, PartialEq)]
pub struct Partial<S> {
    pub(crate) set: S,
    pub(crate) size: usize,
    pub(crate) next: usize,
}
