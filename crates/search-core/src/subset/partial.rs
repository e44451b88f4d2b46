//! The part of the state that both subset trees share: how far the deciding has come.

use super::bit_set::assert_fits;
use super::{BitSet, Subset};
use std::ops::RangeInclusive;

/// The size of the universe, and the sizes that a solution may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub universe: usize,
    pub fewest: usize,
    pub most: usize,
}

impl Shape {
    pub fn of<M: Subset>(model: &M) -> Self {
        let (universe, sizes): (usize, RangeInclusive<usize>) = (model.universe(), model.sizes());
        assert_fits::<M::Set>(universe);
        Self {
            universe,
            fewest: *sizes.start(),
            most: universe.min(*sizes.end()),
        }
    }

    pub fn allows(self, size: usize) -> bool {
        (self.fewest..=self.most).contains(&size)
    }

    /// The state before any decision. If no size is allowed, it has no children and is no solution.
    pub fn root<S: BitSet>(self) -> Partial<S> {
        let next: usize = if self.fewest <= self.most {
            0
        } else {
            self.universe
        };
        Partial {
            set: S::default(),
            size: 0,
            next,
        }
    }

    /// Whether nothing is left to decide.
    #[inline]
    pub fn is_leaf<S>(self, partial: &Partial<S>) -> bool {
        partial.next == self.universe || partial.size == self.most
    }

    /// Whether the set is final and large enough.
    #[inline]
    pub fn is_complete<S>(self, partial: &Partial<S>) -> bool {
        self.is_leaf(partial) && partial.size >= self.fewest
    }

    /// Whether enough items remain if the next one is left out.
    #[inline]
    pub fn can_skip<S>(self, partial: &Partial<S>) -> bool {
        partial.size + (self.universe - partial.next) > self.fewest
    }
}

/// The chosen items among `0..next`. Public only because a sealed trait mentions it.
#[derive(Clone, Debug, PartialEq)]
pub struct Partial<S> {
    pub(crate) set: S,
    pub(crate) size: usize,
    pub(crate) next: usize,
}
