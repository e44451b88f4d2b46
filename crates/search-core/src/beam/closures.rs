//! Dominance for a model made of closures.

use super::model::Dominance;
use crate::backtrack::{Backtrack, FromFn, Optimize};
use crate::run::Direction;
use std::hash::Hash;

/// A model made by [`with_dominance_key`](FromFn::with_dominance_key).
#[derive(Clone, Debug)]
pub struct WithDominance<M, K, D> {
    model: M,
    key: K,
    /// Takes the model too, so that the default rule can ask it for scores.
    dominates: D,
}

impl<S, C, P, V, B, L> FromFn<S, C, P, V, B, L>
where
    Self: Optimize<State = S>,
{
    /// Prepares a scored model for the [beam](crate::beam), as its last setting. Of the states at
    /// one depth with equal keys, the one with the best score so far is kept.
    ///
    /// ```
    /// use search_core::{backtrack, beam};
    ///
    /// // The most value in 10 kg. A state is (next item, kilos, value).
    /// let items = [(5, 10), (4, 40), (6, 30), (3, 50)];
    /// let take_or_skip = |&(next, kilos, value): &(usize, u32, u32)| {
    ///     let item = items.get(next).into_iter();
    ///     item.flat_map(move |&(k, v)| [(next + 1, kilos + k, value + v), (next + 1, kilos, value)])
    ///         .filter(|&(_, kilos, _)| kilos <= 10)
    /// };
    /// let model = backtrack::from_fn((0, 0, 0), take_or_skip, |_| true)
    ///     .maximize(|&(_, _, value)| value)
    ///     .with_dominance_key(|&(_, kilos, _)| kilos);
    /// assert_eq!(*beam::search(&model).best().finished()?.unwrap().score(), 90);
    ///
    /// // A stronger rule compares all states: no heavier, and worth no less.
    /// let model = backtrack::from_fn((0, 0, 0), take_or_skip, |_| true)
    ///     .maximize(|&(_, _, value)| value)
    ///     .with_dominance_key(|_| ())
    ///     .with_dominance(|a, b| a.1 <= b.1 && a.2 >= b.2);
    /// assert_eq!(*beam::search(&model).best().finished()?.unwrap().score(), 90);
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn with_dominance_key<K: Fn(&S) -> Q, Q: Hash + Eq>(
        self,
        key: K,
    ) -> WithDominance<Self, K, impl Fn(&Self, &S, &S) -> bool> {
        let dominates = |model: &Self, a: &S, b: &S| {
            model
                .direction()
                .rules_out(&model.score(b), &model.score(a))
        };
        WithDominance {
            model: self,
            key,
            dominates,
        }
    }
}

impl<M: Backtrack, K, D> WithDominance<M, K, D> {
    /// Replaces the comparison of scores by a [rule](Dominance::dominates) of your own.
    #[allow(clippy::type_complexity)] // A closure has no name for an alias to use.
    pub fn with_dominance(
        self,
        dominates: impl Fn(&M::State, &M::State) -> bool,
    ) -> WithDominance<M, K, impl Fn(&M, &M::State, &M::State) -> bool> {
        let dominates = move |_: &M, a: &M::State, b: &M::State| dominates(a, b);
        WithDominance {
            model: self.model,
            key: self.key,
            dominates,
        }
    }
}

impl<M: Backtrack, K, D> Backtrack for WithDominance<M, K, D> {
    type State = M::State;
    type Choice = M::Choice;
    type Undo = M::Undo;

    fn root(&self) -> M::State {
        self.model.root()
    }

    #[inline]
    fn choices(&self, state: &M::State) -> impl Iterator<Item = M::Choice> + use<'_, M, K, D> {
        self.model.choices(state)
    }

    #[inline]
    fn apply(&self, state: &mut M::State, choice: M::Choice) -> M::Undo {
        self.model.apply(state, choice)
    }

    #[inline]
    fn undo(&self, state: &mut M::State, undo: M::Undo) {
        self.model.undo(state, undo);
    }

    #[inline]
    fn is_solution(&self, state: &M::State) -> bool {
        self.model.is_solution(state)
    }

    fn label(&self, choice: &M::Choice) -> String {
        self.model.label(choice)
    }

    fn draw_state(&self, state: &M::State, choices: &[M::Choice]) -> String {
        self.model.draw_state(state, choices)
    }
}

impl<M: Optimize, K, D> Optimize for WithDominance<M, K, D> {
    type Score = M::Score;

    #[inline]
    fn direction(&self) -> Direction {
        self.model.direction()
    }

    #[inline]
    fn score(&self, state: &M::State) -> M::Score {
        self.model.score(state)
    }

    #[inline]
    fn bound(&self, state: &M::State) -> Option<M::Score> {
        self.model.bound(state)
    }
}

impl<M, K, Q, D> Dominance for WithDominance<M, K, D>
where
    M: Optimize,
    K: Fn(&M::State) -> Q,
    Q: Hash + Eq,
    D: Fn(&M, &M::State, &M::State) -> bool,
{
    type Key = Q;

    #[inline]
    fn key(&self, state: &M::State) -> Q {
        (self.key)(state)
    }

    #[inline]
    fn dominates(&self, a: &M::State, b: &M::State) -> bool {
        (self.dominates)(&self.model, a, b)
    }
}
