//! A bit set of any width.

use super::bit_set::BitSet;
use crate::sealed::Sealed;
use smallvec::SmallVec;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

/// A [`BitSet`] that grows as needed. It allocates only for items from 256 up.
///
/// ```
/// use search_core::subset::{BitSet, WideSet};
///
/// let mut set: WideSet = [3, 1000].into_iter().collect();
/// set.remove(1000);
/// assert_eq!(set, WideSet::from_items([3]));
/// ```
#[derive(Default)]
pub struct WideSet {
    /// May end in zeros, which mean nothing.
    words: SmallVec<[u64; 4]>,
}

impl WideSet {
    #[inline]
    fn word(&self, at: usize) -> u64 {
        self.words.get(at).copied().unwrap_or(0)
    }

    #[inline]
    fn word_mut(&mut self, at: usize) -> &mut u64 {
        self.widen(at + 1);
        &mut self.words[at]
    }

    #[inline]
    fn widen(&mut self, words: usize) {
        if self.words.len() < words {
            self.words.resize(words, 0);
        }
    }

    /// The words without the zeros at the end.
    fn significant(&self) -> &[u64] {
        match self.words.iter().rposition(|&word| word != 0) {
            Some(last) => &self.words[..=last],
            None => &[],
        }
    }
}

impl Sealed for WideSet {}

impl BitSet for WideSet {
    const CAPACITY: usize = usize::MAX;

    #[inline]
    fn contains(&self, item: usize) -> bool {
        self.word(item / 64).contains(item % 64)
    }

    #[inline]
    fn insert(&mut self, item: usize) {
        self.word_mut(item / 64).insert(item % 64);
    }

    #[inline]
    fn remove(&mut self, item: usize) {
        if let Some(word) = self.words.get_mut(item / 64) {
            word.remove(item % 64);
        }
    }

    #[inline]
    fn len(&self) -> usize {
        self.words.iter().map(BitSet::len).sum()
    }

    #[inline]
    fn is_subset(&self, other: &Self) -> bool {
        self.words
            .iter()
            .enumerate()
            .all(|(at, word)| word.is_subset(&other.word(at)))
    }

    #[inline]
    fn is_disjoint(&self, other: &Self) -> bool {
        self.words
            .iter()
            .zip(&other.words)
            .all(|(ours, theirs)| ours & theirs == 0)
    }

    #[inline]
    fn union_with(&mut self, other: &Self) {
        self.widen(other.words.len());
        for (ours, theirs) in self.words.iter_mut().zip(&other.words) {
            *ours |= theirs;
        }
    }

    #[inline]
    fn intersect_with(&mut self, other: &Self) {
        self.words.truncate(other.words.len());
        for (ours, theirs) in self.words.iter_mut().zip(&other.words) {
            *ours &= theirs;
        }
    }

    #[inline]
    fn difference_with(&mut self, other: &Self) {
        for (ours, theirs) in self.words.iter_mut().zip(&other.words) {
            *ours &= !theirs;
        }
    }

    #[inline]
    fn next_present(&self, from: usize) -> Option<usize> {
        let words = &self.words[..];
        let mut at = from / 64;
        let mut word = words.get(at)? & (u64::MAX << (from % 64));
        while word == 0 {
            at += 1;
            word = *words.get(at)?;
        }
        Some(at * 64 + word.trailing_zeros() as usize)
    }

    fn next_combination(&mut self, universe: usize) -> bool {
        let Some(low) = self.first() else {
            return false;
        };
        let Some(gap) = (low..universe).find(|&item| !self.contains(item)) else {
            return false;
        };
        // The run `low..gap` goes. One of its items fills the gap, and the others go to the bottom.
        self.toggle_range(low..gap + 1);
        self.toggle_range(0..gap - low - 1);
        true
    }

    fn toggle_range(&mut self, items: Range<usize>) {
        for at in items.start / 64..items.end.div_ceil(64) {
            let start = items.start.saturating_sub(at * 64);
            let end = (items.end - at * 64).min(64);
            self.word_mut(at).toggle_range(start..end);
        }
    }

    #[inline]
    fn toggle_bits(&mut self, offset: usize, bits: u16) {
        let shifted = u128::from(bits) << (offset % 64);
        *self.word_mut(offset / 64) ^= shifted as u64;
        if shifted >> 64 != 0 {
            *self.word_mut(offset / 64 + 1) ^= (shifted >> 64) as u64;
        }
    }

    fn next_submask(&mut self, mask: &Self) -> bool {
        // A word that wraps round carries into the next.
        mask.words
            .iter()
            .enumerate()
            .any(|(at, mask)| self.word_mut(at).next_submask(mask))
    }
}

impl Clone for WideSet {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            words: SmallVec::from_slice(&self.words),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.words.clear();
        self.words.extend_from_slice(&source.words);
    }
}

impl PartialEq for WideSet {
    fn eq(&self, other: &Self) -> bool {
        self.significant() == other.significant()
    }
}

impl Eq for WideSet {}

impl Hash for WideSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.significant().hash(hasher);
    }
}

impl fmt::Debug for WideSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.items()).finish()
    }
}

impl FromIterator<usize> for WideSet {
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        Self::from_items(items)
    }
}

impl Extend<usize> for WideSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, items: I) {
        for item in items {
            self.insert(item);
        }
    }
}
