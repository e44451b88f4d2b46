//! The questions that backtracking answers, for the model of either method.

use super::instance::Name;
use super::solution::{Line, Solution};
use crate::listing::Listing;
use search_core::backtrack::{self, Optimize};
use search_core::shard::{Shard, ShardId};
use search_core::{Outcome, Settings, Stop};
use search_cover::{Problem, State};

/// The cheapest solution that a run has found, and a cost that none goes below.
pub(super) type Cheapest = (Option<Solution>, u64);

/// A backtracking model of a problem.
pub(super) trait Model: Optimize<Score = u64> + Sync + Sized {
    /// What a solution of the model means.
    fn decode(&self, found: &backtrack::Solution<Self::State, Self::Choice>) -> Solution;

    fn count(&self, nodes: u64, threads: usize, settings: &mut Settings<'_>) -> Result<u128, Stop> {
        let search = backtrack::search(self).settings(settings).threads(threads);
        search.node_limit(nodes).count().finished().map(u128::from)
    }

    fn count_shard(
        &self,
        id: ShardId,
        name: String,
        threads: usize,
        settings: &mut Settings<'_>,
    ) -> Shard {
        let search = backtrack::search(self).settings(settings).threads(threads);
        search.shard(id, name).count()
    }

    fn first(&self, threads: usize, settings: &mut Settings<'_>) -> Result<Option<Solution>, Stop> {
        let search = backtrack::search(self).settings(settings).threads(threads);
        Ok(search.first().finished()?.map(|found| self.decode(&found)))
    }

    fn list(
        &self,
        listing: &mut Listing<'_, Solution>,
        settings: &mut Settings<'_>,
    ) -> Result<(), Stop> {
        let solutions = backtrack::search(self).settings(settings).solutions();
        listing.show(solutions, |found| self.decode(&found))
    }

    fn cheapest(
        &self,
        nodes: u64,
        threads: usize,
        settings: &mut Settings<'_>,
    ) -> Outcome<Cheapest> {
        let search = backtrack::search(self).settings(settings).threads(threads);
        search.node_limit(nodes).optimize().run().map(|optimum| {
            let best = optimum.best().map(|best| self.decode(best.solution()));
            (best, optimum.bound().copied().unwrap_or(0))
        })
    }
}

impl Model for Problem<Name, Line> {
    fn decode(&self, found: &backtrack::Solution<State, u32>) -> Solution {
        Solution::new(self.options(found))
    }
}
