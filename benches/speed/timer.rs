//! Times contestants in turns, so that a change in the machine's pace hits them all alike.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(5);

pub type Contestant<'a, T> = (&'a str, &'a dyn Fn() -> T);

/// The best time of each contestant, in seconds. All must give the same answer.
pub fn best_times<T: PartialEq + Debug>(contestants: &[Contestant<'_, T>]) -> Vec<f64> {
    let expected: T = contestants[0].1();
    let (mut best, mut rounds, started) =
        (vec![f64::INFINITY; contestants.len()], 0, Instant::now());
    while rounds < FEWEST_ROUNDS || started.elapsed() < LEAST_TIME {
        for ((name, run), best) in contestants.iter().zip(&mut best) {
            let start: Instant = Instant::now();
            let answer: T = black_box(run());
            *best = best.min(start.elapsed().as_secs_f64());
            assert!(answer == expected, "{name} gives another answer");
        }
        rounds += 1;
    }
    best
}

/// Prints each contestant's time, and its ratio to the first one's.
pub fn compare<T: PartialEq + Debug>(work: &str, contestants: &[Contestant<'_, T>]) {
    let times: Vec<f64> = best_times(contestants);
    println!("{work}");
    for ((name, _), time) in contestants.iter().zip(&times) {
        println!(
            "  {name:<28} {:>9.2} ms {:>6.2}×",
            time * 1e3,
            time / times[0]
        );
    }
}
