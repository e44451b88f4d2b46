//! Uniform samples: by merging, or by drawing ranks in the list of all solutions.

use super::choice::{self, Way};
use super::instance::Instance;
use super::model::Model;
use super::solution::{Line, Solution};
use crate::listing::Listing;
use hashbrown::HashMap;
use search_core::local::Random;
use search_core::{Settings, Stop, backtrack, merge};

/// The most samples that one pass over the solutions picks.
const MOST_IN_A_BATCH: u64 = 1 << 16;

pub(super) struct Sampling<'s, 'v> {
    pub instance: &'s Instance,
    pub wanted: u64,
    pub seed: u64,
    pub listing: Listing<'v, Solution>,
}

impl Sampling<'_, '_> {
    pub fn tuned(&mut self, threads: usize, settings: &mut Settings<'_>) -> Result<(), Stop> {
        let problem = &self.instance.problem;
        let (solutions, way) = choice::count(self.instance, threads, settings)?;
        if way == Way::Merging {
            let merging = problem.merging();
            let search = merge::search(&merging).settings(settings);
            let samples = search.samples(self.wanted, self.seed);
            match self
                .listing
                .show(samples, |found| Solution::new(merging.options(&found)))
            {
                // Sampling needs more memory than counting did.
                Err(Stop::MemoryLimit) if self.listing.shown == 0 => {}
                result => return result,
            }
        }
        self.by_rank(problem, solutions, settings)
    }

    /// Samples a `model` that has this many `solutions`.
    pub fn by_rank(
        &mut self,
        model: &impl Model,
        solutions: u128,
        settings: &mut Settings<'_>,
    ) -> Result<(), Stop> {
        if solutions == 0 {
            return Ok(());
        }
        // Only merging counts so far, and its samples did not fit.
        let solutions = isize::try_from(solutions).map_err(|_| Stop::MemoryLimit)? as usize;
        let batch = self.reserve_batch(settings)?;
        let mut random = Random::new(self.seed);
        while self.listing.shown < self.wanted {
            let draws = batch.min(self.wanted - self.listing.shown);
            let ranks: Vec<_> = (0..draws).map(|_| draw(&mut random, solutions)).collect();
            let picked = pick(model, &ranks, settings)?;
            for rank in ranks {
                settings.check()?;
                self.listing.show_one(picked[&rank].clone())?;
            }
        }
        Ok(())
    }

    /// The size of a batch that leaves half of the memory to the search.
    fn reserve_batch(&self, settings: &mut Settings<'_>) -> Result<u64, Stop> {
        let size = self.instance.size;
        // The three stand for a sample's rank, and its place in the table.
        let bytes_each = (size.places.min(size.options) + 3) * size_of::<Line>();
        let mut batch = self.wanted.clamp(1, MOST_IN_A_BATCH);
        while batch > 0 {
            let bytes = bytes_each.saturating_mul(batch as usize);
            if settings.reserve(bytes.saturating_mul(2)).is_ok() {
                settings.release(bytes);
                return Ok(batch);
            }
            batch /= 2;
        }
        Err(Stop::MemoryLimit)
    }
}

/// A number below `end`. `below` has no bias at all only for a power of two.
fn draw(random: &mut Random, end: usize) -> usize {
    loop {
        let number = random.below(end.next_power_of_two());
        if number < end {
            return number;
        }
    }
}

/// The solutions with these ranks, from one pass.
fn pick(
    model: &impl Model,
    ranks: &[usize],
    settings: &mut Settings<'_>,
) -> Result<HashMap<usize, Solution>, Stop> {
    let mut rising = ranks.to_vec();
    rising.sort_unstable();
    let last = rising.last().copied().unwrap_or(0);
    let mut picked = HashMap::new();
    let solutions = backtrack::search(model).settings(settings).solutions();
    for (rank, found) in (0..=last).zip(solutions) {
        let found = found?;
        if rising.binary_search(&rank).is_ok() {
            picked.insert(rank, model.decode(&found));
        }
    }
    Ok(picked)
}
