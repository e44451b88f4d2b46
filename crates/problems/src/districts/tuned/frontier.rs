//! All that the unplaced units can see of a partial plan: the district of each unit on the frontier,
//! and which of those units are already connected.
//!
//! A *piece* is a connected group of placed units of one district. A district may have several, which
//! later units must join. Once a piece has left the frontier nothing can reach it, so it must be its
//! whole district. That district is then *closed*.

use super::sweep::{Placement, Slots, Step, WIDEST};
use crate::districts::instance::MOST_DISTRICTS;
use search_core::subset::BitSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Frontier {
    /// For each district, its units. A closed one has none, nor has one that is not yet opened.
    pub districts: [Slots; MOST_DISTRICTS],
    /// For each slot, the units of its piece.
    pieces: [Slots; WIDEST],
    /// The districts `0..opened` have been given a unit.
    pub opened: u8,
}

impl Frontier {
    /// The districts that the next unit may join: each open one, and a new one if any is left.
    #[inline]
    pub fn placements(
        &self,
        step: usize,
        districts: usize,
    ) -> impl Iterator<Item = Placement> + use<> {
        let opened = usize::from(self.opened);
        let members = self.districts;
        let candidates = 0..districts.min(opened + 1);
        candidates
            .filter(move |&district| members[district] != 0 || district == opened)
            .map(move |district| Placement {
                step: step as u32,
                members: members[district],
                district: district as u8,
            })
    }

    /// The frontier after `placement`, unless that strands a piece.
    #[inline]
    pub fn place(&self, step: &Step, placement: Placement) -> Option<Self> {
        // The new unit joins the pieces of its district that it touches.
        let mut joined = 0;
        for slot in (step.touches & placement.members).into_items() {
            joined |= self.pieces[slot];
        }
        let joined_after = joined & step.stays | step.own;
        if joined_after == 0 && joined != placement.members {
            return None;
        }

        // Any other piece that leaves the frontier must be the whole of another district.
        for slot in (step.before & !step.stays & !joined).into_items() {
            let piece = self.pieces[slot];
            let is_gone = piece & step.stays == 0;
            if is_gone && (piece == placement.members || !self.districts.contains(&piece)) {
                return None;
            }
        }

        let mut next = Self {
            districts: self.districts.map(|members| members & step.stays),
            pieces: self.pieces.map(|piece| piece & step.stays),
            opened: self.opened.max(placement.district + 1),
        };
        next.districts[usize::from(placement.district)] |= step.own;
        for slot in (step.before & !step.stays).into_items() {
            next.pieces[slot] = 0;
        }
        for slot in joined_after.into_items() {
            next.pieces[slot] = joined_after;
        }
        Some(next)
    }

    /// Numbers the opened districts by their units, closed ones first. Frontiers that differ only in
    /// those numbers become equal.
    #[inline]
    pub fn renumbered(mut self) -> Self {
        self.districts[..usize::from(self.opened)].sort_unstable();
        self
    }
}
