//! No input panics, and both methods agree on whatever is read.

#![no_main]

use problems::fire::{self, Instance};
use problems::{Method, Options, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for maze in input::read(bytes, Instance::parse_cases).unwrap_or_default() {
        let solve = |method: Method| fire::solve(&maze, Options::new().method(method)).finished();
        assert_eq!(solve(Method::Textbook), solve(Method::Tuned));
    }
});
