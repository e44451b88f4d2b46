//! What two threads gain, beside what the machine gives to two independent processes.

#[allow(dead_code)] // Its `main` is not needed here.
#[path = "../../examples/golomb.rs"]
mod golomb;
#[allow(dead_code)] // Its `main` is not needed here.
#[path = "../../examples/queens.rs"]
mod queens;

use benches::timer::{Contestant, measure};
use benches::words::Words;
use golomb::Golomb;
use queens::Queens;
use search_core::backtrack;
use std::hint::black_box;
use std::process::{Child, Command};

/// Runs one work on one thread, in a process of its own.
const CHILD_FLAG: &str = "--child";

/// A name, and a function of the number of threads.
type Work = (&'static str, fn(usize) -> u64);

const WORKS: [Work; 4] = [
    ("15 queens", queens),
    ("best 13 of 30", letters),
    ("11-mark Golomb ruler", golomb),
    ("95% under one child", lopsided),
];

fn queens(threads: usize) -> u64 {
    let model = Queens(black_box((1 << 15) - 1));
    backtrack::search(&model).threads(threads).count().so_far()
}

fn letters(threads: usize) -> u64 {
    let best = Words::random(30).best_by_engine(30, 13, threads);
    best.map_or(0, u64::from)
}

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

/// Runs the work with this name in `count` processes at once.
fn run_processes(name: &str, count: usize) {
    let program = std::env::current_exe().expect("the benchmark knows its own path");
    let mut command = Command::new(program);
    command.args([CHILD_FLAG, name]);
    let start = |_| command.spawn().expect("the benchmark can start itself");
    let children: Vec<Child> = (0..count).map(start).collect();
    for mut child in children {
        assert!(child.wait().is_ok_and(|status| status.success()));
    }
}

fn compare((name, work): Work) {
    let answer = work(1);
    let contestants: [Contestant<'_, ()>; 4] = [
        ("one thread", &|| assert_eq!(work(1), answer)),
        ("two threads", &|| assert_eq!(work(2), answer)),
        ("one process", &|| run_processes(name, 1)),
        ("two processes", &|| run_processes(name, 2)),
    ];
    let timings = measure(&contestants);

    // Two threads share one work, where two processes do it twice.
    let threads = timings[0].best / timings[1].best;
    let processes = 2.0 * timings[2].best / timings[3].best;
    let share = 100.0 * threads / processes;
    println!("{name}: two threads gain {threads:.2}×, two processes {processes:.2}×: {share:.0}%");
    for ((name, _), timing) in contestants.iter().zip(timings) {
        println!("  {name:<16} {timing}");
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name] = &args[..]
        && flag == CHILD_FLAG
    {
        let (_, work) = WORKS
            .iter()
            .find(|work| work.0 == name)
            .expect("the parent names a work");
        black_box(work(1));
        return;
    }
    for work in WORKS {
        compare(work);
    }
}
