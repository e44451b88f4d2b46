//! Keys and weights for a model made of closures.

use super::model::{Merge, Weighted};
use crate::backtrack::{Backtrack, FromFn};
use std::hash::Hash;

/// A model made by [`with_key`](FromFn::with_key).
#[derive(Clone, Debug)]
pub struct WithKey<M, K, W = ()> {
    model: M,
    key: K,
    weight: W,
}

impl<S, C, P, V, B, L> FromFn<S, C, P, V, B, L> {
    /// Prepares the model for [merging](crate::merge). States at one depth with equal
    /// [keys](Merge::key) must have the same future. Only the weights may be set after it.
    ///
    /// ```
    /// use search_core::{backtrack, merge};
    ///
    /// // Ten tosses with no two heads in a row. A state is (tosses, whether the last was heads).
    /// let toss = |&(tosses, was_heads): &(u32, bool)| {
    ///     [(tosses + 1, false), (tosses + 1, true)]
    ///         .into_iter()
    ///         .filter(move |&(_, heads)| tosses < 10 && !(heads && was_heads))
    /// };
    /// let model = backtrack::from_fn((0, false), toss, |&(tosses, _)| tosses == 10)
    ///     .with_key(|&(_, was_heads)| was_heads);
    /// assert_eq!(merge::search(&model).count().finished()?, 144);
    ///
    /// // The total is the number of heads.
    /// let model = model.with_weights(|_, &(_, heads)| heads.into());
    /// assert_eq!(*merge::search(&model).heaviest().finished()?.unwrap().score(), 5);
    /// assert_eq!(
    ///     merge::search(&model).count_by_total().finished()?,
    ///     [(0, 1), (1, 10), (2, 36), (3, 56), (4, 35), (5, 6)]
    /// );
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn with_key<K: Fn(&S) -> Q, Q: Hash + Eq>(self, key: K) -> WithKey<Self, K> {
        WithKey {
            model: self,
            key,
            weight: (),
        }
    }
}

impl<M: Backtrack, K> WithKey<M, K> {
    /// Gives a [weight](Weighted::weight) to each step from a state to its child.
    /// [`with_key`](FromFn::with_key) has an example.
    pub fn with_weights<W: Fn(&M::State, &M::Choice) -> i64>(self, weight: W) -> WithKey<M, K, W> {
        WithKey {
            model: self.model,
            key: self.key,
            weight,
        }
    }
}

impl<M: Backtrack, K, W> Backtrack for WithKey<M, K, W> {
    type State = M::State;
    type Choice = M::Choice;
    type Undo = M::Undo;

    fn root(&self) -> M::State {
        self.model.root()
    }

    #[inline]
    fn choices(&self, state: &M::State) -> impl Iterator<Item = M::Choice> + use<'_, M, K, W> {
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

impl<M: Backtrack, K: Fn(&M::State) -> Q, Q: Hash + Eq, W> Merge for WithKey<M, K, W> {
    type Key = Q;

    #[inline]
    fn key(&self, state: &M::State) -> Q {
        (self.key)(state)
    }
}

impl<M, K, Q, W> Weighted for WithKey<M, K, W>
where
    M: Backtrack,
    K: Fn(&M::State) -> Q,
    Q: Hash + Eq,
    W: Fn(&M::State, &M::Choice) -> i64,
{
    #[inline]
    fn weight(&self, state: &M::State, choice: &M::Choice) -> i64 {
        (self.weight)(state, choice)
    }
}
