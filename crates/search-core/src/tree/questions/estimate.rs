//! Knuth's estimate of the size of a tree.

use crate::run::{Outcome, Random, Run, Stop};
use crate::tree::replay::{choice_at, width};
use crate::tree::traits::Tree;

/// The estimated size of a tree. See [`Search::estimate`](crate::Search::estimate).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    probes: u64,
    mean: f64,
    squared_deviations: f64,
}

impl Estimate {
    /// The number of nodes that a `count` would visit.
    pub fn nodes(&self) -> f64 {
        self.mean
    }

    /// The standard error of [`nodes`](Self::nodes); infinite below two probes.
    ///
    /// Distrust it on a lopsided tree, where the probes may all miss the large part.
    pub fn standard_error(&self) -> f64 {
        let probes = self.probes as f64;
        match self.probes {
            0 | 1 => f64::INFINITY,
            _ => (self.squared_deviations / (probes - 1.0) / probes).sqrt(),
        }
    }

    /// The number of probes behind the estimate.
    pub fn probes(&self) -> u64 {
        self.probes
    }

    /// Welford's update, which does not lose small differences between large guesses.
    fn add(&mut self, guess: f64) {
        self.probes += 1;
        let deviation = guess - self.mean;
        self.mean += deviation / self.probes as f64;
        self.squared_deviations += deviation * (guess - self.mean);
    }
}

/// The mean of the guesses of `probes` random descents.
pub(crate) fn estimate<T: Tree>(
    tree: T,
    probes: u64,
    seed: u64,
    mut run: Run<'_>,
) -> Outcome<Estimate> {
    let mut prober = Prober {
        random: Random(seed),
        nodes: 0,
    };
    let mut estimate = Estimate {
        probes: 0,
        mean: 0.0,
        squared_deviations: 0.0,
    };
    for done in 0..probes {
        run.fraction = Some(done as f64 / probes as f64);
        match prober.probe(tree, &mut run) {
            Ok(guess) => estimate.add(guess),
            Err(stop) => return run.finish(estimate, Some(stop)),
        }
    }
    run.finish(estimate, None)
}

struct Prober {
    random: Random,
    nodes: u64,
}

impl Prober {
    /// Descends at random, and guesses that every node on a level has as many children as this one.
    fn probe<T: Tree>(&mut self, tree: T, run: &mut Run<'_>) -> Result<f64, Stop> {
        let mut state = tree.root();
        let mut depth = 0;
        let mut level_size = 1.0;
        let mut total = 0.0;
        loop {
            run.tick_at(self.nodes)?;
            run.nodes_allowed(self.nodes)?;
            self.nodes += 1;
            run.stats.add_layer(depth, 1);
            total += level_size;

            let check = &mut || run.tick_at(self.nodes);
            let width = width(tree, &state, check)?;
            let Some(choice) = choice_at(tree, &state, self.random.below(width), check)? else {
                return Ok(total);
            };
            tree.apply(&mut state, choice);
            depth += 1;
            level_size *= width as f64;
        }
    }
}
