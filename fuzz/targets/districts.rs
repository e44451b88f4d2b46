//! No tolerance or map panics, and both methods agree on a small one. The input is a tolerance, the
//! number of districts, and a map.

#![no_main]

use problems::districts::{self, Tolerance};
use problems::{Method, Options, gerrymandering};

fn compare(text: &str) -> Option<()> {
    let (tolerance, rest) = text.split_once('\n')?;
    let (count, map) = rest.split_once('\n')?;
    let tolerance: Tolerance = tolerance.parse().ok()?;
    assert_eq!(tolerance.to_string().parse().ok(), Some(tolerance));
    let map = gerrymandering::Instance::parse(map).ok()?;
    let task = districts::Instance::new(&map, count.parse().ok()?).ok()?;
    let task = task.with_tolerance(tolerance);
    if map.graph().node_count() <= 7 {
        let [textbook, tuned] = [Method::Textbook, Method::Tuned].map(|method| {
            let options = || Options::new().method(method);
            let (plan, _) = districts::solve(&task, options()).unwrap().so_far();
            let rows = districts::histogram(&task, options()).unwrap().so_far();
            (plan.map(|plan| plan.cut_edges()), rows)
        });
        assert_eq!(textbook, tuned);
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    compare(text);
});
