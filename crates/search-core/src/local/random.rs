//! The random numbers that a model draws.

use crate::run;
use std::fmt;

/// Seeded random numbers. A seed gives the same ones on every machine.
///
/// ```
/// use search_core::local::Random;
///
/// let mut random = Random::new(1);
/// assert!(random.below(6) < 6);
/// assert_eq!(Random::new(2).fraction(), Random::new(2).fraction());
/// ```
pub struct Random(run::Random);

impl Random {
    /// The sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self::for_round(seed, 0)
    }

    /// Mixing twice keeps the rounds of one seed apart from those of the next seed.
    pub(super) fn for_round(seed: u64, round: u64) -> Self {
        let mixed = run::Random(seed).next().wrapping_add(round);
        Self(run::Random(run::Random(mixed).next()))
    }

    /// A number in `0..end`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        self.0.below(end)
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        (self.0.next() >> (64 - BITS)) as f64 / (1u64 << BITS) as f64
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Clone for Random {
    fn clone(&self) -> Self {
        Self(run::Random(self.0.0))
    }
}

impl fmt::Debug for Random {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Random").finish_non_exhaustive()
    }
}
