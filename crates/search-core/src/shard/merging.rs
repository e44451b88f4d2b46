//! Checks that shards make up one whole search, and merges their answers.

use super::plan::Plan;
use super::saved::{Asked, FORMAT};
use super::{Shard, ShardId};
use crate::tree::replay;
use crate::{Best, ScoredTree, Search, Stop, Tree};
use std::collections::BTreeSet;
use std::fmt;

/// Why shards cannot be merged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShardError {
    /// There are no shards.
    Empty,
    /// This shard is not among them.
    Missing(ShardId),
    /// This shard is among them twice.
    Repeated(ShardId),
    /// This shard did not finish.
    Stopped(ShardId, Stop),
    /// This shard belongs to another instance than the first one given, or than the model.
    OtherInstance(ShardId),
    /// This shard comes from a split into another number of shards than the first one given.
    OtherSplit(ShardId),
    /// This shard answers another question.
    OtherQuestion(ShardId),
    /// This shard was saved in a format that this version does not know.
    UnknownFormat(ShardId),
    /// The merge itself was stopped, by a limit or by a count that does not fit.
    Unfinished(Stop),
}

impl fmt::Display for ShardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "there are no shards to merge"),
            Self::Missing(id) => write!(f, "shard {id} is missing"),
            Self::Repeated(id) => write!(f, "shard {id} is repeated"),
            Self::Stopped(id, stop) => write!(f, "shard {id} was {stop}; run it again"),
            Self::OtherInstance(id) => write!(f, "shard {id} is from another instance"),
            Self::OtherSplit(id) => {
                write!(
                    f,
                    "shard {id} is from a split into another number of shards"
                )
            }
            Self::OtherQuestion(id) => write!(f, "shard {id} answers another question"),
            Self::UnknownFormat(id) => write!(f, "shard {id} has an unknown format version"),
            Self::Unfinished(stop) => write!(f, "the merge was {stop}"),
        }
    }
}

impl std::error::Error for ShardError {}

/// Adds up the counts of all shards, given in any order. The [module](super) has an example.
///
/// # Errors
///
/// Unless the shards are exactly those of one finished count.
pub fn merge_count(shards: &[Shard]) -> Result<u64, ShardError> {
    check_whole(shards, Asked::Count)?;
    let total: Option<u64> = shards
        .iter()
        .try_fold(0, |sum: u64, shard| sum.checked_add(shard.count));
    total.ok_or(ShardError::Unfinished(Stop::Overflow))
}

/// The solution that `search.first()` would find, from the shards of that search.
///
/// # Errors
///
/// Unless the shards are exactly those of one finished search of this model for its first solution.
///
/// ```
/// use search_core::shard::{self, Shard, ShardId};
/// use search_core::subset;
///
/// let model = subset::from_fn(10, |set: &u32| set % 100 == 42);
/// let shards: Vec<Shard> =
///     ShardId::all(4).map(|id| subset::search(&model).shard(id, "42").first()).collect();
/// let first = shard::merge_first(subset::search(&model), &shards)?;
/// assert_eq!(first, subset::search(&model).first().finished()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge_first<T: Tree>(
    search: Search<'_, T>,
    shards: &[Shard],
) -> Result<Option<T::Solution>, ShardError> {
    let tree: T = search.problem;
    let found: Vec<Found<T>> = solutions(search, shards, Asked::First)?;
    Ok(found
        .first()
        .map(|(state, choices)| tree.solution(state, choices)))
}

type BestOf<T> = Best<<T as Tree>::Solution, <T as ScoredTree>::Score>;

/// The solution that `search.best()` would find, from the shards of that search.
///
/// # Errors
///
/// Unless the shards are exactly those of one finished search of this model for its best solution.
///
/// ```
/// use search_core::shard::{self, Shard, ShardId};
/// use search_core::subset;
///
/// let model = subset::from_fn(10, |_: &u32| true).maximize(|set| set % 100);
/// let shards: Vec<Shard> =
///     ShardId::all(4).map(|id| subset::search(&model).shard(id, "99").best()).collect();
/// assert_eq!(*shard::merge_best(subset::search(&model), &shards)?.unwrap().score(), 99);
/// # Ok::<(), shard::ShardError>(())
/// ```
pub fn merge_best<T: ScoredTree>(
    search: Search<'_, T>,
    shards: &[Shard],
) -> Result<Option<BestOf<T>>, ShardError> {
    let tree: T = search.problem;
    let mut best: Option<BestOf<T>> = None;
    for (state, choices) in solutions(search, shards, Asked::Best)? {
        let score: T::Score = tree.score(&state);
        if tree
            .direction()
            .improves(&score, best.as_ref().map(Best::score))
        {
            best = Some(Best::new(tree.solution(&state, &choices), score));
        }
    }
    Ok(best)
}

type Found<T> = (<T as Tree>::State, Vec<<T as Tree>::Choice>);

/// The shards' solutions, in the model's order.
fn solutions<T: Tree>(
    search: Search<'_, T>,
    shards: &[Shard],
    question: Asked,
) -> Result<Vec<Found<T>>, ShardError> {
    let first: &Shard = check_whole(shards, question)?;
    let (tree, mut run) = search.start();
    let plan: Plan = Plan::new(tree, first.id.count, &mut run).map_err(ShardError::Unfinished)?;
    if plan.fingerprint() != first.fingerprint {
        return Err(ShardError::OtherInstance(first.id));
    }
    let mut paths: Vec<(&Vec<usize>, ShardId)> = shards
        .iter()
        .filter_map(|shard| Some((shard.path.as_ref()?, shard.id)))
        .collect();
    paths.sort();
    let solution = |path: &[usize]| replay(tree, path).filter(|(state, _)| tree.is_solution(state));
    paths
        .into_iter()
        .map(|(path, id)| solution(path).ok_or(ShardError::OtherInstance(id)))
        .collect()
}

/// Returns the first shard if all are there, finished, and from the same search.
fn check_whole(shards: &[Shard], question: Asked) -> Result<&Shard, ShardError> {
    let first: &Shard = shards.first().ok_or(ShardError::Empty)?;
    let mut seen: BTreeSet<ShardId> = BTreeSet::new();
    for shard in shards {
        let id: ShardId = shard.id;
        return Err(match shard.stop {
            _ if shard.format != FORMAT => ShardError::UnknownFormat(id),
            _ if shard.instance != first.instance => ShardError::OtherInstance(id),
            _ if id.count != first.id.count => ShardError::OtherSplit(id),
            _ if shard.question != question => ShardError::OtherQuestion(id),
            Some(stop) => ShardError::Stopped(id, stop),
            None if shard.fingerprint != first.fingerprint => ShardError::OtherInstance(id),
            None if !seen.insert(id) => ShardError::Repeated(id),
            None => continue,
        });
    }
    ShardId::all(first.id.count)
        .find(|id| !seen.contains(id))
        .map_or(Ok(first), |id| Err(ShardError::Missing(id)))
}
