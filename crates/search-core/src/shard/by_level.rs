//! Cuts a tree level by level. This is all of format 1, and format 2 where sizes are unknown.

use super::cutter::Cutter;
use super::piece::{Piece, Subtrees};
use crate::run::{Run, Stop};
use crate::tree::Tree;
use std::collections::VecDeque;

/// A thin tree never yields enough pieces, so the cutting must end somewhere.
pub(super) const DEEPEST_CUT: usize = 64;
/// Where format 2 gives up on a thin tree.
const DEEPEST_CUT_BELOW_STEM: usize = 1 << 14;
const MOST_MOVES_BELOW_STEM: usize = 1 << 20;

/// The subtrees that have not been split, the shallowest first.
#[derive(Clone)]
pub(super) struct Frontier {
    queue: VecDeque<Subtrees>,
    /// How many subtrees the queue holds in all.
    pub width: usize,
}

impl Frontier {
    /// The cut of format 1: splits the shallowest subtree until there are enough.
    pub fn cut<'t, T: Tree + 't>(
        tree: T,
        shards: usize,
        run: &mut Run<'_>,
    ) -> Result<(Cutter<'t, T>, Self), Stop> {
        let (mut cutter, children) = Cutter::start(tree, shards, run)?;
        let mut frontier = Self {
            queue: VecDeque::new(),
            width: 0,
        };
        frontier.push(children);
        while frontier.wants_split(&cutter, DEEPEST_CUT) && cutter.forks.len() < 4 * cutter.enough()
        {
            frontier.split_first(&mut cutter, run)?;
        }
        Ok((cutter, frontier))
    }

    /// Cuts on where format 1 gave up. Returns the most subtrees that there were at one time.
    pub fn cut_below_stem<'t, T: Tree + 't>(
        &mut self,
        cutter: &mut Cutter<'t, T>,
        run: &mut Run<'_>,
    ) -> Result<usize, Stop> {
        let last_move = cutter.moves + MOST_MOVES_BELOW_STEM;
        let mut widest = self.width;
        while self.wants_split(cutter, DEEPEST_CUT_BELOW_STEM) && cutter.moves < last_move {
            self.split_first(cutter, run)?;
            widest = widest.max(self.width);
        }
        Ok(widest)
    }

    /// The subtrees, in runs of up to `length` siblings.
    pub fn runs(&self, length: usize) -> impl Iterator<Item = Subtrees> {
        self.queue.iter().flat_map(move |all| all.runs(length))
    }

    /// The pieces of format 1: this many forks, and then each subtree.
    pub fn pieces(&self, forks: usize) -> impl Iterator<Item = Piece> {
        let subtrees = self.runs(1).map(Piece::Subtrees);
        (0..forks).map(Piece::Fork).chain(subtrees)
    }

    fn wants_split<'t, T: Tree + 't>(&self, cutter: &Cutter<'t, T>, deepest: usize) -> bool {
        let Some(first) = self.queue.front() else {
            return false;
        };
        let depth = cutter.forks[first.parent].depth + 1;
        self.width < cutter.enough() && depth < deepest
    }

    fn split_first<'t, T: Tree + 't>(
        &mut self,
        cutter: &mut Cutter<'t, T>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let siblings = &mut self.queue[0];
        let children = cutter.split(siblings.first(), run)?;
        siblings.indices.start += 1;
        if siblings.indices.is_empty() {
            self.queue.pop_front();
        }
        self.width -= 1;
        self.push(children);
        Ok(())
    }

    fn push(&mut self, subtrees: Subtrees) {
        if !subtrees.indices.is_empty() {
            self.width += subtrees.indices.len();
            self.queue.push_back(subtrees);
        }
    }
}
