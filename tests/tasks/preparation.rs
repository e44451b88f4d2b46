//! The limits also hold for what Teaching and Fire! do before they search.

use problems::{Method, Options, fire, teaching};
use search_core::bfs::{Cell, Grid};
use search_core::{Outcome, Settings, Stop};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const METHODS: [Method; 2] = [Method::Textbook, Method::Tuned];

/// 30,000 different words of two Chinese characters.
fn chinese() -> teaching::Instance {
    let letter = |number: u32| char::from_u32(0x4e00 + number).unwrap();
    let word = |number: u32| String::from_iter([letter(number % 1999), letter(number % 2003)]);
    teaching::Instance::new((0..30_000).map(word), 10).unwrap()
}

/// Lets a solver prepare in full, and cancels its search at the first report of progress.
fn brief_search(flag: &AtomicBool) -> Settings<'_> {
    let cancel = Settings::new().cancel_on(flag);
    cancel.on_progress(|_| flag.store(true, Ordering::Relaxed))
}

/// Compares what the allocator saw with the limit and with `peak_bytes`, from too little memory up
/// to plenty.
fn assert_counts_its_memory<T>(solve: impl Fn(Options<'_>) -> Outcome<T>) {
    const SLACK: usize = 32 << 10;
    for method in METHODS {
        let mut stops = Vec::new();
        for limit in [1 << 12, 1 << 18, 1 << 20, 1 << 26] {
            let flag = AtomicBool::new(false);
            let settings = brief_search(&flag).memory_limit(limit);
            let mut peak = 0;
            let allocated = allocation_counter::measure(|| {
                let outcome = solve(Options::new().method(method).settings(settings));
                peak = outcome.stats().peak_bytes();
                stops.push(outcome.stop());
            });
            let allocated = allocated.bytes_max as usize;
            assert!(peak <= limit);
            // The counter sees a table that doubles as the old and the new one together.
            assert!(
                allocated <= peak + peak / 2 + SLACK,
                "{method:?} counted {peak} of {allocated} bytes"
            );
        }
        assert_eq!(stops[0], Some(Stop::MemoryLimit));
        assert_ne!(stops[3], Some(Stop::MemoryLimit));
    }
}

#[test]
fn teaching_counts_its_tables() {
    let class = chinese();
    assert_counts_its_memory(|options| teaching::solve(&class, options));
}

#[test]
fn fire_counts_its_tables() {
    let person = Cell::new(300, 300);
    let floor = Grid::from_fn(600, 600, |_| true);
    let fires = Grid::from_fn(600, 600, |cell| cell != person);
    let maze = fire::Instance::new(floor, fires, person).unwrap();
    assert_counts_its_memory(|options| fire::route(&maze, options));
}

#[test]
fn teaching_stops_before_its_tables_are_built() {
    let class = chinese();
    let cancelled = AtomicBool::new(true);
    for method in METHODS {
        let flag = AtomicBool::new(false);
        let solve =
            |settings| teaching::solve(&class, Options::new().method(method).settings(settings));
        let prepared = solve(brief_search(&flag)).stats().peak_bytes();
        for (settings, stop) in [
            (Settings::new().cancel_on(&cancelled), Stop::Cancelled),
            (Settings::new().time_limit(Duration::ZERO), Stop::TimeLimit),
        ] {
            let outcome = solve(settings);
            assert_eq!(outcome.stop(), Some(stop));
            assert!(outcome.stats().peak_bytes() < prepared / 3);
        }
    }
}
