//! What every bit set can do, and machine words as bit sets.

use crate::sealed::Sealed;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

/// A set of small numbers, one bit each: `u8` to `u128`, or [`WideSet`](super::WideSet).
///
/// The default value is the empty set. The methods that add items panic on one that is not below
/// [`CAPACITY`](Self::CAPACITY).
///
/// ```
/// use search_core::subset::BitSet;
///
/// let mut set = u64::from_items([1, 4]);
/// set.insert(63);
/// assert!(set.contains(4) && set.is_subset(&u64::full(64)));
/// assert_eq!(set.items().collect::<Vec<_>>(), [1, 4, 63]);
/// ```
pub trait BitSet: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static + Sealed {
    /// Items must be below this number.
    const CAPACITY: usize;

    /// The set of the items `0..universe`.
    fn full(universe: usize) -> Self {
        let mut set = Self::default();
        set.toggle_range(0..universe);
        set
    }

    /// The set of these items.
    fn from_items(items: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::default();
        for item in items {
            set.insert(item);
        }
        set
    }

    /// Whether `item` is in the set.
    fn contains(&self, item: usize) -> bool;

    /// Adds `item`.
    fn insert(&mut self, item: usize);

    /// Takes `item` out, if it is there.
    fn remove(&mut self, item: usize);

    /// The number of items.
    fn len(&self) -> usize;

    /// Whether there are no items.
    fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The lowest item.
    fn first(&self) -> Option<usize> {
        self.items().next()
    }

    /// The items in rising order.
    fn items(&self) -> impl Iterator<Item = usize> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let item = self.next_present(from)?;
            from = item + 1;
            Some(item)
        })
    }

    /// The items in rising order, from an iterator that owns the set: the one to return from
    /// [`choices`](crate::backtrack::Backtrack::choices).
    fn into_items(self) -> impl Iterator<Item = usize> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let item = self.next_present(from)?;
            from = item + 1;
            Some(item)
        })
    }

    /// Each item as a set of its own, in rising order. For a word this is a little faster than
    /// [`into_items`](Self::into_items) followed by a shift.
    fn into_singletons(self) -> impl Iterator<Item = Self> {
        self.into_items().map(|item| Self::from_items([item]))
    }

    /// Whether every item is also in `other`.
    fn is_subset(&self, other: &Self) -> bool;

    /// Whether no item is also in `other`.
    fn is_disjoint(&self, other: &Self) -> bool;

    /// Adds the items of `other`.
    fn union_with(&mut self, other: &Self);

    /// Keeps only the items that are also in `other`.
    fn intersect_with(&mut self, other: &Self);

    /// Takes out the items of `other`.
    fn difference_with(&mut self, other: &Self);

    #[doc(hidden)]
    fn next_present(&self, from: usize) -> Option<usize>;
    /// Moves to the next set of the same size, if `universe` has one: of the lowest run of items,
    /// the top one moves up and the others drop to the bottom.
    #[doc(hidden)]
    fn next_combination(&mut self, universe: usize) -> bool;
    #[doc(hidden)]
    fn toggle_range(&mut self, items: Range<usize>);
    /// Flips the item `offset + i` for each bit `i` of `bits`.
    #[doc(hidden)]
    fn toggle_bits(&mut self, offset: usize, bits: u16);
    /// Counts up by one in the bits of `mask`. Returns false on wrapping round to the empty set.
    #[doc(hidden)]
    fn next_submask(&mut self, mask: &Self) -> bool;
}

#[inline]
pub(crate) fn assert_fits<S: BitSet>(universe: usize) {
    assert!(
        universe <= S::CAPACITY,
        "{universe} items do not fit this set type; use a wider one, such as WideSet"
    );
}

macro_rules! word_as_bit_set {
    ($($word:ty),*) => {$(
        impl Sealed for $word {}

        impl BitSet for $word {
            const CAPACITY: usize = Self::BITS as usize;

            #[inline]
            fn contains(&self, item: usize) -> bool {
                item < Self::CAPACITY && (self >> item) & 1 == 1
            }

            #[inline]
            fn insert(&mut self, item: usize) {
                assert_fits::<Self>(item.saturating_add(1));
                *self |= 1 << item;
            }

            #[inline]
            fn remove(&mut self, item: usize) {
                if item < Self::CAPACITY {
                    *self &= !(1 << item);
                }
            }

            #[inline]
            fn len(&self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn items(&self) -> impl Iterator<Item = usize> {
                self.into_items()
            }

            #[inline]
            fn into_items(mut self) -> impl Iterator<Item = usize> {
                std::iter::from_fn(move || {
                    if self == 0 {
                        return None;
                    }
                    let item = self.trailing_zeros() as usize;
                    // Clear the lowest bit.
                    self &= self - 1;
                    Some(item)
                })
            }

            #[inline]
            fn into_singletons(mut self) -> impl Iterator<Item = Self> {
                std::iter::from_fn(move || {
                    if self == 0 {
                        return None;
                    }
                    let lowest = self & self.wrapping_neg();
                    self ^= lowest;
                    Some(lowest)
                })
            }

            #[inline]
            fn is_subset(&self, other: &Self) -> bool {
                self & !other == 0
            }

            #[inline]
            fn is_disjoint(&self, other: &Self) -> bool {
                self & other == 0
            }

            #[inline]
            fn union_with(&mut self, other: &Self) {
                *self |= other;
            }

            #[inline]
            fn intersect_with(&mut self, other: &Self) {
                *self &= other;
            }

            #[inline]
            fn difference_with(&mut self, other: &Self) {
                *self &= !other;
            }

            #[inline]
            fn next_present(&self, from: usize) -> Option<usize> {
                self.unbounded_shr(from as u32).first().map(|item| from + item)
            }

            #[inline]
            fn next_combination(&mut self, universe: usize) -> bool {
                // Gosper's hack. Adding the lowest item carries through the lowest run. The sum is
                // 0 if the set is empty or its top item has run off the word.
                let lowest = *self & self.wrapping_neg();
                let carried = self.wrapping_add(lowest);
                let dropped = ((*self ^ carried) >> 2).wrapping_shr(self.trailing_zeros());
                *self = carried | dropped;
                let outside = Self::MAX.unbounded_shl(universe as u32);
                carried != 0 && carried & outside == 0
            }

            #[inline]
            fn toggle_range(&mut self, items: Range<usize>) {
                assert_fits::<Self>(items.end);
                let from = |item: usize| Self::MAX.unbounded_shl(item as u32);
                *self ^= from(items.start) ^ from(items.end);
            }

            #[inline]
            fn toggle_bits(&mut self, offset: usize, bits: u16) {
                *self ^= (bits as Self) << offset;
            }

            #[inline]
            fn next_submask(&mut self, mask: &Self) -> bool {
                *self = self.wrapping_sub(*mask) & mask;
                *self != 0
            }
        }
    )*};
}

word_as_bit_set!(u8, u16, u32, u64, u128);
