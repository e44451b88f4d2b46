//! Scoring every subset, as in Teaching: how many of 50 words does a set of letters spell?

use crate::timer::compare;
use itertools::Itertools;
use search_core::subset::{self, BitSet};
use std::hint::black_box;

pub struct Words([u32; 50]);

impl Words {
    /// Words of up to four of `letters` letters.
    pub fn random(letters: usize) -> Self {
        let mut random: fastrand::Rng = fastrand::Rng::with_seed(1);
        black_box(Self(std::array::from_fn(|_| {
            u32::from_items((0..4).map(|_| random.usize(..letters)))
        })))
    }

    #[inline]
    fn spelt_by(&self, letters: u32) -> u32 {
        self.0
            .iter()
            .map(|word| u32::from(word & !letters == 0))
            .sum()
    }

    pub fn best_by_engine(&self, letters: usize, size: usize, threads: usize) -> Option<u32> {
        let model = subset::from_fn(letters, |_: &u32| true)
            .with_sizes(size..=size)
            .maximize(|&set| self.spelt_by(set));
        subset::search(&model)
            .threads(threads)
            .best()
            .so_far()
            .map(|best| *best.score())
    }

    /// Gosper's hack, with a shift in place of its division.
    fn best_by_hand(&self, letters: usize, size: usize) -> Option<u32> {
        let (mut set, mut best): (u32, u32) = ((1 << size) - 1, 0);
        while set < 1 << letters {
            best = best.max(self.spelt_by(set));
            let carried: u32 = set + (set & set.wrapping_neg());
            set = carried | (set ^ carried) >> 2 >> set.trailing_zeros();
        }
        Some(best)
    }
}

fn mask(bits: Vec<u32>) -> u32 {
    bits.into_iter().sum()
}

pub fn run() {
    let (letters, size): (usize, usize) = black_box((26, 10));
    let (words, bits) = (Words::random(letters), |letters: usize| {
        (0..letters).map(|letter| 1u32 << letter)
    });
    compare(
        "best 10 of 26",
        &[
            ("hand-written", &|| words.best_by_hand(letters, size)),
            ("search-core engine", &|| {
                words.best_by_engine(letters, size, 1)
            }),
            ("search-core iterator", &|| {
                subset::combinations(letters, size)
                    .map(|set| words.spelt_by(set))
                    .max()
            }),
            ("itertools", &|| {
                bits(letters)
                    .combinations(size)
                    .map(|set| words.spelt_by(mask(set)))
                    .max()
            }),
        ],
    );

    let letters: usize = black_box(22);
    let words: Words = Words::random(letters);
    let is_good = |set: &u32| words.spelt_by(*set) >= 10;
    compare(
        "all 2^22 subsets",
        &[
            ("hand-written", &|| {
                (0..1 << letters).filter(is_good).count() as u64
            }),
            ("search-core engine", &|| {
                subset::search(&subset::from_fn(letters, is_good))
                    .count()
                    .so_far()
            }),
            ("search-core iterator", &|| {
                subset::all_subsets(letters).filter(is_good).count() as u64
            }),
            ("itertools", &|| {
                bits(letters).powerset().map(mask).filter(is_good).count() as u64
            }),
        ],
    );
}
