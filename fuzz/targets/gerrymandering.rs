//! No input panics, and both methods agree on whatever is read.

#![no_main]

use problems::gerrymandering::{self, Instance};
use problems::{Method, Options, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(map) = input::read(bytes, Instance::parse)
        && map.graph().node_count() < 9
    {
        let solve = |method: Method| {
            let options = || Options::new().method(method);
            let plan = gerrymandering::solve(&map, options()).so_far();
            let count = gerrymandering::count(&map, Some(3), options()).finished();
            (plan.map(|plan| plan.difference()), count)
        };
        assert_eq!(solve(Method::Textbook), solve(Method::Tuned));
    }
});
