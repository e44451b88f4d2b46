use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;

use problems::teaching::textbook::Textbook;
use problems::teaching::{self, Instance, Tuned};
use proptest::prelude::*;
use search_core::Settings;
use search_core::backtrack::Optimize;
use search_core::check::Checker;
use search_core::subset::{BitSet, WideSet};

/// Every letter that the random words and the required letters can have.
const ALPHABET: &str = "abcdefé한xz";

fn can_read(word: &str, letters: &[char]) -> bool {
    word.chars()
        .all(|symbol| symbol == '-' || letters.contains(&symbol))
}

fn readable(words: &[String], letters: &[char]) -> usize {
    words.iter().filter(|word| can_read(word, letters)).count()
}

fn compare_with_brute_force(words: &[String], letter_count: usize, required: &str) {
    let class = Instance::new(words, letter_count)
        .unwrap()
        .require(required);
    let choices = ALPHABET.chars().combinations(letter_count);
    let allowed = choices.filter(|letters| can_read(required, letters));
    let Some(most) = allowed.map(|letters| readable(words, &letters)).max() else {
        assert!(class.is_err(), "more letters are required than allowed");
        return;
    };

    let class = class.unwrap();
    for nodes in [0, 3] {
        for options in both_methods() {
            let options = options.settings(Settings::new().node_limit(nodes));
            let (_, bound) = teaching::solve_with_bound(&class, options).so_far();
            assert!(bound >= most);
        }
    }
    for options in both_methods() {
        let lesson = teaching::solve(&class, options)
            .finished()
            .unwrap()
            .unwrap();
        let letters = lesson.letters();
        assert_eq!(lesson.word_count(), most);
        assert_eq!(lesson.words(&class).count(), most);
        assert_eq!(readable(words, letters), most);
        assert!(letters.len() <= letter_count);
        assert!(can_read(required, letters));
        for (word, lacking) in lesson.near_misses(&class) {
            assert!(!can_read(word, letters));
            assert!(can_read(word, &[letters, &[lacking]].concat()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_methods_agree_with_brute_force(
        stems in prop::collection::vec("[a-fé한-]{1,5}", 0..60),
        prefix in "[ax]{0,2}",
        letter_count in 0..11usize,
        required in "[bz]{0,2}",
    ) {
        let words = stems.iter().map(|stem| format!("{prefix}{stem}")).collect_vec();
        compare_with_brute_force(&words, letter_count, &required);
    }
}

#[test]
fn both_models_pass_the_checker() {
    let words = "a tan ant nap pan span snap sat past pasta taps in pin spin tip trip rat art";
    for letter_count in 0..=8 {
        let class = Instance::new(words.split(' '), letter_count).unwrap();
        let textbook = Checker::new().optimize(&Textbook::new(&class));
        let tuned = Checker::new().incremental(&Tuned::new(&class));
        assert!(textbook.unwrap().is_complete());
        assert!(tuned.unwrap().is_complete());
    }
}

/// Random words of two Chinese characters.
pub fn pairs(count: usize, alphabet_size: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(3);
    let alphabet = ('一'..).take(alphabet_size).collect_vec();
    let mut letter = || alphabet[random.usize(..alphabet_size)];
    (0..count)
        .map(|_| String::from_iter([letter(), letter()]))
        .collect()
}

/// The textbook model keeps the first 64 letters in another way than the rest.
#[test]
fn the_textbook_model_counts_words_with_rare_letters() {
    let words = pairs(2000, 200);
    let model = Textbook::new(&Instance::new(&words, 50).unwrap());
    for first in 0..4 {
        let taught = WideSet::from_items((first..200).step_by(4));
        let lesson = model.lesson(&taught);
        assert_eq!(model.score(&taught), readable(&words, lesson.letters()));
    }
}

/// With a bit for each letter in each word, this would take over 1,000 bytes a word.
#[test]
fn the_textbook_model_takes_memory_in_proportion_to_the_words() {
    let class = Instance::new(pairs(50_000, 20_000), 10).unwrap();
    let memory = allocation_counter::measure(|| drop(Textbook::new(&class)));
    assert!(memory.bytes_max < 200 * 50_000, "{memory:?}");
}

/// Too hard for the first attempt, so it is solved again after swaps, on threads.
#[test]
fn a_wide_alphabet_is_solved_on_the_second_attempt() {
    let class = Instance::new(pairs(700, 70), 4).unwrap();
    let [textbook, tuned] = both_methods().map(|options| teaching::solve(&class, options));
    let visits_of_root = tuned.stats().levels()[0].nodes();
    assert_eq!(visits_of_root, 2);
    assert_eq!(tuned.finished(), textbook.finished());
}
