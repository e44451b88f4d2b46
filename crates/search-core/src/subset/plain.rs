//! Plain enumeration: every set of an allowed size is built and shown to the model.
//!
//! The tree decides one item at each level. Nearly all of its nodes are near the leaves, so in a
//! large universe the last few items are decided in one step, from a table. The leaves and their
//! order stay the same, and the engine's loop runs straight through them.

use super::partial::{Partial, Shape};
use super::{BitSet, Optimize, Subset};
use crate::sealed::Sealed;
use crate::{Direction, ScoredTree, Search, Tree};
use std::sync::LazyLock;

/// How many of the last items are decided at once.
const TAIL: usize = 12;
/// Up to this universe the tree is small, and is kept as a textbook would draw it.
const SMALL: usize = 16;

/// Prepares to try every set of an allowed size.
///
/// # Panics
///
/// If the universe does not fit the model's set type.
///
/// ```
/// use search_core::subset;
///
/// let apart = subset::from_fn(4, |set: &u32| set & set << 1 == 0).with_sizes(2..=2);
/// let sets: Result<Vec<u32>, _> = subset::search(&apart).solutions().collect();
/// assert_eq!(sets?, [0b0101, 0b1001, 0b1010]);
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn search<'a, M: Subset>(model: &M) -> Search<'a, SubsetTree<'_, M>> {
    Search::new(SubsetTree {
        model,
        shape: Shape::of(model),
    })
}

/// The [`Tree`] of a [`Subset`] model.
#[derive(Debug)]
pub struct SubsetTree<'m, M> {
    model: &'m M,
    shape: Shape,
}

/// Decides the next `span` items by taking the `size` of them that `bits` marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    bits: u16,
    size: u8,
    span: u8,
}

static TAKE_OR_SKIP: [Step; 2] = [
    Step {
        bits: 1,
        size: 1,
        span: 1,
    },
    Step {
        bits: 0,
        size: 0,
        span: 1,
    },
];

/// The ways to decide the tail, in the tree's order: a list for each size, then one for any size.
static TAILS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(|| {
    let mut tails: Vec<Vec<Step>> = vec![Vec::new(); TAIL + 2];
    for number in (0..1u16 << TAIL).rev() {
        let bits: u16 = number.reverse_bits() >> (16 - TAIL);
        let step: Step = Step {
            bits,
            size: bits.count_ones() as u8,
            span: TAIL as u8,
        };
        tails[usize::from(step.size)].push(step);
        tails[TAIL + 1].push(step);
    }
    tails
});

impl<M: Subset> SubsetTree<'_, M> {
    /// The ways to finish the set, if only the tail is left to decide and a table has them.
    #[inline]
    fn tail(self, &Partial { size, next, .. }: &Partial<M::Set>) -> Option<&'static [Step]> {
        let Shape {
            universe,
            fewest,
            most,
        } = self.shape;
        if universe <= SMALL || next + TAIL != universe {
            return None;
        }
        match (fewest.saturating_sub(size), TAIL.min(most - size)) {
            (0, TAIL) => Some(&TAILS[TAIL + 1]),
            (fewest, most) => (fewest == most).then(|| &TAILS[most][..]),
        }
    }
}

impl<M> Clone for SubsetTree<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for SubsetTree<'_, M> {}

impl<M> Sealed for SubsetTree<'_, M> {}

impl<'m, M: Subset> Tree for SubsetTree<'m, M> {
    type Solution = M::Set;
    type State = Partial<M::Set>;
    type Choice = Step;
    type Undo = Step;

    fn root(self) -> Self::State {
        self.shape.root()
    }

    #[inline]
    fn choices(self, partial: &Self::State) -> impl Iterator<Item = Step> + use<'m, M> {
        let steps: &[Step] = match self.shape.is_leaf(partial) {
            true => &[],
            false => self
                .tail(partial)
                .unwrap_or(&TAKE_OR_SKIP[..1 + usize::from(self.shape.can_skip(partial))]),
        };
        steps.iter().copied()
    }

    #[inline]
    fn apply(self, partial: &mut Self::State, step: Step) -> Step {
        partial.set.toggle_bits(partial.next, step.bits);
        partial.size += usize::from(step.size);
        partial.next += usize::from(step.span);
        step
    }

    #[inline]
    fn undo(self, partial: &mut Self::State, step: Step) {
        partial.next -= usize::from(step.span);
        partial.size -= usize::from(step.size);
        partial.set.toggle_bits(partial.next, step.bits);
    }

    #[inline]
    fn is_solution(self, partial: &Self::State) -> bool {
        self.shape.is_complete(partial) && self.model.is_solution(&partial.set)
    }

    fn label(self, after: &Self::State, step: &Step) -> String {
        let first: usize = after.next - usize::from(step.span);
        let taken = u32::from(step.bits)
            .into_items()
            .map(|bit| self.model.label(first + bit));
        match (step.size, step.span) {
            (0, 1) => format!("skip {}", self.model.label(first)),
            (0, _) => "skip the rest".to_owned(),
            _ => format!("take {}", taken.collect::<Vec<String>>().join(", ")),
        }
    }

    fn solution(self, partial: &Self::State, _: &[Step]) -> M::Set {
        partial.set.clone()
    }

    #[inline]
    fn sweep(
        self,
        partial: &mut Self::State,
        first: usize,
        most: u64,
        mut pass: impl FnMut(&Self::State) -> bool,
    ) -> usize {
        let Some(steps) = self.tail(partial) else {
            return 0;
        };
        // Every way in the table completes the set, so any allowed size will do for all of them.
        let set: M::Set = std::mem::take(&mut partial.set);
        let mut leaf: Self::State = Partial {
            set,
            size: self.shape.fewest,
            next: self.shape.universe,
        };
        let steps: &[Step] = &steps[first..steps.len().min(first + most as usize)];
        let passed = steps.iter().take_while(|step| {
            leaf.set.toggle_bits(partial.next, step.bits);
            let passes: bool = pass(&leaf);
            leaf.set.toggle_bits(partial.next, step.bits);
            passes
        });
        let passed: usize = passed.count();
        partial.set = leaf.set;
        passed
    }
}

impl<M: Optimize> ScoredTree for SubsetTree<'_, M> {
    type Score = M::Score;

    #[inline]
    fn direction(self) -> Direction {
        self.model.direction()
    }

    #[inline]
    fn score(self, partial: &Self::State) -> M::Score {
        self.model.score(&partial.set)
    }

    #[inline]
    fn bound(self, _: &Self::State) -> Option<M::Score> {
        None
    }
}
