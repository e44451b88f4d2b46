//! Iterators over sets.
//!
//! Each changes one set in place. `next` returns a copy, which allocates only for a `WideSet` that
//! has outgrown its inline words; `next_ref` lends the set instead and never allocates per item.

use super::bit_set::{BitSet, assert_fits};
use std::iter::FusedIterator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Fresh,
    Running,
    Done,
}

impl Stage {
    /// Whether there is another item. The first needs no `step`.
    #[inline]
    fn advance(&mut self, step: impl FnOnce() -> bool) -> bool {
        let more = *self == Self::Fresh || (*self == Self::Running && step());
        *self = if more { Self::Running } else { Self::Done };
        more
    }
}

/// Every subset of `0..universe`, in the order of binary counting.
///
/// # Panics
///
/// If `universe` does not fit the set type.
///
/// ```
/// let sets: Vec<u32> = search_core::subset::all_subsets(2).collect();
/// assert_eq!(sets, [0b00, 0b01, 0b10, 0b11]);
/// ```
pub fn all_subsets<S: BitSet>(universe: usize) -> Submasks<S> {
    submasks(S::full(universe))
}

/// Every subset of `mask`, in the order of binary counting.
///
/// ```
/// let sets: Vec<u32> = search_core::subset::submasks(0b101).collect();
/// assert_eq!(sets, [0b000, 0b001, 0b100, 0b101]);
/// ```
pub fn submasks<S: BitSet>(mask: S) -> Submasks<S> {
    Submasks {
        set: S::default(),
        mask,
        stage: Stage::Fresh,
    }
}

/// The iterator of [`all_subsets`] and [`submasks`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Submasks<S> {
    set: S,
    mask: S,
    stage: Stage,
}

impl<S: BitSet> Submasks<S> {
    /// Lends the next set, which spares a very wide one from being copied.
    #[inline]
    pub fn next_ref(&mut self) -> Option<&S> {
        self.stage
            .advance(|| self.set.next_submask(&self.mask))
            .then_some(&self.set)
    }
}

/// Every subset of `0..universe` with `size` items, in the order of binary counting.
///
/// # Panics
///
/// If `universe` does not fit the set type.
///
/// ```
/// let sets: Vec<u32> = search_core::subset::combinations(3, 2).collect();
/// assert_eq!(sets, [0b011, 0b101, 0b110]);
/// ```
pub fn combinations<S: BitSet>(universe: usize, size: usize) -> Combinations<S> {
    assert_fits::<S>(universe);
    let stage = if size <= universe {
        Stage::Fresh
    } else {
        Stage::Done
    };
    Combinations {
        set: S::full(size.min(universe)),
        universe,
        stage,
    }
}

/// The iterator of [`combinations`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Combinations<S> {
    set: S,
    universe: usize,
    stage: Stage,
}

impl<S: BitSet> Combinations<S> {
    /// Lends the next set, which spares a very wide one from being copied.
    #[inline]
    pub fn next_ref(&mut self) -> Option<&S> {
        self.stage
            .advance(|| self.set.next_combination(self.universe))
            .then_some(&self.set)
    }
}

/// Every subset of `0..universe`, from the empty one, each differing from the last by one item.
///
/// # Panics
///
/// If `universe` does not fit the set type.
///
/// ```
/// let steps: Vec<(u32, Option<usize>)> = search_core::subset::gray_code(2).collect();
/// assert_eq!(steps, [(0b00, None), (0b01, Some(0)), (0b11, Some(1)), (0b10, Some(0))]);
/// ```
pub fn gray_code<S: BitSet>(universe: usize) -> GrayCode<S> {
    assert_fits::<S>(universe);
    GrayCode {
        set: S::default(),
        universe,
        flipped: None,
        stage: Stage::Fresh,
    }
}

/// The iterator of [`gray_code`]: each set, with the item that just came or went.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct GrayCode<S> {
    set: S,
    universe: usize,
    flipped: Option<usize>,
    stage: Stage,
}

impl<S: BitSet> GrayCode<S> {
    /// Lends the next set, which spares a very wide one from being copied.
    #[inline]
    pub fn next_ref(&mut self) -> Option<(&S, Option<usize>)> {
        // Every other step flips item 0; the rest flip the item above the lowest one present.
        let step = || {
            let item = match self.flipped {
                Some(0) => self.set.first().map_or(self.universe, |lowest| lowest + 1),
                _ => 0,
            };
            if item < self.universe {
                self.set.toggle_bits(item, 1);
                self.flipped = Some(item);
            }
            item < self.universe
        };
        self.stage
            .advance(step)
            .then_some((&self.set, self.flipped))
    }
}

impl<S: BitSet> Iterator for Submasks<S> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        self.next_ref().cloned()
    }
}

impl<S: BitSet> Iterator for Combinations<S> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        self.next_ref().cloned()
    }
}

impl<S: BitSet> Iterator for GrayCode<S> {
    type Item = (S, Option<usize>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_ref().map(|(set, flipped)| (set.clone(), flipped))
    }
}

impl<S: BitSet> FusedIterator for Submasks<S> {}
impl<S: BitSet> FusedIterator for Combinations<S> {}
impl<S: BitSet> FusedIterator for GrayCode<S> {}
