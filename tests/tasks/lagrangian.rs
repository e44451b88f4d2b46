//! Teaching on wide alphabets, where the solver uses its Lagrangian model.

use crate::teaching::pairs;
use itertools::Itertools;
use problems::Options;
use problems::teaching::{self, Instance};
use search_core::Settings;

fn readable(words: &[String], letters: &[char]) -> usize {
    let can_read = |word: &&String| word.chars().all(|letter| letters.contains(&letter));
    words.iter().filter(can_read).count()
}

/// Words over `a` to `p`, and 25 words of two letters of their own, four times each. Those make
/// the alphabet wide, and mislead the simpler bound.
fn wide_list(seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let word = |_| (0..3).map(|_| random.char('a'..='p')).collect();
    let mut words: Vec<String> = (0..150).map(word).collect();
    for (first, second) in ('ሀ'..).tuples().take(25) {
        words.extend(vec![String::from_iter([first, second]); 4]);
    }
    words
}

/// Room that the 16 letters do not take gains four words for every two letters.
fn wide_brute_force(words: &[String], letter_count: u32) -> usize {
    let mask = |word: &String| {
        word.bytes()
            .fold(0, |mask, letter| mask | 1 << (letter - b'a'))
    };
    let masks: Vec<u32> = words
        .iter()
        .filter(|word| word.is_ascii())
        .map(mask)
        .collect();
    let lessons = (0..1u32 << 16).filter(|taught| taught.count_ones() <= letter_count);
    let score = |taught: u32| {
        let spelt = masks.iter().filter(|&word| word & !taught == 0).count();
        spelt + (letter_count - taught.count_ones()) as usize / 2 * 4
    };
    lessons.map(score).max().unwrap()
}

#[test]
fn the_optimum_lies_between_the_lesson_and_the_bound_of_a_stopped_run() {
    for seed in 0..2 {
        let words = wide_list(seed);
        let most = wide_brute_force(&words, 6);
        let class = Instance::new(&words, 6).unwrap();
        for nodes in [1, 2, 5, 20, u64::MAX] {
            let options = Options::new().settings(Settings::new().node_limit(nodes));
            let ((lesson, bound), stop, _) =
                teaching::solve_with_bound(&class, options).into_parts();
            let found = readable(&words, lesson.unwrap().letters());
            assert!(found <= most && most <= bound);
            assert!(stop.is_some() || nodes > 1);
            assert!(stop.is_some() || found == bound);
        }
    }
}

/// Too hard for the brief attempts, so the proof is on threads.
#[test]
fn the_witness_is_the_same_on_any_number_of_threads() {
    let class = Instance::new(pairs(260, 66), 10).unwrap();
    let solve = |threads| teaching::solve(&class, Options::new().threads(threads));
    let alone = solve(1);
    assert!(alone.stats().nodes() > 1100, "{}", alone.stats().nodes());
    assert_eq!(solve(3).finished().unwrap(), alone.finished().unwrap());
}

#[test]
fn with_little_memory_the_other_model_takes_over() {
    let class = Instance::new(wide_list(0), 6).unwrap();
    let solve = |options| {
        let (lesson, stop, stats) = teaching::solve(&class, options).into_parts();
        assert_eq!(stop, None);
        (lesson.unwrap().word_count(), stats.peak_bytes())
    };
    let (most, bytes) = solve(Options::new());
    assert_eq!(solve(Options::new().memory_limit(bytes / 2)).0, most);
}
