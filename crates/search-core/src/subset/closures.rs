//! A subset model made of closures.

use super::model::{Optimize, Subset};
use crate::bits::BitSet;
use crate::run::Direction;
use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// Calls a scoring closure, for [`Subset::printed_score`].
type PrintScore<S, V> = fn(&V, &S) -> Option<(String, bool)>;

/// A model made by [`from_fn`].
#[derive(Clone, Debug)]
pub struct FromFn<S, P, V = (), L = fn(usize) -> String> {
    universe: usize,
    sizes: RangeInclusive<usize>,
    is_solution: P,
    direction: Direction,
    score: V,
    print_score: PrintScore<S, V>,
    label: L,
    set: PhantomData<S>,
}

/// Makes a model from a number of items and a test for solutions. The closure's argument names the
/// set type.
///
/// ```
/// use search_core::subset::{self, BitSet};
///
/// // The lightest two parcels that weigh at least 5 kg together.
/// let kilos = [1.5, 4.25, 2.5, 3.0];
/// let weight = |set: &u32| set.items().map(|parcel| kilos[parcel]).sum::<f64>();
/// let model =
///     subset::from_fn(4, |set| weight(set) >= 5.0).with_sizes(2..=2).minimize(weight);
///
/// let best = subset::search(&model).best().finished()?.unwrap();
/// assert_eq!(best.into_parts(), (0b1100, 5.5));
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn from_fn<S: BitSet, P: Fn(&S) -> bool>(universe: usize, is_solution: P) -> FromFn<S, P> {
    FromFn {
        universe,
        sizes: 0..=universe,
        is_solution,
        direction: Direction::Minimize,
        score: (),
        print_score: |_, _| None,
        label: |item| item.to_string(),
        set: PhantomData,
    }
}

impl<S, P, V, L> FromFn<S, P, V, L> {
    /// Allows only sets of these sizes.
    #[must_use]
    pub fn with_sizes(self, sizes: RangeInclusive<usize>) -> Self {
        Self { sizes, ..self }
    }

    /// Names the items in traces and in the checker's reports.
    pub fn with_labels<K: Fn(usize) -> String>(self, label: K) -> FromFn<S, P, V, K> {
        let Self {
            universe,
            sizes,
            is_solution,
            direction,
            score,
            print_score,
            set,
            ..
        } = self;
        FromFn {
            universe,
            sizes,
            is_solution,
            direction,
            score,
            print_score,
            label,
            set,
        }
    }
}

impl<S, P, L> FromFn<S, P, (), L> {
    /// Scores the solutions; lower is better.
    pub fn minimize<V: Fn(&S) -> R, R: PartialOrd + Debug>(self, score: V) -> FromFn<S, P, V, L> {
        self.scored(Direction::Minimize, score)
    }

    /// Scores the solutions; higher is better.
    pub fn maximize<V: Fn(&S) -> R, R: PartialOrd + Debug>(self, score: V) -> FromFn<S, P, V, L> {
        self.scored(Direction::Maximize, score)
    }

    fn scored<V: Fn(&S) -> R, R: PartialOrd + Debug>(
        self,
        direction: Direction,
        score: V,
    ) -> FromFn<S, P, V, L> {
        let Self {
            universe,
            sizes,
            is_solution,
            label,
            set,
            ..
        } = self;
        FromFn {
            universe,
            sizes,
            is_solution,
            direction,
            score,
            print_score: |score, set| {
                let score = score(set);
                Some((format!("{score:?}"), score.partial_cmp(&score).is_none()))
            },
            label,
            set,
        }
    }
}

impl<S: BitSet, P: Fn(&S) -> bool, V, L: Fn(usize) -> String> Subset for FromFn<S, P, V, L> {
    type Set = S;

    fn universe(&self) -> usize {
        self.universe
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.sizes.clone()
    }

    #[inline]
    fn is_solution(&self, set: &S) -> bool {
        (self.is_solution)(set)
    }

    fn label(&self, item: usize) -> String {
        (self.label)(item)
    }

    fn printed_score(&self, set: &S) -> Option<(String, bool)> {
        (self.print_score)(&self.score, set)
    }
}

impl<S, P, V, L, R> Optimize for FromFn<S, P, V, L>
where
    Self: Subset<Set = S>,
    V: Fn(&S) -> R,
    R: PartialOrd + Debug,
{
    type Score = R;

    fn direction(&self) -> Direction {
        self.direction
    }

    #[inline]
    fn score(&self, set: &S) -> R {
        (self.score)(set)
    }
}
