//! What two threads gain, beside what the machine gives to two independent processes.

use crate::golomb_example::Golomb;
use crate::queens_example::Queens;
use crate::subsets::Words;
use crate::timer::best_times;
use search_core::backtrack;
use std::hint::black_box;
use std::process::{Child, Command};

/// Runs one work on one thread, in a process of its own.
pub const CHILD_FLAG: &str = "--child";

/// A name, and a function of the number of threads.
type Work = (&'static str, fn(usize) -> u64);

const WORKS: [Work; 4] = [
    ("15 queens", |threads| {
        backtrack::search(&Queens(black_box((1 << 15) - 1)))
            .threads(threads)
            .count()
            .so_far()
    }),
    ("best 13 of 30", |threads| {
        Words::random(30)
            .best_by_engine(30, 13, threads)
            .map_or(0, u64::from)
    }),
    ("11-mark Golomb ruler", golomb),
    ("95% under one child", lopsided),
];

fn golomb(threads: usize) -> u64 {
    let best = backtrack::search(&Golomb::new(11, threads))
        .threads(threads)
        .best()
        .so_far();
    best.map_or(0, |best| u64::from(*best.score()))
}

/// At every node, the first child has 95% of the leaves.
fn lopsided(threads: usize) -> u64 {
    let split = |&leaves: &u64| {
        [leaves * 19 / 20, leaves - leaves * 19 / 20]
            .into_iter()
            .take(if leaves > 1 { 2 } else { 0 })
    };
    let model = backtrack::from_fn(black_box(50_000_000), split, |&leaves| leaves == 1);
    backtrack::search(&model).threads(threads).count().so_far()
}

pub fn run_child(name: &str) {
    WORKS
        .iter()
        .filter(|work| work.0 == name)
        .for_each(|work| _ = black_box(work.1(1)));
}

fn run_processes(name: &str, count: usize) {
    let program = std::env::current_exe().expect("the benchmark knows its own path");
    let start = |_| {
        Command::new(&program)
            .args([CHILD_FLAG, name])
            .spawn()
            .expect("the benchmark can start itself")
    };
    let children: Vec<Child> = (0..count).map(start).collect();
    children
        .into_iter()
        .for_each(|mut child| assert!(child.wait().is_ok_and(|status| status.success())));
}

pub fn run() {
    for (name, work) in WORKS {
        let answer: u64 = work(1);
        let times: Vec<f64> = best_times(&[
            ("one thread", &|| assert_eq!(work(1), answer)),
            ("two threads", &|| assert_eq!(work(2), answer)),
            ("one process", &|| run_processes(name, 1)),
            ("two processes", &|| run_processes(name, 2)),
        ]);
        let (threads, processes): (f64, f64) = (times[0] / times[1], 2.0 * times[2] / times[3]);
        println!(
            "{name}: one thread {:.2} s; two threads gain {threads:.2}×, two processes {processes:.2}×: {:.0}%",
            times[0],
            100.0 * threads / processes
        );
    }
}
