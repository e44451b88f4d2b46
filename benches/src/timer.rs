//! Times contestants in turns, so that a change in the machine's pace hits them all alike.

use std::fmt::{self, Debug, Display};
use std::hint::black_box;
use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(5);

/// A name, and a function that does the work and returns its answer.
pub type Contestant<'a, T> = (&'a str, &'a dyn Fn() -> T);

/// The times of one contestant, in seconds.
#[derive(Clone, Copy)]
pub struct Timing {
    pub best: f64,
    pub median: f64,
    pub worst: f64,
}

impl Timing {
    fn of(mut seconds: Vec<f64>) -> Self {
        seconds.sort_by(f64::total_cmp);
        Self {
            best: seconds[0],
            median: seconds[seconds.len() / 2],
            worst: seconds[seconds.len() - 1],
        }
    }
}

/// The best time, and the spread above it.
impl Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let milliseconds = self.best * 1e3;
        let median = 100.0 * (self.median / self.best - 1.0);
        let worst = 100.0 * (self.worst / self.best - 1.0);
        write!(
            f,
            "{milliseconds:>9.2} ms (median +{median:.0}%, worst +{worst:.0}%)"
        )
    }
}

/// Times each contestant. All must give the same answer.
pub fn measure<T: PartialEq + Debug>(contestants: &[Contestant<'_, T>]) -> Vec<Timing> {
    let (_, run_first) = contestants[0];
    let expected = run_first();

    let mut seconds = vec![Vec::new(); contestants.len()];
    let started = Instant::now();
    while seconds[0].len() < FEWEST_ROUNDS || started.elapsed() < LEAST_TIME {
        for ((name, run), seconds) in contestants.iter().zip(&mut seconds) {
            let start = Instant::now();
            let answer = black_box(run());
            seconds.push(start.elapsed().as_secs_f64());
            assert!(answer == expected, "{name} gives another answer");
        }
    }
    seconds.into_iter().map(Timing::of).collect()
}

/// Prints each contestant's best time as a ratio to the first one's, then its timing.
pub fn compare<T: PartialEq + Debug>(work: &str, contestants: &[Contestant<'_, T>]) {
    let timings = measure(contestants);
    println!("{work}");
    for ((name, _), timing) in contestants.iter().zip(&timings) {
        let ratio = timing.best / timings[0].best;
        println!("  {name:<28} {ratio:>6.2}× {timing}");
    }
}
