//! Cuts a tree into pieces and deals them out. Every shard makes the same plan by itself.
//!
//! Saved shards depend on every constant and step here. A change needs a new format version.

use super::id::ShardId;
use crate::run::{Random, Run, Stop};
use crate::tree::{CHOICES_CHANGED, Task, Tree, replay};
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
        let enough = shards.saturating_mul(PIECES_PER_SHARD).min(MOST_PIECES);
        let mut tasks = Vec::new();
        let mut subtrees = VecDeque::from([Vec::new()]);
        while subtrees.len() < enough
            && tasks.len() < 4 * enough
            && let Some(path) = subtrees.pop_front()
        {
            if path.len() == DEEPEST_CUT {
                subtrees.push_front(path);
                break;
            }
            let (state, _) = replay(tree, &path, &mut || run.tick())?.expect(CHOICES_CHANGED);
            for (index, _) in tree.choices(&state).enumerate() {
                run.tick()?;
                subtrees.push_back(path.iter().copied().chain([index]).collect());
                let pieces = tasks.len() + subtrees.len();
                run.hold(pieces * (size_of::<Task>() + size_of_val(&*path)))?;
            }
            tasks.push(Task::one_node(path));
        }
        tasks.extend(subtrees.into_iter().map(Task::subtree));
        Ok(Self(tasks))
    }

    /// A digest of the top of the tree. It tells most models apart that share a name by mistake.
    pub fn fingerprint(&self) -> String {
        let mut digest = 0;
        let mut mix_in = |number: usize| digest = Random(digest ^ number as u64).next();
        for task in &self.0 {
            mix_in(task.path.len());
            if let Some(&last) = task.path.last() {
                mix_in(last);
            }
        }
        format!("{digest:016x}")
    }

    /// The tasks of one shard, in visiting order.
    pub fn share(self, id: ShardId) -> Vec<Task> {
        let mut random = Random(0);
        let mut tasks = Vec::new();
        for round in self.0.chunks(id.count) {
            // Each round of dealing starts at a random shard, so that none gets every first child.
            let seat = (id.index + random.below(id.count)) % id.count;
            tasks.extend(round.get(seat).cloned());
        }
        tasks.sort_by(|a, b| a.path.cmp(&b.path));
        tasks
    }
}
