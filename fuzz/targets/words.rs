//! No word list panics, and the lesson spells as many words as it says.

#![no_main]

use problems::teaching::{self, Instance};
use problems::{Options, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(class) = input::read(bytes, |text| Instance::parse_words(text, 2)) {
        let lesson = teaching::solve(&class, Options::new())
            .so_far()
            .expect("a finished run has a lesson");
        assert_eq!(lesson.word_count(), lesson.words(&class).count());
    }
});
