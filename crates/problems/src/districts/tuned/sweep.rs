//! A sweep places the units one by one. The *frontier* is the placed units that touch an unplaced
//! one, and is the same in every plan.
//!
//! Each unit keeps one numbered *slot* while it is on the frontier, so a set of them is a machine word.

use crate::districts::instance::Instance;
use crate::districts::plan::Plan;
use crate::gerrymandering::drawing::draw_sides;
use crate::reserved::Reserved;
use search_core::subset::BitSet;
use search_core::{Settings, Stop};

/// A set of slots.
pub(super) type Slots = u16;
pub(super) const WIDEST: usize = Slots::CAPACITY;

/// Placing one unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub unit: usize,
    pub people: u64,
    /// The frontier before this step.
    pub before: Slots,
    /// Those of its units that touch the new one.
    pub touches: Slots,
    /// Those that are still on the frontier afterwards.
    pub stays: Slots,
    /// The new unit's slot. It has none if all its neighbours are placed.
    pub own: Slots,
}

impl Step {
    /// The edges that are cut if the new unit joins the district of `members`.
    #[inline]
    pub fn cut_edges(&self, members: Slots) -> usize {
        (self.touches & !members).len()
    }
}

/// The choice of a district for the unit of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub step: u32,
    /// The district's units on the frontier. A new district has none.
    pub members: Slots,
    /// The district's number in the state that this choice leaves.
    pub district: u8,
}

#[derive(Debug)]
pub(super) struct Sweep<'m> {
    pub task: Instance<'m>,
    pub steps: Vec<Step>,
}

impl<'m> Sweep<'m> {
    /// Follows the frontier through `order`. It must never have more than [`WIDEST`] units.
    pub fn new(
        task: &Instance<'m>,
        order: &[usize],
        settings: &mut Settings<'_>,
    ) -> Result<Self, Stop> {
        let mut steps = settings.table(order.len())?;
        let degree = |unit| task.neighbors(unit).count();
        let mut unplaced_neighbors: Vec<usize> = (0..order.len()).map(degree).collect();
        let mut slot_of: Vec<Slots> = vec![0; order.len()];
        let mut frontier = 0;
        for &unit in order {
            settings.tick(WIDEST)?;
            let mut touches = 0;
            let mut stays = frontier;
            for neighbor in task.neighbors(unit) {
                touches |= slot_of[neighbor];
                unplaced_neighbors[neighbor] -= 1;
                if unplaced_neighbors[neighbor] == 0 {
                    stays &= !slot_of[neighbor];
                }
            }
            if unplaced_neighbors[unit] > 0 {
                let free: Slots = !stays;
                slot_of[unit] = Slots::from_items(free.first());
                debug_assert_ne!(free, 0);
            }
            steps.push(Step {
                unit,
                people: task.people(unit),
                before: frontier,
                touches,
                stays,
                own: slot_of[unit],
            });
            frontier = stays | slot_of[unit];
        }
        Ok(Self { task: *task, steps })
    }

    pub fn step(&self, placement: &Placement) -> &Step {
        &self.steps[placement.step as usize]
    }

    /// The plan that the choices of a solution stand for.
    pub fn plan(&self, placements: impl IntoIterator<Item = Placement>) -> Plan {
        let districts = self.districts(placements).into_iter().flatten().collect();
        Plan::new(&self.task, districts)
    }

    /// A partial plan, for a trace.
    pub fn draw(&self, placements: impl IntoIterator<Item = Placement>) -> String {
        let districts = self.districts(placements);
        draw_sides(self.task.map, |unit| districts[unit].map(usize::from))
    }

    /// The district of each unit that is placed.
    fn districts(&self, placements: impl IntoIterator<Item = Placement>) -> Vec<Option<u8>> {
        let mut districts = vec![None; self.steps.len()];
        let mut district_in_slot = [None; WIDEST];
        let mut opened = 0;
        for (step, placement) in self.steps.iter().zip(placements) {
            if let Some(member) = placement.members.first() {
                districts[step.unit] = district_in_slot[member];
            } else {
                districts[step.unit] = Some(opened);
                opened += 1;
            }
            if let Some(slot) = step.own.first() {
                district_in_slot[slot] = districts[step.unit];
            }
        }
        districts
    }

    /// A placement in words.
    pub fn label(&self, placement: &Placement) -> String {
        let name = self.task.name(self.step(placement).unit);
        let earlier = &self.steps[..placement.step as usize];
        // The latest unit to take one of the members' slots is a member.
        match earlier
            .iter()
            .rfind(|step| step.own & placement.members != 0)
        {
            Some(member) => format!("{name}: joins {}", self.task.name(member.unit)),
            None => format!("{name}: new district"),
        }
    }
}
