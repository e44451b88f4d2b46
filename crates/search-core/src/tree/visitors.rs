//! What each question does at a node.

use super::task::CHOICES_CHANGED;
use super::walk::Path;
use super::{Findings, Question, ScoredTree, Tree, Verdict, Visitor, replay};
use crate::run::{Lazy, Run};
use crate::{Direction, Event, Observer, Stop};
use std::fmt::Debug;

/// Counts the solutions.
#[derive(Default)]
pub(crate) struct Count(u64);

impl<T: Tree> Visitor<T> for Count {
    #[inline]
    fn pass(&mut self, tree: T, leaf: &T::State) -> bool {
        self.0 += u64::from(tree.is_solution(leaf));
        true
    }

    #[inline]
    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        _: usize,
        _: &impl Path,
        mut emit: impl FnMut(Event<'_>),
    ) -> Verdict {
        if tree.is_solution(state) {
            emit(Event::Solution {});
            self.0 += 1;
        }
        Verdict::Descend
    }
}

impl<T: Tree> Question<T> for Count {
    fn exchange(&mut self, _: T, shared: &mut Findings, _: Option<&[usize]>) -> bool {
        shared.count += std::mem::take(&mut self.0);
        true
    }
}

/// Finds the first solution.
#[derive(Default)]
pub(crate) struct First(Option<Vec<usize>>);

impl<T: Tree> Visitor<T> for First {
    #[inline]
    fn pass(&mut self, tree: T, leaf: &T::State) -> bool {
        !tree.is_solution(leaf)
    }

    #[inline]
    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        _: usize,
        path: &impl Path,
        mut emit: impl FnMut(Event<'_>),
    ) -> Verdict {
        if !tree.is_solution(state) {
            return Verdict::Descend;
        }
        emit(Event::Solution {});
        self.0 = Some(path.indices_from(0).collect());
        Verdict::Finish
    }
}

impl<T: Tree> Question<T> for First {
    fn exchange(&mut self, _: T, shared: &mut Findings, here: Option<&[usize]>) -> bool {
        shared.path = shared.path.take().into_iter().chain(self.0.take()).min();
        match (&shared.path, here) {
            (Some(found), Some(here)) => here < &found[..],
            _ => true,
        }
    }
}

/// Branch and bound: keeps the best solution, and prunes what cannot beat it.
pub(crate) struct Improve<S> {
    best: Option<S>,
    path: Vec<usize>,
    /// How much of `path` the current path shares, so that a new best copies only the rest.
    common_depth: usize,
    /// Whether the best solution lies further on in the tree, so that an equal one here wins.
    wins_ties: bool,
    /// Whether this worker found `best` and the others have not heard of it.
    is_news: bool,
    /// The last revision of the shared findings that this worker saw.
    revision: u64,
}

impl<S> Default for Improve<S> {
    fn default() -> Self {
        Self {
            best: None,
            path: Vec::new(),
            common_depth: 0,
            wins_ties: false,
            is_news: false,
            revision: 0,
        }
    }
}

impl<T: ScoredTree> Visitor<T> for Improve<T::Score> {
    #[inline]
    fn pass(&mut self, tree: T, leaf: &T::State) -> bool {
        !(tree.is_solution(leaf) && self.is_beaten_by(tree.direction(), &tree.score(leaf)))
    }

    #[inline]
    fn climb(&mut self, depth: usize) {
        if depth < self.common_depth {
            self.common_depth = depth;
        }
    }

    #[inline]
    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        depth: usize,
        path: &impl Path,
        mut emit: impl FnMut(Event<'_>),
    ) -> Verdict {
        let direction: Direction = tree.direction();
        if let Some(best) = &self.best
            && let Some(bound) = tree.bound(state)
            && (direction.prefers(best, &bound) || (bound == *best && !self.wins_ties))
        {
            emit(Event::Pruned {
                bound: &bound,
                best,
            });
            return Verdict::Prune;
        }
        if tree.is_solution(state) {
            let score: T::Score = tree.score(state);
            if self.is_beaten_by(direction, &score) {
                emit(Event::NewBest { score: &score });
                self.keep(score, depth, path.indices_from(self.common_depth));
            } else {
                emit(Event::Solution {});
            }
        }
        Verdict::Descend
    }
}

