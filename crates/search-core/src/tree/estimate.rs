//! Knuth's estimate of the size of a tree.

use super::Tree;
use crate::run::{Random, Run};
use crate::{Outcome, Search, Stop};

/// The estimated size of a tree. See [`Search::estimate`].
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
        let probes: f64 = self.probes as f64;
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
        let deviation: f64 = guess - self.mean;
        self.mean += deviation / self.probes as f64;
        self.squared_deviations += deviation * (guess - self.mean);
    }
}

impl<T: Tree> Search<'_, T> {
    /// Estimates the size of the tree from random descents, without searching it.
    ///
    /// Bounds play no part, so `best` may visit far fewer nodes.
    ///
    /// ```
    /// use search_core::backtrack;
    ///
    /// let binary = backtrack::from_fn(
    ///     0,
    ///     |&depth| (depth < 9).then_some([depth + 1; 2]).into_iter().flatten(),
    ///     |_| false,
    /// );
    /// let estimate = backtrack::search(&binary).estimate(100, 1).finished()?;
    /// assert_eq!((estimate.nodes(), estimate.standard_error()), (1023.0, 0.0));
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn estimate(self, probes: u64, seed: u64) -> Outcome<Estimate> {
        let (tree, mut run) = self.start();
        let mut prober: Prober = Prober {
            random: Random(seed),
            nodes: 0,
        };
        let mut estimate: Estimate = Estimate {
            probes: 0,
            mean: 0.0,
            squared_deviations: 0.0,
        };
        let result: Result<(), Stop> = (0..probes).try_for_each(|done| {
            if run.report_is_due() {
                run.report(prober.nodes, Some(done as f64 / probes as f64), None);
            }
            prober
                .probe(tree, &mut run)
                .map(|guess| estimate.add(guess))
        });
        run.finish(estimate, result.err())
    }
}

struct Prober {
    random: Random,
    nodes: u64,
}

impl Prober {
    /// Descends at random, and guesses that every node on a level has as many children as this one.
    fn probe<T: Tree>(&mut self, tree: T, run: &mut Run<'_>) -> Result<f64, Stop> {
        let mut state: T::State = tree.root();
        let (mut depth, mut level_size, mut total): (usize, f64, f64) = (0, 1.0, 0.0);
        loop {
            run.tick(1)?;
            if self.nodes == run.meter.limits.nodes {
                return Err(Stop::NodeLimit);
            }
            self.nodes += 1;
            run.stats.add_layer(depth, 1);
            total += level_size;
            let width: usize = tree.choices(&state).count();
            let Some(choice) = tree.choices(&state).nth(self.random.below(width)) else {
                return Ok(total);
            };
            tree.apply(&mut state, choice);
            (depth, level_size) = (depth + 1, level_size * width as f64);
        }
    }
}
