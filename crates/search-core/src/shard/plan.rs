//! Cuts a tree into pieces and deals them out. Every shard makes the same plan by itself.
//!
//! Saved shards depend on every constant and step here. A change needs a new format version.

use super::ShardId;
use crate::run::{Random, Run};
use crate::tree::{CHOICES_CHANGED, Task, replay};
use crate::{Stop, Tree};
use std::collections::VecDeque;

/// With this many pieces in each shard, the large and the small ones even out.
const PIECES_PER_SHARD: usize = 256;
const MOST_PIECES: usize = 1 << 20;
/// A thin tree never yields enough pieces, so the cutting must end somewhere.
const DEEPEST_CUT: usize = 64;

/// Disjoint tasks that cover the tree, from the root down.
pub(super) struct Plan(Vec<Task>);

impl Plan {
    /// Splits the shallowest subtree into its root and its children, until there are enough.
    pub fn new<T: Tree>(tree: T, shards: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        let enough: usize = shards.saturating_mul(PIECES_PER_SHARD).min(MOST_PIECES);
        let mut tasks: Vec<Task> = Vec::new();
        let mut subtrees: VecDeque<Vec<usize>> = VecDeque::from([Vec::new()]);
        while subtrees.len() < enough
            && tasks.len() < 4 * enough
            && let Some(path) = subtrees.pop_front()
        {
            if path.len() == DEEPEST_CUT {
                subtrees.push_front(path);
                break;
            }
            let (state, _) = replay(tree, &path).expect(CHOICES_CHANGED);
            for (index, _) in tree.choices(&state).enumerate() {
                run.tick(1)?;
                subtrees.push_back(path.iter().copied().chain([index]).collect());
                run.hold(
                    (tasks.len() + subtrees.len()) * (size_of::<Task>() + size_of_val(&*path)),
                )?;
            }
            tasks.push(Task {
                alone: true,
                ..Task::subtree(path)
            });
        }
        tasks.extend(subtrees.into_iter().map(Task::subtree));
        Ok(Self(tasks))
    }

    /// A digest of the top of the tree. It tells most models apart that share a name by mistake.
    pub fn fingerprint(&self) -> String {
        let numbers = self.0.iter().flat_map(|task| {
            [task.path.len()]
                .into_iter()
                .chain(task.path.last().copied())
        });
        format!(
            "{:016x}",
            numbers.fold(0, |digest: u64, number| Random(digest ^ number as u64)
                .next())
        )
    }

    /// The tasks of one shard, in visiting order.
    pub fn share(self, id: ShardId) -> Vec<Task> {
        // Each round of dealing starts at a random shard, lest one get every first child.
        let mut random: Random = Random(0);
        let mine = |round: &[Task]| {
            round
                .get((id.index + random.below(id.count)) % id.count)
                .cloned()
        };
        let mut tasks: Vec<Task> = self.0.chunks(id.count).filter_map(mine).collect();
        tasks.sort_by(|a, b| a.path.cmp(&b.path));
        tasks
    }
}
