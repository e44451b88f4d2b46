//! Branch and bound for several solutions: the best k, or all optimal ones.
//!
//! The best k are a heap with the worst on top, and the walk prunes against that one. The optimal
//! ones are a list, which a better solution empties.

use crate::run::{Best, Direction, Event, Observer, Stop};
use crate::tree::driver::Question;
use crate::tree::observed::{emit, pruned};
use crate::tree::traits::{ScoredTree, Verdict, Visitor, Walk};
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::Debug;
use std::mem::needs_drop;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// At least one.
    Best(usize),
    AllOptimal,
}

pub(crate) struct Leaders<T: ScoredTree> {
    wanted: Wanted,
    heap: BinaryHeap<Entry<T>>,
    optimal: Vec<Best<T::Solution, T::Score>>,
    /// How many solutions have been kept, those dropped since included.
    kept: u64,
    /// The memory that the solutions own.
    owned_bytes: usize,
    /// The choices that lead to the walk's current node.
    trail: Vec<T::Choice>,
    best: Option<T::Score>,
}

/// The worse of two entries is the greater. Of equal scores, the later one is worse.
struct Entry<T: ScoredTree> {
    best: Best<T::Solution, T::Score>,
    direction: Direction,
    number: u64,
    owned_bytes: usize,
}

impl<T: ScoredTree> Leaders<T> {
    pub fn new(wanted: Wanted) -> Self {
        Self {
            wanted,
            heap: BinaryHeap::new(),
            optimal: Vec::new(),
            kept: 0,
            owned_bytes: 0,
            trail: Vec::new(),
            best: None,
        }
    }

    /// The score that a solution is measured against, or `None` while there is room for any.
    #[inline]
    fn bar(&self) -> Option<&T::Score> {
        match self.wanted {
            Wanted::Best(k) if self.heap.len() < k => None,
            Wanted::Best(_) => self.heap.peek().map(|worst| worst.best.score()),
            Wanted::AllOptimal => self.best.as_ref(),
        }
    }

    #[inline]
    fn misses(&self, direction: Direction, score: &T::Score, bar: &T::Score) -> bool {
        direction.prefers(bar, score) || (score == bar && self.wanted != Wanted::AllOptimal)
    }

    /// The solutions, best first.
    pub fn into_list(self) -> Vec<Best<T::Solution, T::Score>> {
        if self.wanted == Wanted::AllOptimal {
            return self.optimal;
        }
        let mut entries = self.heap.into_vec();
        entries.sort_unstable();
        entries.into_iter().map(|entry| entry.best).collect()
    }
}

impl<T: ScoredTree> Visitor<T> for Leaders<T> {
    #[inline(always)]
    fn visit(&mut self, tree: T, state: &T::State, observer: Option<&mut dyn Observer>) -> Verdict {
        let direction = tree.direction();
        if let Some(bar) = self.bar()
            && let Some(bound) = tree.bound(state)
            && self.misses(direction, &bound, bar)
        {
            emit(observer, pruned(&bound, bar, direction));
            return Verdict::Prune;
        }
        if !tree.is_solution(state) {
            return Verdict::Descend;
        }
        let score = tree.score(state);
        if direction.improves(&score, self.best.as_ref()) {
            emit(observer, Event::new_best(&score));
            return Verdict::Found;
        }
        emit(observer, Event::Solution {});
        let is_nan = !direction.improves(&score, None);
        if is_nan
            || self
                .bar()
                .is_some_and(|bar| self.misses(direction, &score, bar))
        {
            return Verdict::Descend;
        }
        Verdict::Found
    }

    #[inline]
    fn choose(&mut self, depth: usize, choice: &T::Choice) {
        if T::SOLUTION_HAS_CHOICES {
            self.trail.truncate(depth);
            self.trail.push(choice.clone());
        }
    }
}

impl<T: ScoredTree> Question<T> for Leaders<T> {
    fn keep(&mut self, tree: T, walk: &impl Walk<T>) -> Result<(), Stop> {
        let direction = tree.direction();
        let score = tree.score(walk.state());
        if direction.improves(&score, self.best.as_ref()) {
            self.best = Some(tree.score(walk.state()));
            if self.wanted == Wanted::AllOptimal {
                self.optimal.clear();
                self.owned_bytes = 0;
            }
        }
        let best = Best::new(tree.solution(walk.state(), self.trail.clone()), score);
        let owned_bytes = solution_bytes(tree, walk.state(), self.trail.len());
        self.owned_bytes += owned_bytes;
        if self.wanted == Wanted::AllOptimal {
            self.optimal.push(best);
            return Ok(());
        }
        if self.wanted == Wanted::Best(self.heap.len())
            && let Some(worst) = self.heap.pop()
        {
            self.owned_bytes -= worst.owned_bytes;
        }
        self.heap.push(Entry {
            best,
            direction,
            number: self.kept,
            owned_bytes,
        });
        self.kept += 1;
        Ok(())
    }

    fn bytes_per_level(&mut self) -> usize {
        // The trail may be twice as large as it needs, and the next solution copies it.
        3 * size_of::<T::Choice>()
    }

    fn bytes_kept(&self) -> usize {
        // Only one of the two lists is in use.
        let len = self.heap.len() + self.optimal.len();
        let capacity = self.heap.capacity() + self.optimal.capacity();
        // A full list doubles at the next solution, and holds its old copy meanwhile.
        let entries = if len == capacity {
            3 * capacity
        } else {
            capacity
        };
        entries * size_of::<Entry<T>>() + self.owned_bytes
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.best.as_ref().map(|score| score as &dyn Debug)
    }
}

/// The memory that a solution owns, with its `state` and so many `choices`.
fn solution_bytes<T: ScoredTree>(tree: T, state: &T::State, choices: usize) -> usize {
    let mut per_choice = size_of::<T::Choice>();
    if needs_drop::<T::Choice>() {
        // The choices of a closure model are states.
        per_choice += tree.undo_bytes(state);
    }
    tree.heap_bytes(state) + choices * per_choice
}

impl<T: ScoredTree> Ord for Entry<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (ours, theirs) = (self.best.score(), other.best.score());
        if self.direction.prefers(ours, theirs) {
            Ordering::Less
        } else if self.direction.prefers(theirs, ours) {
            Ordering::Greater
        } else {
            self.number.cmp(&other.number)
        }
    }
}

impl<T: ScoredTree> PartialOrd for Entry<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: ScoredTree> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl<T: ScoredTree> Eq for Entry<T> {}
