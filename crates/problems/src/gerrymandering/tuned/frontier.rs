//! Places the districts on their sides one by one, and remembers only what the others can see. This
//! is frontier-based search, a kind of dynamic programming.
//!
//! The *frontier* is the placed districts that touch an unplaced one. All that matters for the
//! future is the side of each frontier district, and which of them are already joined. Populations
//! stay out of the key: they are the weights, and the engine meets in the middle on them.

use super::memory::table_bytes;
use super::order::narrow_order;
use super::profile::{Profile, Stage, WIDEST};
use super::ranked::Ranked;
use crate::gerrymandering::instance::Instance;
use crate::gerrymandering::plan::Plan;
use search_core::backtrack::Branch;
use search_core::merge::{Merge, Weighted};
use search_core::subset::BitSet;
use search_core::{Settings, Stop};

/// The tuned model that counts plans without meeting them.
pub struct Frontier<'m> {
    ranked: Ranked<'m>,
    stages: Vec<Stage>,
}

/// A choice of [`Frontier`].
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    district: usize,
    side: u8,
    after: Profile,
}

impl<'m> Frontier<'m> {
    /// The model of `map`, or `None` if the map is too wide.
    pub(super) fn new(map: &'m Instance, settings: &Settings<'_>) -> Result<Option<Self>, Stop> {
        let ranked = Ranked::new(map, settings)?;
        let Some(order) = narrow_order(&ranked, WIDEST, settings)? else {
            return Ok(None);
        };
        let stages = stages(&ranked, &order, settings)?;
        Ok(Some(Self { ranked, stages }))
    }

    /// The memory that the model of `map` takes, with the sweeps that find its order.
    pub(super) fn bytes(map: &Instance) -> usize {
        Ranked::bytes(map) + table_bytes(map, 80, 32)
    }

    /// The plan that the choices of a solution stand for.
    pub fn plan(&self, placements: &[Placement]) -> Plan {
        let on_side_1 = placements.iter().filter(|placed| placed.side == 1);
        self.ranked.plan(on_side_1.map(|placed| placed.district))
    }
}

/// Follows the frontier through `order`. Its districts do not depend on the sides that they get.
fn stages(
    ranked: &Ranked<'_>,
    order: &[usize],
    settings: &Settings<'_>,
) -> Result<Vec<Stage>, Stop> {
    let districts = 0..ranked.len();
    let mut unplaced_neighbors: Vec<_> = districts.map(|rank| ranked.degree(rank)).collect();
    let mut frontier = Vec::new();
    let mut stages = Vec::with_capacity(order.len());
    for &district in order {
        settings.check()?;
        let width = frontier.len();
        let mut touches = 0u32;
        for neighbor in ranked.neighbors(district) {
            unplaced_neighbors[neighbor] -= 1;
            if let Some(place) = frontier.iter().position(|&other| other == neighbor) {
                touches.insert(place);
            }
        }

        // The district joins the frontier, and those with no unplaced neighbour leave it.
        frontier.push(district);
        let is_open = |other: &usize| unplaced_neighbors[*other] > 0;
        let stays = u32::from_items((0..=width).filter(|&place| is_open(&frontier[place])));
        frontier.retain(is_open);
        stages.push(Stage {
            district,
            width,
            touches,
            stays,
        });
    }
    Ok(stages)
}

/// A state is the number of placed districts, and the profile.
impl<'m> Branch for Frontier<'m> {
    type State = (usize, Profile);
    type Choice = Placement;

    fn root(&self) -> Self::State {
        (0, Profile::default())
    }

    fn choices(
        &self,
        &(placed, profile): &Self::State,
    ) -> impl Iterator<Item = Placement> + use<'_, 'm> {
        let sides = if placed == self.stages.len() {
            0..0
        } else if placed == 0 {
            // The first district stays on side 0, so that no plan comes with its mirror image.
            0..1
        } else {
            0..2
        };
        sides.filter_map(move |side| {
            let stage = &self.stages[placed];
            Some(Placement {
                district: stage.district,
                side,
                after: profile.place(stage, side)?,
            })
        })
    }

    fn child(&self, &(placed, _): &Self::State, placement: Placement) -> Self::State {
        (placed + 1, placement.after)
    }

    fn is_solution(&self, (placed, profile): &Self::State) -> bool {
        *placed == self.stages.len() && profile.is_complete()
    }

    fn label(&self, placement: &Placement) -> String {
        let name = self.ranked.label(placement.district);
        format!("{name}: side {}", placement.side + 1)
    }
}

impl Merge for Frontier<'_> {
    type Key = Profile;

    fn key(&self, &(_, profile): &Self::State) -> Profile {
        profile
    }
}

/// The total of a plan is side 0's population less side 1's.
impl Weighted for Frontier<'_> {
    fn weight(&self, _: &Self::State, placement: &Placement) -> i64 {
        let people = self.ranked.people(placement.district) as i64;
        if placement.side == 0 { people } else { -people }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use search_core::check::Checker;

    #[test]
    fn the_model_passes_the_checker() {
        let people = [4, 9, 2, 0, 7, 7, 1, 12, 3, 5];
        let ring = (0..7).map(|at| (at, (at + 1) % 7));
        let borders: Vec<_> = ring.chain([(7, 0), (7, 3), (8, 5), (9, 8)]).collect();
        // Fewer borders cut the map into several pieces.
        for count in 0..=borders.len() {
            let map = Instance::new(people, borders[..count].to_vec()).unwrap();
            let settings = Settings::new();
            let model = Frontier::new(&map, &settings).unwrap().unwrap();
            assert!(Checker::new().weighted(&model).unwrap().is_complete());
        }
    }
}
