//! The Lagrangian model by itself.

use super::lagrangian::Lagrangian;
use crate::teaching::{Instance, Tuned};
use itertools::Itertools;
use search_core::Settings;
use search_core::backtrack;
use search_core::check::Checker;

fn lagrangian(tuned: &Tuned, target: usize) -> Lagrangian<'_> {
    Lagrangian::prepare(tuned, &mut Settings::new())
        .expect("no limit is set")
        .with_target(target)
}

fn readable(words: &[String], letters: &[char]) -> usize {
    let can_read = |word: &&String| word.chars().all(|letter| letters.contains(&letter));
    words.iter().filter(can_read).count()
}

fn brute_force(words: &[String], letter_count: usize) -> usize {
    let lessons = ('a'..='j').combinations(letter_count);
    lessons
        .map(|letters| readable(words, &letters))
        .max()
        .unwrap()
}

#[test]
fn every_target_agrees_with_brute_force() {
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let letter_count = random.usize(0..=10);
        let mut words = Vec::new();
        for _ in 0..random.usize(0..50) {
            let length = random.usize(1..=4);
            words.push(String::from_iter(
                (0..length).map(|_| random.char('a'..='j')),
            ));
        }
        let most = brute_force(&words, letter_count);
        let tuned = Tuned::new(&Instance::new(&words, letter_count).unwrap());
        for target in [0, most.saturating_sub(1), most, most + 1, usize::MAX] {
            let model = lagrangian(&tuned, target);
            let best = backtrack::search(&model).best().finished().unwrap();
            assert_eq!(best.is_some(), target <= most, "seed {seed}");
            if let Some(best) = best {
                let lesson = model.lesson(best.solution().state());
                assert_eq!(*best.score(), most, "seed {seed}");
                assert_eq!(readable(&words, lesson.letters()), most);
                assert!(lesson.letters().len() <= letter_count);
            }
        }
    }
}

#[test]
fn the_model_passes_the_checker() {
    let words = "a tan ant nap pan span snap sat past pasta taps in pin spin tip trip rat art";
    for letter_count in 0..=8 {
        let tuned = Tuned::new(&Instance::new(words.split(' '), letter_count).unwrap());
        for target in [0, 3, 6, 10] {
            let report = Checker::new().optimize(&lagrangian(&tuned, target));
            assert!(report.unwrap().is_complete());
        }
    }
}
