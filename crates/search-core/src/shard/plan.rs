//! Chooses how to cut a tree and deal it out. Every shard makes the same plan by itself.

use super::by_level::Frontier;
use super::by_size::cut_by_size;
use super::cutter::{Cutter, WIDEST};
use super::dealing::{deal_by_size, deal_in_turn};
use super::piece::{Fork, Piece, Subtrees};
use super::saved::{FORMAT_1, FORMAT_2};
use super::soundness::{is_even, largest_sound_shard, size_below_deepest_cut};
use crate::run::{Random, Run, Stop};
use crate::tree::{Task, Tree};

/// Disjoint pieces that cover the tree, and the shard of each.
pub(super) struct Plan {
    forks: Vec<Fork>,
    deal: Deal,
}

enum Deal {
    /// Format 1. The pieces are not listed, as one node may have millions.
    InTurn { frontier: Frontier, shards: usize },
    /// Format 2.
    BySize(Vec<(Piece, usize)>),
}

impl Plan {
    /// The plan of format 1 if it is sound, and else that of format 2.
    pub fn new<T: Tree>(tree: T, shards: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        match tree.subtree_size(&tree.root()) {
            Some(size) => Self::with_sizes(tree, size, shards, run),
            None => Self::without_sizes(tree, shards, run),
        }
    }

    /// For a tree of about `size` nodes that knows the sizes of its subtrees too.
    fn with_sizes<T: Tree>(
        tree: T,
        size: f64,
        shards: usize,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        // The first test is only a shortcut: a deep cut of format 1 can cost more than a shard.
        if size_below_deepest_cut(tree, shards, run)? <= largest_sound_shard(size, shards) {
            let (mut cutter, frontier) = Frontier::cut(tree, shards, run)?;
            if is_even(&mut cutter, &frontier, run)? {
                return Ok(Self::in_turn(cutter.forks, frontier, shards));
            }
        }
        let (forks, pieces) = cut_by_size(tree, shards, run)?;
        Self::by_size(forks, pieces, shards, run)
    }

    fn without_sizes<T: Tree>(tree: T, shards: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        let (mut cutter, frontier) = Frontier::cut(tree, shards, run)?;
        if frontier.width > WIDEST {
            return Self::in_runs(cutter, &frontier, run);
        }
        // Of two shards, neither can have more than twice the mean.
        if shards > 2 && frontier.width / 2 < shards {
            // There are too few subtrees to go round. Look whether the tree widens further down.
            let forks_before = cutter.forks.len();
            let mut deeper = frontier.clone();
            if deeper.cut_below_stem(&mut cutter, run)? / 4 >= shards {
                return Self::in_runs(cutter, &deeper, run);
            }
            cutter.forks.truncate(forks_before);
        }
        Ok(Self::in_turn(cutter.forks, frontier, shards))
    }

    /// The plan of format 1, sound or not.
    pub fn of_format_1<T: Tree>(tree: T, shards: usize, run: &mut Run<'_>) -> Result<Self, Stop> {
        let (cutter, frontier) = Frontier::cut(tree, shards, run)?;
        Ok(Self::in_turn(cutter.forks, frontier, shards))
    }

    fn in_turn(forks: Vec<Fork>, frontier: Frontier, shards: usize) -> Self {
        let deal = Deal::InTurn { frontier, shards };
        Self { forks, deal }
    }

    /// Joins siblings into runs if there are too many, and takes all subtrees to be equally large.
    fn in_runs<T: Tree>(
        cutter: Cutter<'_, T>,
        frontier: &Frontier,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let length = (frontier.width / cutter.enough()).max(1);
        let mut pieces = Vec::new();
        for subtrees in frontier.runs(length) {
            let size = subtrees.indices.len() as f64;
            pieces.push((subtrees, size));
        }
        Self::by_size(cutter.forks, pieces, cutter.shards, run)
    }

    fn by_size(
        forks: Vec<Fork>,
        pieces: Vec<(Subtrees, f64)>,
        shards: usize,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        // The list of pieces, the queue of the deal and its result.
        run.hold(size_of_val(&*forks) + 3 * size_of_val(&*pieces))?;
        let deal = Deal::BySize(deal_by_size(forks.len(), pieces, shards, run)?);
        Ok(Self { forks, deal })
    }

    pub fn format(&self) -> u32 {
        match self.deal {
            Deal::InTurn { .. } => FORMAT_1,
            Deal::BySize(_) => FORMAT_2,
        }
    }

    /// Every piece, with its shard.
    fn pieces(&self) -> Box<dyn Iterator<Item = (Piece, usize)> + '_> {
        match &self.deal {
            Deal::InTurn { frontier, shards } => {
                let pieces = frontier.pieces(self.forks.len());
                Box::new(pieces.zip(deal_in_turn(*shards)))
            }
            Deal::BySize(pieces) => Box::new(pieces.iter().cloned()),
        }
    }

    /// A digest of the top of the tree. It tells most models apart that share a name by mistake.
    pub fn fingerprint(&self, run: &mut Run<'_>) -> Result<String, Stop> {
        let mut digest = 0;
        let mut mix_in = |number: usize| digest = Random(digest ^ number as u64).next();
        for (piece, _) in self.pieces() {
            mix_in(piece.depth(&self.forks));
            if let Some(place) = piece.place(&self.forks) {
                mix_in(place.index);
            }
            if let Piece::Subtrees(subtrees) = piece
                && subtrees.indices.len() > 1
            {
                mix_in(subtrees.indices.len());
            }
            run.tick()?;
        }
        Ok(format!("{digest:016x}"))
    }

    /// The tasks of shard number `index`, in visiting order.
    pub fn share(self, index: usize, run: &mut Run<'_>) -> Result<Vec<Task>, Stop> {
        let mut tasks = Vec::new();
        let mut bytes = size_of_val(&*self.forks);
        for (piece, shard) in self.pieces() {
            if shard == index {
                bytes += size_of::<Task>() + piece.depth(&self.forks) * size_of::<usize>();
                run.hold(bytes)?;
                tasks.push(piece.task(&self.forks));
            }
            run.tick()?;
        }
        tasks.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(tasks)
    }
}
