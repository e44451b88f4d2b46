//! No input panics, and both methods agree on whatever is read.

#![no_main]

use problems::teaching::{self, Instance};
use problems::{Method, Options, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(class) = input::read(bytes, Instance::parse)
        && class.words().map(str::len).sum::<usize>() < 16
    {
        let solve = |method: Method| {
            teaching::solve(&class, Options::new().method(method))
                .so_far()
                .map(|lesson| lesson.word_count())
        };
        assert_eq!(solve(Method::Textbook), solve(Method::Tuned));
    }
});
