//! No input panics, and both methods agree on whatever is read.

#![no_main]

use problems::cover::{self, Instance};
use problems::{Method, Options, input};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((problem, _)) = input::read(bytes, Instance::parse) else {
        return;
    };
    let answers = |method: Method| {
        let options = || {
            Options::new()
                .method(method)
                .time_limit(Duration::from_millis(50))
        };
        let count = cover::count(&problem, options()).finished().ok()?;
        let (cheapest, _) = cover::cheapest(&problem, options()).finished().ok()?;
        Some((count, cheapest.map(|solution| solution.cost())))
    };
    if let (Some(textbook), Some(tuned)) = (answers(Method::Textbook), answers(Method::Tuned)) {
        assert_eq!(textbook, tuned);
    }
});
