//! A backtracking model made of closures.

use super::model::{Branch, Optimize};
use crate::run::Direction;
use std::fmt::Debug;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<S, C, P, V = (), B = (), L = fn(&S) -> String> {
    root: S,
    children: C,
    is_solution: P,
    direction: Direction,
    score: V,
    bound: B,
    label: L,
}

/// Makes a model from a root state, the children of a state, and a test for solutions.
///
/// The choices of such a model are the child states themselves. The iterator that `children`
/// returns cannot borrow the state: take it as `|&state|`, or collect into a `Vec`.
///
/// ```
/// use search_core::backtrack;
///
/// // The fewest coins of 4, 3 and 1 that make 6. A state is (amount left, coins used).
/// let pay = |&(left, used): &(u32, u32)| {
///     [4, 3, 1]
///         .into_iter()
///         .filter(move |&coin| coin <= left)
///         .map(move |coin| (left - coin, used + 1))
/// };
/// let model = backtrack::from_fn((6, 0), pay, |&(left, _)| left == 0)
///     .minimize(|&(_, used)| used)
///     .with_bound(|&(left, used)| used + left.div_ceil(4));
///
/// let best = backtrack::search(&model).best().finished()?.unwrap();
/// assert_eq!(best.solution().choices(), [(3, 1), (0, 2)]);
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn from_fn<S, C, I, P>(root: S, children: C, is_solution: P) -> FromFn<S, C, P>
where
    S: Debug,
    C: Fn(&S) -> I,
    I: IntoIterator<Item = S>,
    P: Fn(&S) -> bool,
{
    FromFn {
        root,
        children,
        is_solution,
        direction: Direction::Minimize,
        score: (),
        bound: (),
        label: |state| format!("{state:?}"),
    }
}

impl<S, C, P, L> FromFn<S, C, P, (), (), L> {
    /// Scores the solutions; lower is better.
    pub fn minimize<V: Fn(&S) -> R, R>(
        self,
        score: V,
    ) -> FromFn<S, C, P, V, impl Fn(&S) -> Option<R>, L> {
        self.scored(Direction::Minimize, score, |_: &S| None)
    }

    /// Scores the solutions; higher is better.
    pub fn maximize<V: Fn(&S) -> R, R>(
        self,
        score: V,
    ) -> FromFn<S, C, P, V, impl Fn(&S) -> Option<R>, L> {
        self.scored(Direction::Maximize, score, |_: &S| None)
    }

    fn scored<V, B>(self, direction: Direction, score: V, bound: B) -> FromFn<S, C, P, V, B, L> {
        let Self {
            root,
            children,
            is_solution,
            label,
            ..
        } = self;
        FromFn {
            root,
            children,
            is_solution,
            direction,
            score,
            bound,
            label,
        }
    }
}

impl<S, C, P, V: Fn(&S) -> R, R, B, L> FromFn<S, C, P, V, B, L> {
    /// Adds a [bound](Optimize::bound) to a scored model.
    pub fn with_bound(
        self,
        bound: impl Fn(&S) -> R,
    ) -> FromFn<S, C, P, V, impl Fn(&S) -> Option<R>, L> {
        let Self {
            root,
            children,
            is_solution,
            direction,
            score,
            label,
            ..
        } = self;
        let bound = move |state: &S| Some(bound(state));
        FromFn {
            root,
            children,
            is_solution,
            direction,
            score,
            bound,
            label,
        }
    }
}

impl<S, C, P, V, B> FromFn<S, C, P, V, B> {
    /// Names the states in traces and in the checker's reports.
    pub fn with_labels<L: Fn(&S) -> String>(self, label: L) -> FromFn<S, C, P, V, B, L> {
        let Self {
            root,
            children,
            is_solution,
            direction,
            score,
            bound,
            ..
        } = self;
        FromFn {
            root,
            children,
            is_solution,
            direction,
            score,
            bound,
            label,
        }
    }
}

impl<S, C, I, P, V, B, L> Branch for FromFn<S, C, P, V, B, L>
where
    S: Clone + Debug,
    C: Fn(&S) -> I,
    I: IntoIterator<Item = S>,
    P: Fn(&S) -> bool,
    L: Fn(&S) -> String,
{
    type State = S;
    type Choice = S;

    fn root(&self) -> S {
        self.root.clone()
    }

    fn choices(&self, state: &S) -> impl Iterator<Item = S> + use<'_, S, C, I, P, V, B, L> {
        (self.children)(state).into_iter()
    }

    fn child(&self, _: &S, child: S) -> S {
        child
    }

    fn is_solution(&self, state: &S) -> bool {
        (self.is_solution)(state)
    }

    fn label(&self, child: &S) -> String {
        (self.label)(child)
    }
}

impl<S, C, P, V, R, B, L> Optimize for FromFn<S, C, P, V, B, L>
where
    Self: Branch<State = S>,
    V: Fn(&S) -> R,
    R: PartialOrd + Debug,
    B: Fn(&S) -> Option<R>,
{
    type Score = R;

    fn direction(&self) -> Direction {
        self.direction
    }

    fn score(&self, state: &S) -> R {
        (self.score)(state)
    }

    fn bound(&self, state: &S) -> Option<R> {
        (self.bound)(state)
    }
}
