use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::teaching::{self, Instance};
use proptest::prelude::*;

fn readable(words: &[String], letters: &[char]) -> usize {
    words
        .iter()
        .filter(|word| {
            word.chars()
                .all(|letter| letter == '-' || letters.contains(&letter))
        })
        .count()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_methods_agree_with_brute_force(
        stems in prop::collection::vec("[a-fé한-]{1,5}", 0..60), shared in "[ax]{0,2}", letters in 0..11usize, required in "[bz]{0,2}",
    ) {
        let words = stems.iter().map(|stem| format!("{shared}{stem}")).collect_vec();
        let class = Instance::new(&words, letters).unwrap().require(&required);
        let lessons = "abcdefé한xz".chars().combinations(letters).filter(|lesson| required.chars().all(|letter| lesson.contains(&letter)));
        let Some(most) = lessons.map(|lesson| readable(&words, &lesson)).max() else {
            prop_assert!(class.is_err());
            return Ok(());
        };
        let class = class.unwrap();
        for options in both_methods() {
            let lesson = teaching::solve(&class, options).finished().unwrap().unwrap();
            prop_assert_eq!([lesson.word_count(), readable(&words, lesson.letters()), lesson.words(&class).count()], [most; 3]);
            prop_assert!(lesson.letters().len() <= letters && required.chars().all(|letter| lesson.letters().contains(&letter)));
            for (word, letter) in lesson.near_misses(&class) {
                let with = |letters: &[char]| readable(&[word.to_owned()], letters);
                prop_assert_eq!((with(lesson.letters()), with(&[lesson.letters(), &[letter]].concat())), (0, 1));
            }
        }
    }
}

/// Too hard for the first attempt, so it is solved again after swaps, on threads.
#[test]
fn a_wide_alphabet_is_solved_on_the_second_attempt() {
    let mut random = fastrand::Rng::with_seed(3);
    let alphabet = ('가'..).take(70).collect_vec();
    let words = (0..700)
        .map(|_| {
            (0..2)
                .map(|_| alphabet[random.usize(..70)])
                .collect::<String>()
        })
        .collect_vec();
    let class = Instance::new(&words, 4).unwrap();
    let [textbook, tuned] = both_methods().map(|options| teaching::solve(&class, options));
    assert!(
        tuned.stats().levels()[0].nodes() == 2,
        "two runs visit the root"
    );
    assert_eq!(tuned.finished(), textbook.finished());
}
