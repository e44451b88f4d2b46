//! The depth-first engine behind both backtracking and subsets.
//!
//! Read it in this order:
//!
//! 1. `walk` has the contract, and `stack` the loop that moves through a tree.
//! 2. `visitors` say what to do at a node: count it, keep it, or prune it.
//! 3. `worker` runs a walk a few thousand nodes at a time and checks the limits in between.
//! 4. `team` lets several workers share one tree.
//!
//! A node is named by its *path*, the index of each choice from the root. Paths are plain numbers,
//! so they cross threads and machines where states and iterators cannot, and comparing two paths
//! tells which node a single thread would meet first.

mod estimate;
mod listing;
mod questions;
mod stack;
mod task;
mod team;
mod threads;
mod visitors;
mod walk;
mod worker;

pub use estimate::Estimate;

pub(crate) use task::{CHOICES_CHANGED, Task, replay};
pub(crate) use threads::Threads;
pub(crate) use visitors::{Count, First, Improve};
pub(crate) use walk::{Path, Verdict, Visitor, Walk};
pub(crate) use worker::{Findings, Question, ask};

use crate::run::Run;
use crate::sealed::Sealed;
use crate::{Direction, Stop};
use std::fmt::Debug;

/// A backtracking or subset model as the depth-first engine sees it.
///
/// You never implement this. Name it to write a function that takes either kind of
/// [`Search`](crate::Search).
pub trait Tree: Copy + Sealed {
    /// What a search returns: a [`Solution`](crate::backtrack::Solution), or for subsets the set.
    type Solution;

    #[doc(hidden)]
    type State: Clone;
    #[doc(hidden)]
    type Choice: Clone;
    #[doc(hidden)]
    type Undo;

    #[doc(hidden)]
    fn root(self) -> Self::State;
    #[doc(hidden)]
    fn choices(self, state: &Self::State) -> impl Iterator<Item = Self::Choice> + use<Self>;
    #[doc(hidden)]
    fn apply(self, state: &mut Self::State, choice: Self::Choice) -> Self::Undo;
    #[doc(hidden)]
    fn undo(self, state: &mut Self::State, undo: Self::Undo);
    #[doc(hidden)]
    fn is_solution(self, state: &Self::State) -> bool;
    #[doc(hidden)]
    fn label(self, after: &Self::State, choice: &Self::Choice) -> String;
    #[doc(hidden)]
    fn solution(self, state: &Self::State, choices: &[Self::Choice]) -> Self::Solution;

    #[doc(hidden)]
    fn walk(self, task: &Task) -> impl Walk<Self> + use<Self> {
        stack::walk_from(self, Self::choices, task)
    }

    /// If the children of `state` are leaves that can be run through in a tight loop, shows up to
    /// `most` of them to `pass`, from child number `first` on. Returns how many it passed.
    #[doc(hidden)]
    #[inline]
    fn sweep(
        self,
        _state: &mut Self::State,
        _first: usize,
        _most: u64,
        _pass: impl FnMut(&Self::State) -> bool,
    ) -> usize {
        0
    }
}

/// A [`Tree`] whose model has a score.
pub trait ScoredTree: Tree {
    /// The model's score.
    type Score: PartialOrd + Debug;

    #[doc(hidden)]
    fn direction(self) -> Direction;
    #[doc(hidden)]
    fn score(self, state: &Self::State) -> Self::Score;
    #[doc(hidden)]
    fn bound(self, state: &Self::State) -> Option<Self::Score>;

    /// Sets `path` to a good solution that is known before the search begins.
    #[doc(hidden)]
    fn head_start(self, _path: &mut Option<Vec<usize>>, _run: &mut Run<'_>) -> Result<(), Stop> {
        Ok(())
    }
}
