//! The model of all plans, whatever their populations. Partial plans with equal frontiers have the
//! same future, so the engine merges them.

use super::frontier::Frontier;
use super::sweep::{Placement, Sweep};
use search_core::backtrack::Branch;
use search_core::merge::{Merge, Weighted};

pub(super) struct Shapes<'s>(pub &'s Sweep<'s>);

/// A state is the number of placed units, and the frontier. A choice has the frontier after it.
impl<'s> Branch for Shapes<'s> {
    type State = (usize, Frontier);
    type Choice = (Placement, Frontier);

    fn root(&self) -> Self::State {
        (0, Frontier::default())
    }

    #[inline]
    fn choices(
        &self,
        &(placed, frontier): &Self::State,
    ) -> impl Iterator<Item = Self::Choice> + use<'_, 's> {
        let placements = frontier.placements(placed, self.0.task.districts);
        placements.filter_map(move |placement| {
            let after = frontier.place(self.0.steps.get(placed)?, placement)?;
            Some((placement, after.renumbered()))
        })
    }

    #[inline]
    fn child(&self, &(placed, _): &Self::State, (_, after): Self::Choice) -> Self::State {
        (placed + 1, after)
    }

    fn is_solution(&self, &(placed, frontier): &Self::State) -> bool {
        placed == self.0.steps.len() && usize::from(frontier.opened) == self.0.task.districts
    }

    fn label(&self, (placement, _): &Self::Choice) -> String {
        self.0.label(placement)
    }
}

impl Merge for Shapes<'_> {
    type Key = Frontier;

    fn key(&self, &(_, frontier): &Self::State) -> Frontier {
        frontier
    }
}

/// The total of a plan is its cut edges.
impl Weighted for Shapes<'_> {
    fn weight(&self, _: &Self::State, (placement, _): &Self::Choice) -> i64 {
        self.0.step(placement).cut_edges(placement.members) as i64
    }
}
