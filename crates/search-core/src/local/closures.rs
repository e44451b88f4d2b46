//! A local search model made of closures.

use super::model::Local;
use super::number::Number;
use super::random::Random;
use crate::run::Direction;
use std::fmt::Debug;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<S, B, P, A, V, C, G = fn(&S) -> String> {
    fixed: Fixed<S, B, P, A>,
    score: V,
    change: C,
    drawing: G,
}

/// The parts whose types no setting changes.
#[derive(Clone, Debug)]
struct Fixed<S, B, P, A> {
    start: B,
    propose: P,
    apply: A,
    direction: Direction,
    heap_bytes: fn(&S) -> usize,
}

/// Makes a model from a start, a random move, and a way to make that move. Then give it a score.
///
/// ```
/// use search_core::local;
///
/// // Eight queens, one in each row and column. A move swaps the columns of two.
/// let attacks = |columns: &Vec<usize>| {
///     let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (a, b)));
///     pairs.filter(|&(a, b)| columns[a].abs_diff(columns[b]) == a - b).count()
/// };
/// let model = local::from_fn(
///     |_| Vec::from_iter(0..8),
///     |_, random| Some((random.below(8), random.below(8))),
///     |columns, &(a, b)| columns.swap(a, b),
/// )
/// .minimize(attacks);
///
/// let best = local::search(&model).steps(5000).anneal().so_far();
/// assert_eq!(*best.score(), 0);
/// ```
pub fn from_fn<S, M, B, P, A>(
    start: B,
    propose: P,
    apply: A,
) -> FromFn<S, B, P, A, (), impl Fn(&S, &M) -> Option<f64>>
where
    B: Fn(&mut Random) -> S,
    P: Fn(&S, &mut Random) -> Option<M>,
    A: Fn(&mut S, &M),
{
    FromFn {
        fixed: Fixed {
            start,
            propose,
            apply,
            direction: Direction::Minimize,
            heap_bytes: |_| 0,
        },
        score: (),
        change: |_: &S, _: &M| None,
        drawing: |_| String::new(),
    }
}

impl<S, B, P, A, C, G> FromFn<S, B, P, A, (), C, G> {
    /// Scores the states; lower is better.
    pub fn minimize<V: Fn(&S) -> R, R: Number>(self, score: V) -> FromFn<S, B, P, A, V, C, G> {
        self.scored(Direction::Minimize, score)
    }

    /// Scores the states; higher is better.
    pub fn maximize<V: Fn(&S) -> R, R: Number>(self, score: V) -> FromFn<S, B, P, A, V, C, G> {
        self.scored(Direction::Maximize, score)
    }

    fn scored<V>(mut self, direction: Direction, score: V) -> FromFn<S, B, P, A, V, C, G> {
        self.fixed.direction = direction;
        FromFn {
            fixed: self.fixed,
            score,
            change: self.change,
            drawing: self.drawing,
        }
    }
}

impl<S, B, P, A, V, C, G> FromFn<S, B, P, A, V, C, G> {
    /// Tells a move's [change of score](Local::change) without making it.
    #[allow(clippy::type_complexity)] // A closure's type cannot be given a shorter name.
    pub fn with_change<M>(
        self,
        change: impl Fn(&S, &M) -> f64,
    ) -> FromFn<S, B, P, A, V, impl Fn(&S, &M) -> Option<f64>, G>
    where
        P: Fn(&S, &mut Random) -> Option<M>,
    {
        FromFn {
            fixed: self.fixed,
            score: self.score,
            change: move |state: &S, proposed: &M| Some(change(state, proposed)),
            drawing: self.drawing,
        }
    }

    /// [Draws](Local::draw_state) a state in a few lines of text, for traces.
    pub fn with_drawing<F: Fn(&S) -> String>(self, drawing: F) -> FromFn<S, B, P, A, V, C, F> {
        FromFn {
            fixed: self.fixed,
            score: self.score,
            change: self.change,
            drawing,
        }
    }

    /// Says how many [bytes a state owns](Local::heap_bytes), so that the memory limit covers them.
    #[must_use]
    pub fn with_heap_bytes(mut self, heap_bytes: fn(&S) -> usize) -> Self {
        self.fixed.heap_bytes = heap_bytes;
        self
    }
}

impl<S, M, R, B, P, A, V, C, G> Local for FromFn<S, B, P, A, V, C, G>
where
    S: Clone,
    M: Debug,
    R: Number,
    B: Fn(&mut Random) -> S,
    P: Fn(&S, &mut Random) -> Option<M>,
    A: Fn(&mut S, &M),
    V: Fn(&S) -> R,
    C: Fn(&S, &M) -> Option<f64>,
    G: Fn(&S) -> String,
{
    type State = S;
    type Move = M;
    type Score = R;

    fn direction(&self) -> Direction {
        self.fixed.direction
    }

    fn start(&self, random: &mut Random) -> S {
        (self.fixed.start)(random)
    }

    fn score(&self, state: &S) -> R {
        (self.score)(state)
    }

    fn propose(&self, state: &S, random: &mut Random) -> Option<M> {
        (self.fixed.propose)(state, random)
    }

    fn change(&self, state: &S, proposed: &M) -> Option<f64> {
        (self.change)(state, proposed)
    }

    fn apply(&self, state: &mut S, proposed: &M) {
        (self.fixed.apply)(state, proposed);
    }

    fn draw_state(&self, state: &S) -> String {
        (self.drawing)(state)
    }

    fn heap_bytes(&self, state: &S) -> usize {
        (self.fixed.heap_bytes)(state)
    }
}
