//! Scoring subsets of letters by the words that they spell.

use benches::timer::compare;
use benches::words::Words;
use itertools::Itertools;
use search_core::subset;
use std::hint::black_box;

/// Gosper's hack, with a shift in place of its division.
fn best_by_hand(words: &Words, letters: usize, size: usize) -> Option<u32> {
    let mut set: u32 = (1 << size) - 1;
    let mut best = 0;
    while set < 1 << letters {
        best = best.max(words.spelt_by(set));
        // Step to the next larger number with as many bits.
        let carried = set + (set & set.wrapping_neg());
        set = carried | (set ^ carried) >> 2 >> set.trailing_zeros();
    }
    Some(best)
}

/// Each letter as one bit.
fn bits(letters: usize) -> impl Iterator<Item = u32> {
    (0..letters).map(|letter| 1 << letter)
}

fn mask(bits: Vec<u32>) -> u32 {
    bits.into_iter().sum()
}

fn main() {
    best_of_one_size();
    all_subsets();
}

fn best_of_one_size() {
    let letters = black_box(26);
    let size = black_box(10);
    let words = Words::random(letters);
    compare(
        "best 10 of 26",
        &[
            ("hand-written", &|| best_by_hand(&words, letters, size)),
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
}

fn all_subsets() {
    let letters = black_box(22);
    let words = Words::random(letters);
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
