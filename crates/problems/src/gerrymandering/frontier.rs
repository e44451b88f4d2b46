//! Places the districts on their sides one by one, and remembers only what the others can see.
//!
//! The unplaced districts touch only the frontier. So all that matters for the future is the side
//! of each frontier district, and which of them are already joined. Populations stay out of the
//! key: they are the weights, and the engine meets in the middle on them.

use super::order::narrow_order;
use super::ranked::Ranked;
use super::{Instance, Plan};
use search_core::backtrack::Branch;
use search_core::merge::{Merge, Weighted};
use search_core::subset::BitSet;

/// A wider frontier has more states than any memory holds, on all but the oddest maps.
const WIDEST: usize = 31;
/// The label of the newest district's piece, before the side is added and it is renumbered.
const NEWEST: u8 = 2 * WIDEST as u8;
/// The even labels, which are those of side 0.
const SIDE_0_LABELS: u64 = u64::MAX / 3;

/// The tuned model that counts plans without meeting them.
pub(super) struct Frontier<'m> {
    ranked: Ranked<'m>,
    stages: Vec<Stage>,
}

/// The placing of one district. Its masks are over the frontier, with the district last.
struct Stage {
    district: usize,
    width: usize,
    touches: u32,
    stays: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Profile {
    /// For each frontier district: twice the number of its connected piece, plus its side.
    labels: [u8; WIDEST + 1],
    /// Whether a side has left the frontier for good, and so can take no more districts.
    is_closed: [bool; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    district: usize,
    side: u8,
    after: Profile,
}

impl<'m> Frontier<'m> {
    /// The model of `map`, or `None` if the map is too wide.
    pub fn new(map: &'m Instance) -> Option<Self> {
        let ranked: Ranked<'m> = Ranked::new(map);
        let mut unplaced_neighbors: Vec<usize> = (0..ranked.len())
            .map(|district| ranked.neighbors(district).count())
            .collect();
        let mut frontier: Vec<usize> = Vec::new();
        let stage = |district: usize| {
            let width: usize = frontier.len();
            let touches = ranked
                .neighbors(district)
                .filter_map(|neighbor| frontier.iter().position(|&other| other == neighbor));
            let touches: u32 = u32::from_items(touches);
            ranked
                .neighbors(district)
                .for_each(|neighbor| unplaced_neighbors[neighbor] -= 1);
            frontier.push(district);
            let stays: u32 =
                u32::from_items((0..=width).filter(|&at| unplaced_neighbors[frontier[at]] > 0));
            frontier.retain(|&other| unplaced_neighbors[other] > 0);
            Stage {
                district,
                width,
                touches,
                stays,
            }
        };
        let stages: Vec<Stage> = narrow_order(&ranked, WIDEST)?
            .into_iter()
            .map(stage)
            .collect();
        Some(Self { ranked, stages })
    }

    pub fn plan(&self, placements: &[Placement]) -> Plan {
        self.ranked.plan(
            placements
                .iter()
                .filter(|placed| placed.side == 1)
                .map(|placed| placed.district),
        )
    }
}

impl Stage {
    /// The profile with the district on `side`, or `None` if a side would end up in two pieces.
    fn place(&self, mut profile: Profile, side: u8) -> Option<Profile> {
        if profile.is_closed[usize::from(side)] {
            return None;
        }
        let labels_at =
            |labels: &[u8], places: u32| places.items().fold(0u64, |set, at| set | 1 << labels[at]);
        let joined: u64 = labels_at(&profile.labels, self.touches) & SIDE_0_LABELS << side;
        for label in profile.labels[..self.width]
            .iter_mut()
            .filter(|label| joined >> **label & 1 == 1)
        {
            *label = NEWEST + side;
        }
        profile.labels[self.width] = NEWEST + side;

        // A piece that leaves the frontier can never be joined again, so it must be its whole side.
        let staying: u64 = labels_at(&profile.labels, self.stays);
        for label in
            (labels_at(&profile.labels, u32::full(self.width + 1) & !self.stays) & !staying).items()
        {
            if staying & SIDE_0_LABELS << (label % 2) != 0
                || std::mem::replace(&mut profile.is_closed[label % 2], true)
            {
                return None;
            }
        }
        Some(Profile {
            labels: self.renumber(&profile.labels),
            ..profile
        })
    }

    /// Numbers each piece by its first place, so that equal profiles look equal.
    fn renumber(&self, old: &[u8]) -> [u8; WIDEST + 1] {
        let (mut labels, mut renamed): ([u8; WIDEST + 1], [u8; 64]) =
            ([0; WIDEST + 1], [u8::MAX; 64]);
        for (place, label) in self.stays.items().map(|at| old[at]).enumerate() {
            let name: &mut u8 = &mut renamed[usize::from(label)];
            *name = (*name).min(2 * place as u8 + label % 2);
            labels[place] = *name;
        }
        labels
    }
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
        // The first district stays on side 0, so that no plan comes with its mirror image.
        let sides: u8 = if placed == self.stages.len() {
            0
        } else {
            1 + u8::from(placed > 0)
        };
        (0..sides).filter_map(move |side| {
            let stage: &Stage = &self.stages[placed];
            Some(Placement {
                district: stage.district,
                side,
                after: stage.place(profile, side)?,
            })
        })
    }

    fn child(&self, &(placed, _): &Self::State, placement: Placement) -> Self::State {
        (placed + 1, placement.after)
    }

    fn is_solution(&self, (placed, profile): &Self::State) -> bool {
        *placed == self.stages.len() && profile.is_closed == [true; 2]
    }

    fn label(&self, placement: &Placement) -> String {
        format!(
            "{} on side {}",
            self.ranked.label(placement.district),
            placement.side + 1
        )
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
        let people: i64 = self.ranked.people(placement.district) as i64;
        if placement.side == 0 { people } else { -people }
    }
}
