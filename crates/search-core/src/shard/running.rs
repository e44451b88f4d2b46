//! Runs one shard.

use super::plan::Plan;
use super::saved::{Asked, FORMAT};
use super::{Shard, ShardId};
use crate::tree::{Count, Findings, First, Improve, Question, Threads, ask};
use crate::{Outcome, ScoredTree, Search, Tree};

/// # Shards
impl<'a, T: Tree> Search<'a, T> {
    /// Narrows the search to one [shard](crate::shard). Set limits and threads first.
    ///
    /// `instance` is any text that tells this problem from your others, such as its parameters or
    /// a digest of its input. Shards merge only if theirs are equal.
    pub fn shard(self, id: ShardId, instance: impl Into<String>) -> ShardSearch<'a, T> {
        ShardSearch {
            search: self,
            id,
            instance: instance.into(),
        }
    }
}

/// One shard of a search, ready to be asked a question.
#[derive(Debug)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct ShardSearch<'a, T> {
    search: Search<'a, T>,
    id: ShardId,
    instance: String,
}

impl<T: Tree> ShardSearch<'_, T> {
    /// Counts the shard's solutions, for [`merge_count`](super::merge_count).
    pub fn count(self) -> Shard {
        self.ask::<Count>(Asked::Count)
    }

    /// Finds the shard's first solution, for [`merge_first`](super::merge_first).
    pub fn first(self) -> Shard {
        self.ask::<First>(Asked::First)
    }

    /// Finds the shard's best solution, for [`merge_best`](super::merge_best).
    ///
    /// Shards cannot share their bounds, so together they prune less than one run does.
    pub fn best(self) -> Shard
    where
        T: ScoredTree,
    {
        self.ask::<Improve<T::Score>>(Asked::Best)
    }

    fn ask<Q: Question<T>>(self, question: Asked) -> Shard {
        let Self {
            mut search,
            id,
            instance,
        } = self;
        let threads: Option<Threads<T>> = search.helpers.take();
        let (tree, mut run) = search.start();
        let (fingerprint, outcome): (String, Outcome<Findings>) =
            match Plan::new(tree, id.count, &mut run) {
                Ok(plan) => (
                    plan.fingerprint(),
                    ask::<T, Q>(tree, plan.share(id), threads, run),
                ),
                Err(stop) => (String::new(), run.conclude(Err(stop))),
            };
        let (Findings { count, path, .. }, stop, stats) = outcome.into_parts();
        Shard {
            format: FORMAT,
            instance,
            fingerprint,
            id,
            question,
            count,
            path,
            nodes: stats.nodes(),
            stop,
        }
    }
}
