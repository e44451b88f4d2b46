//! One side of a plan as it grows, and the districts around it.

use super::ranked::Ranked;
use search_core::subset::{BitSet, WideSet};

/// The state of [`Growth`](crate::gerrymandering::Growth): the side so far, and what is known of
/// the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// The districts of the side.
    pub(super) inside: WideSet,
    /// The districts that may never join it.
    pub(super) barred: WideSet,
    /// The districts that touch the side and are neither in it nor barred.
    pub(super) candidates: WideSet,
    /// For each district, how many of its neighbours are inside.
    contacts: Vec<u32>,
    /// The population of `inside`.
    pub(super) people: u64,
    /// The population of `barred`.
    pub(super) barred_people: u64,
    /// Barring changes no side, so only a state that has just grown is a new plan.
    pub(super) has_grown: bool,
}

impl Side {
    pub(super) fn empty(map: &Ranked<'_>) -> Self {
        Self {
            inside: WideSet::default(),
            barred: WideSet::default(),
            candidates: WideSet::default(),
            contacts: vec![0; map.len()],
            people: 0,
            barred_people: 0,
            has_grown: false,
        }
    }

    pub(super) fn take(&mut self, map: &Ranked<'_>, district: usize) {
        self.inside.insert(district);
        self.people += map.people(district);
        self.update_candidate(district);
        for neighbor in map.neighbors(district) {
            self.contacts[neighbor] += 1;
            self.update_candidate(neighbor);
        }
    }

    pub(super) fn give_back(&mut self, map: &Ranked<'_>, district: usize) {
        self.inside.remove(district);
        self.people -= map.people(district);
        self.update_candidate(district);
        for neighbor in map.neighbors(district) {
            self.contacts[neighbor] -= 1;
            self.update_candidate(neighbor);
        }
    }

    pub(super) fn bar(&mut self, map: &Ranked<'_>, district: usize) {
        self.barred.insert(district);
        self.barred_people += map.people(district);
        self.update_candidate(district);
    }

    pub(super) fn unbar(&mut self, map: &Ranked<'_>, district: usize) {
        self.barred.remove(district);
        self.barred_people -= map.people(district);
        self.update_candidate(district);
    }

    fn update_candidate(&mut self, district: usize) {
        let touches_side = self.contacts[district] > 0;
        if touches_side && !self.inside.contains(district) && !self.barred.contains(district) {
            self.candidates.insert(district);
        } else {
            self.candidates.remove(district);
        }
    }
}