impl<S: PartialOrd> Improve<S> {
    #[inline]
    fn is_beaten_by(&self, direction: Direction, score: &S) -> bool {
        direction.improves(score, self.best.as_ref())
            || (self.wins_ties && self.best.as_ref() == Some(score))
    }

    #[cold]
    fn keep(&mut self, score: S, depth: usize, new_part: impl Iterator<Item = usize>) {
        self.path.truncate(self.common_depth);
        self.path.extend(new_part);
        self.common_depth = depth;
        (self.best, self.wins_ties, self.is_news) = (Some(score), false, true);
    }
}

impl<T: ScoredTree> Question<T> for Improve<T::Score> {
    fn prepare(tree: T, shared: &mut Findings, run: &mut Run<'_>) -> Result<(), Stop> {
        shared.revision += 1;
        tree.head_start(&mut shared.path, run)
    }

    fn exchange(&mut self, tree: T, shared: &mut Findings, here: Option<&[usize]>) -> bool {
        if self.revision != shared.revision
            && let Some(path) = &shared.path
        {
            // Replaying the path, rather than sending the score, spares scores from being `Send`.
            let theirs: T::Score = tree.score(&replay(tree, path).expect(CHOICES_CHANGED).0);
            let ours_is_better: bool = self.is_news
                && self.best.as_ref().is_some_and(|ours| {
                    tree.direction().prefers(ours, &theirs)
                        || (*ours == theirs && self.path < *path)
                });
            if !ours_is_better {
                self.path.clone_from(path);
                (self.best, self.common_depth, self.is_news) = (Some(theirs), 0, false);
            }
        }
        if std::mem::take(&mut self.is_news) {
            shared.path = Some(self.path.clone());
            shared.revision += 1;
        }
        self.revision = shared.revision;
        self.wins_ties = here.is_some_and(|here| here <= &self.path[..]);
        true
    }

    fn best(&self) -> Option<&dyn Debug> {
        self.best.as_ref().map(|score| score as &dyn Debug)
    }
}

/// Another visitor, with an observer looking on. Only this one builds events.
pub(super) struct Observed<'v, V, C> {
    pub visitor: &'v mut V,
    pub observer: &'v mut dyn Observer,
    pub last_choice: Option<C>,
}

impl<T: Tree, V: Visitor<T>> Visitor<T> for Observed<'_, V, T::Choice> {
    fn choose(&mut self, depth: usize, choice: &T::Choice) {
        self.last_choice = Some(choice.clone());
        self.visitor.choose(depth, choice);
    }

    fn climb(&mut self, depth: usize) {
        self.visitor.climb(depth);
    }

    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        depth: usize,
        path: &impl Path,
        _: impl FnMut(Event<'_>),
    ) -> Verdict {
        let choice: Option<&T::Choice> = self.last_choice.as_ref();
        let label = Lazy(|| choice.map_or_else(String::new, |choice| tree.label(state, choice)));
        self.observer.observe(Event::Node {
            depth,
            label: &label,
        });
        self.visitor.visit(tree, state, depth, path, |event| {
            self.observer.observe(event)
        })
    }
}

/// Another visitor, kept to the first node of a walk.
pub(super) struct Alone<'v, V>(pub &'v mut V);

impl<T: Tree, V: Visitor<T>> Visitor<T> for Alone<'_, V> {
    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        depth: usize,
        path: &impl Path,
        emit: impl FnMut(Event<'_>),
    ) -> Verdict {
        self.0.visit(tree, state, depth, path, emit);
        Verdict::Finish
    }
}
