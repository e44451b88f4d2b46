//! Branch and bound for several solutions: the best k, or all optimal ones.
//!
//! Both keep a heap with the worst of their solutions on top, and prune against that one.

use crate::run::{Best, Direction, Event, Observer, Stop};
use crate::tree::driver::Question;
use crate::tree::observed::emit;
use crate::tree::traits::{ScoredTree, Verdict, Visitor, Walk};
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::Debug;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// At least one.
    Best(usize),
    AllOptimal,
}

pub(crate) struct Leaders<T: ScoredTree> {
    wanted: Wanted,
    heap: BinaryHeap<Entry<T>>,
    /// How many solutions have been kept, those dropped since included.
    kept: u64,
    /// The choices that the solutions in the heap hold.
    choices_held: usize,
    /// The choices that lead to the walk's current node.
    trail: Vec<T::Choice>,
    best: Option<T::Score>,
}

/// The worse of two entries is the greater. Of equal scores, the later one is worse.
struct Entry<T: ScoredTree> {
    best: Best<T::Solution, T::Score>,
    direction: Direction,
    number: u64,
    choices: usize,
}

impl<T: ScoredTree> Leaders<T> {
    pub fn new(wanted: Wanted) -> Self {
        Self {
            wanted,
            heap: BinaryHeap::new(),
            kept: 0,
            choices_held: 0,
            trail: Vec::new(),
            best: None,
        }
    }

    /// The score that a solution is measured against, or `None` while there is room for any.
    #[inline]
    fn bar(&self) -> Option<&T::Score> {
        match self.wanted {
            Wanted::Best(k) if self.heap.len() < k => None,
            _ => self.heap.peek().map(|worst| worst.best.score()),
        }
    }

    #[inline]
    fn misses(&self, direction: Direction, score: &T::Score, bar: &T::Score) -> bool {
        direction.prefers(bar, score) || (score == bar && self.wanted != Wanted::AllOptimal)
    }

    /// The solutions, best first.
    pub fn into_list(self) -> Vec<Best<T::Solution, T::Score>> {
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
            emit(
                observer,
                Event::Pruned {
                    bound: &bound,
                    best: bar,
                    direction,
                },
            );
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
                self.heap.clear();
                self.choices_held = 0;
            }
        }
        if self.wanted == Wanted::Best(self.heap.len())
            && let Some(worst) = self.heap.pop()
        {
            self.choices_held -= worst.choices;
        }
        let best = Best::new(tree.solution(walk.state(), self.trail.clone()), score);
        let choices = self.trail.len();
        self.heap.push(Entry {
            best,
            direction,
            number: self.kept,
            choices,
        });
        self.kept += 1;
        self.choices_held += choices;
        Ok(())
    }

    fn bytes_per_level(&self) -> usize {
        // The trail may be twice as large as it needs, and the next solution copies it.
        3 * size_of::<T::Choice>()
    }

    fn bytes_kept(&self) -> usize {
        // A full heap doubles at the next solution, and holds its old copy meanwhile.
        let is_full = self.heap.len() == self.heap.capacity();
        let entries = self.heap.capacity() * if is_full { 3 } else { 1 };
        entries * size_of::<Entry<T>>() + self.choices_held * size_of::<T::Choice>()
    }

    fn best_score(&self) -> Option<&dyn Debug> {
        self.best.as_ref().map(|score| score as &dyn Debug)
    }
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
