//! Scoring every subset, as in Teaching: how many of 50 words does a set of letters spell?

use search_core::subset::{self, BitSet};
use std::hint::black_box;

/// Each word is the set of its letters.
pub struct Words([u32; 50]);

impl Words {
    /// Words of up to four of `letters` letters.
    pub fn random(letters: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let word = |_| u32::from_items((0..4).map(|_| random.usize(..letters)));
        black_box(Self(std::array::from_fn(word)))
    }

    /// How many words use no other letters than these.
    #[inline]
    pub fn spelt_by(&self, letters: u32) -> u32 {
        self.0
            .iter()
            .map(|word| u32::from(word & !letters == 0))
            .sum()
    }

    /// The most words that `size` of the letters spell.
    #[inline]
    pub fn best_by_engine(&self, letters: usize, size: usize, threads: usize) -> Option<u32> {
        let model = subset::from_fn(letters, |_: &u32| true)
            .with_sizes(size..=size)
            .maximize(|&set| self.spelt_by(set));
        let best = subset::search(&model).threads(threads).best().so_far()?;
        Some(*best.score())
    }
}
