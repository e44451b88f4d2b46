//! The model of the plans within a tolerance. The populations of the open districts join the key, and
//! a state is dropped as soon as some district can no longer end in range.

use super::diagram::{self, Layer, Move, People};
use super::sweep::{Placement, Sweep};
use search_core::backtrack::Branch;
use search_core::merge::{Merge, Weighted};
use search_core::{Settings, Stop};

/// `N` is at least the number of districts, and `P` holds the population of any.
pub(super) struct Balanced<'s, P, const N: usize> {
    sweep: &'s Sweep<'s>,
    layers: Vec<Layer<P, N>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State<P, const N: usize> {
    placed: u32,
    /// The number of the frontier in its layer.
    frontier: u32,
    /// All closed districts count as having the lowest population allowed, so that they merge.
    people: [P; N],
}

impl<'s, P: People, const N: usize> Balanced<'s, P, N> {
    pub fn new(sweep: &'s Sweep<'s>, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let layers = diagram::layers(sweep, settings)?;
        Ok(Self { sweep, layers })
    }

    /// The state after a move, if every district can still end in range.
    #[inline]
    fn after(&self, state: &State<P, N>, chosen: &Move<N>) -> Option<State<P, N>> {
        let task = &self.sweep.task;
        let placed = state.placed as usize;
        let step = &self.sweep.steps[placed];
        let gains = self.layers[placed + 1].gains[chosen.to as usize].as_ref()?;
        let mut people = [P::default(); N];
        for (district, &before) in chosen.was.iter().enumerate().take(task.districts) {
            let total = state.people[usize::from(before)].into() + chosen.people_for(before, step);
            let is_too_large = total + gains.least[district].into() > task.high;
            let is_too_small = total + gains.most[district].into() < task.low;
            if is_too_large || is_too_small {
                return None;
            }
            let is_closed = district < usize::from(chosen.closed);
            people[district] = P::of(if is_closed { task.low } else { total });
        }
        Some(State {
            placed: state.placed + 1,
            frontier: chosen.to,
            people,
        })
    }
}

/// A choice has the state after it.
impl<'s, P: People, const N: usize> Branch for Balanced<'s, P, N> {
    type State = State<P, N>;
    type Choice = (Placement, State<P, N>);

    fn root(&self) -> Self::State {
        State {
            placed: 0,
            frontier: 0,
            people: [P::default(); N],
        }
    }

    #[inline]
    fn choices(
        &self,
        &state: &Self::State,
    ) -> impl Iterator<Item = Self::Choice> + use<'_, 's, P, N> {
        let moves = self.layers[state.placed as usize].moves(state.frontier as usize);
        moves.iter().filter_map(move |chosen| {
            let placement = Placement {
                step: state.placed,
                members: chosen.members,
                district: chosen.district,
            };
            Some((placement, self.after(&state, chosen)?))
        })
    }

    #[inline]
    fn child(&self, _: &Self::State, (_, after): Self::Choice) -> Self::State {
        after
    }

    fn is_solution(&self, state: &Self::State) -> bool {
        state.placed as usize == self.sweep.steps.len()
    }

    fn label(&self, (placement, _): &Self::Choice) -> String {
        self.sweep.label(placement)
    }
}

impl<P: People, const N: usize> Merge for Balanced<'_, P, N> {
    type Key = (u32, [P; N]);

    fn key(&self, state: &Self::State) -> Self::Key {
        (state.frontier, state.people)
    }
}

/// The total of a plan is its cut edges.
impl<P: People, const N: usize> Weighted for Balanced<'_, P, N> {
    fn weight(&self, _: &Self::State, (placement, _): &Self::Choice) -> i64 {
        self.sweep.step(placement).cut_edges(placement.members) as i64
    }
}
