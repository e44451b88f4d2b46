//! No word list panics, and the lesson spells as many words as it says.

#![no_main]

use problems::Options;
use problems::input::Encoding;
use problems::teaching::{self, WordReader};
use std::num::NonZeroUsize;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the column and the encoding.
    let mut reader = WordReader::new();
    if let Some(column) = NonZeroUsize::new(bytes.len() % 3) {
        reader = reader.column(column);
    }
    let label = ["utf-8", "utf-8", "latin1", "euc-kr"][bytes.len() % 4];
    let encoding: Encoding = label.parse().expect("the label is known");
    if let Ok((class, _)) = encoding.read(bytes, |text| reader.parse(text, 2)) {
        let lesson = teaching::solve(&class, Options::new())
            .so_far()
            .expect("a finished run has a lesson");
        assert_eq!(lesson.word_count(), lesson.words(&class).count());
    }
});
