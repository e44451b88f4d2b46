//! The take-or-skip tree of a model that keeps a tally.

use super::partial::{Partial, Shape};
use super::walk::TakeOrSkip;
use super::{BitSet, Incremental, Rest, swaps};
use crate::run::Run;
use crate::sealed::Sealed;
use crate::tree::{Task, Walk};
use crate::{Direction, ScoredTree, Search, Stop, Tree};

/// Prepares a search that uses the model's tally, [`can_add`](Incremental::can_add) and
/// [`bound`](Incremental::bound). It finds the same sets as [`search`](super::search), in the same
/// order.
///
/// # Panics
///
/// If the universe does not fit the model's set type.
///
/// ```
/// use search_core::Direction;
/// use search_core::subset::{self, BitSet, Incremental, Optimize, Rest, Subset};
///
/// /// The largest sum of these numbers that is at most 100.
/// struct Fill(Vec<u32>);
///
/// impl Subset for Fill {
///     type Set = u64;
///     fn universe(&self) -> usize {
///         self.0.len()
///     }
///     fn is_solution(&self, set: &u64) -> bool {
///         self.score(set) <= 100
///     }
/// }
///
/// impl Optimize for Fill {
///     type Score = u32;
///     fn direction(&self) -> Direction {
///         Direction::Maximize
///     }
///     fn score(&self, set: &u64) -> u32 {
///         set.items().map(|item| self.0[item]).sum()
///     }
/// }
///
/// impl Incremental for Fill {
///     type Tally = u32;
///     fn empty(&self) -> u32 {
///         0
///     }
///     fn add(&self, sum: &mut u32, item: usize) {
///         *sum += self.0[item]
///     }
///     fn remove(&self, sum: &mut u32, item: usize) {
///         *sum -= self.0[item]
///     }
///     fn tally_score(&self, sum: &u32) -> u32 {
///         *sum
///     }
///     fn can_add(&self, sum: &u32, item: usize) -> bool {
///         sum + self.0[item] <= 100
///     }
///     fn bound(&self, sum: &u32, rest: Rest) -> Option<u32> {
///         Some(sum + self.0[rest.items()].iter().sum::<u32>())
///     }
/// }
///
/// let model = Fill(vec![61, 47, 33, 19, 8]);
/// let best = subset::search_incremental(&model).start_with_swaps(10).best().finished()?;
/// assert_eq!(best.unwrap().into_parts(), (0b01110, 99));
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn search_incremental<'a, M: Incremental>(model: &M) -> Search<'a, IncrementalTree<'_, M>> {
    Search::new(IncrementalTree {
        model,
        shape: Shape::of(model),
        swap_rounds: 0,
    })
}

/// # Incremental subsets
impl<M: Incremental> Search<'_, IncrementalTree<'_, M>> {
    /// Makes `best` begin with `rounds` of local search, each swapping one item for another.
    ///
    /// A finished run gives the same answer with or without. A run that is stopped has a far better
    /// solution to show. A round adds and removes every item once, and counts as no node. The
    /// model's `tally_score` must work on any set, also one of a size that is not allowed.
    pub fn start_with_swaps(mut self, rounds: u64) -> Self {
        self.problem.swap_rounds = rounds;
        self
    }
}

/// The [`Tree`] of an [`Incremental`] model.
#[derive(Debug)]
pub struct IncrementalTree<'m, M> {
    pub(super) model: &'m M,
    pub(super) shape: Shape,
    swap_rounds: u64,
}

impl<M> Clone for IncrementalTree<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for IncrementalTree<'_, M> {}

impl<M> Sealed for IncrementalTree<'_, M> {}

/// A choice is whether to take the next item.
impl<'m, M: Incremental> Tree for IncrementalTree<'m, M> {
    type Solution = M::Set;
    type State = (Partial<M::Set>, M::Tally);
    type Choice = bool;
    type Undo = bool;

    fn root(self) -> Self::State {
        (self.shape.root(), self.model.empty())
    }

    #[inline]
    fn choices(self, (partial, tally): &Self::State) -> impl Iterator<Item = bool> + use<'m, M> {
        let (take, skip): (bool, bool) = match self.shape.is_leaf(partial) {
            true => (false, false),
            false => (
                self.model.can_add(tally, partial.next),
                self.shape.can_skip(partial),
            ),
        };
        (u8::from(!take)..1 + u8::from(skip)).map(|choice| choice == 0)
    }

    #[inline]
    fn apply(self, (partial, tally): &mut Self::State, take: bool) -> bool {
        if take {
            self.model.add(tally, partial.next);
            partial.set.toggle_bits(partial.next, 1);
            partial.size += 1;
        }
        partial.next += 1;
        take
    }

    #[inline]
    fn undo(self, (partial, tally): &mut Self::State, took: bool) {
        partial.next -= 1;
        if took {
            self.model.remove(tally, partial.next);
            partial.set.toggle_bits(partial.next, 1);
            partial.size -= 1;
        }
    }

    #[inline]
    fn is_solution(self, (partial, _): &Self::State) -> bool {
        self.shape.is_complete(partial) && self.model.is_solution(&partial.set)
    }

    fn label(self, (after, _): &Self::State, &take: &bool) -> String {
        format!(
            "{} {}",
            if take { "take" } else { "skip" },
            self.model.label(after.next - 1)
        )
    }

    fn solution(self, (partial, _): &Self::State, _: &[bool]) -> M::Set {
        partial.set.clone()
    }

    fn walk(self, task: &Task) -> impl Walk<Self> + use<'m, M> {
        TakeOrSkip::new(self, task)
    }
}

impl<M: Incremental> ScoredTree for IncrementalTree<'_, M> {
    type Score = M::Score;

    #[inline]
    fn direction(self) -> Direction {
        self.model.direction()
    }

    #[inline]
    fn score(self, (_, tally): &Self::State) -> M::Score {
        self.model.tally_score(tally)
    }

    #[inline]
    fn bound(self, (partial, tally): &Self::State) -> Option<M::Score> {
        let Shape { universe, most, .. } = self.shape;
        let room: usize = (most - partial.size).min(universe - partial.next);
        self.model.bound(
            tally,
            Rest {
                next: partial.next,
                universe,
                room,
            },
        )
    }

    fn head_start(self, path: &mut Option<Vec<usize>>, run: &mut Run<'_>) -> Result<(), Stop> {
        if self.swap_rounds == 0 {
            return Ok(());
        }
        let (set, result) = swaps::improve(self.model, self.shape, self.swap_rounds, run);
        *path = set.and_then(|set| self.path_to(&set));
        result
    }
}

impl<M: Incremental> IncrementalTree<'_, M> {
    fn path_to(self, set: &M::Set) -> Option<Vec<usize>> {
        let mut state: (Partial<M::Set>, M::Tally) = self.root();
        let mut path: Vec<usize> = Vec::new();
        while !self.shape.is_leaf(&state.0) {
            let take: bool = set.contains(state.0.next);
            path.push(self.choices(&state).position(|choice| choice == take)?);
            self.apply(&mut state, take);
        }
        Some(path)
    }
}
