//! What the unplaced districts can see of the placed ones, and how placing one more changes that.
//!
//! Say that the frontier has four districts. The first and the third are joined on side 0, the
//! second is on side 1, and the fourth is on side 0 but not yet joined to the others. Each piece is
//! numbered by its first place, so the pieces are 0, 1, 0, 3 and the labels are 0, 3, 0, 6.

use search_core::subset::BitSet;

/// A wider frontier has more states than any memory holds, on all but the oddest maps.
pub(crate) const WIDEST: usize = 31;
/// The label of the newest district's piece, before the side is added and it is renumbered.
const NEWEST: u8 = 2 * WIDEST as u8;
/// The even labels, which are those of side 0, as a bit set.
const SIDE_0_LABELS: u64 = 0x5555_5555_5555_5555;

/// The sides of the frontier's districts, and which of them are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// For each frontier district: twice the number of its connected piece, plus its side.
    labels: [u8; WIDEST + 1],
    /// Whether a side has left the frontier, and so can take no more districts.
    is_closed: [bool; 2],
}

/// The placing of one district. Its sets hold places on the frontier, with the district last.
pub(super) struct Stage {
    pub district: usize,
    /// The size of the frontier before, which is also the district's place.
    pub width: usize,
    /// The places that the district has a border with.
    pub touches: u32,
    /// The places that are still on the frontier afterwards.
    pub stays: u32,
}

impl Profile {
    /// Whether each side is one finished piece.
    pub(super) fn is_complete(&self) -> bool {
        self.is_closed == [true; 2]
    }

    /// The profile with the stage's district on `side`, or `None` if a side would end up in two
    /// pieces.
    pub(super) fn place(mut self, stage: &Stage, side: u8) -> Option<Self> {
        if self.is_closed[usize::from(side)] {
            return None;
        }

        // The district and the pieces that it touches on its side become one piece.
        let joined = self.labels_at(stage.touches) & labels_of(usize::from(side));
        for label in &mut self.labels[..stage.width] {
            if (joined >> *label) & 1 == 1 {
                *label = NEWEST + side;
            }
        }
        self.labels[stage.width] = NEWEST + side;

        // A piece that leaves the frontier can never be joined again, so it must be its whole side.
        let places_that_leave = u32::full(stage.width + 1) & !stage.stays;
        let staying = self.labels_at(stage.stays);
        let leaving = self.labels_at(places_that_leave) & !staying;
        for label in leaving.items() {
            let side = label % 2;
            let has_another_piece = self.is_closed[side] || staying & labels_of(side) != 0;
            if has_another_piece {
                return None;
            }
            self.is_closed[side] = true;
        }

        self.labels = self.renumbered(stage.stays);
        Some(self)
    }

    /// The set of the labels at these places.
    fn labels_at(&self, places: u32) -> u64 {
        let mut labels = 0;
        for place in places.items() {
            labels |= 1 << self.labels[place];
        }
        labels
    }

    /// The labels at the places that stay. Each piece is numbered by its first place, so that equal
    /// profiles look equal.
    fn renumbered(&self, stays: u32) -> [u8; WIDEST + 1] {
        let mut labels = [0; WIDEST + 1];
        let mut new_label = [u8::MAX; 64];
        for (place, old_place) in stays.items().enumerate() {
            let old = self.labels[old_place];
            let new = &mut new_label[usize::from(old)];
            // Places rise, so the least label is that of the piece's first place.
            *new = (*new).min(2 * place as u8 + old % 2);
            labels[place] = *new;
        }
        labels
    }
}

/// The set of all the labels that a piece on `side` can have.
fn labels_of(side: usize) -> u64 {
    SIDE_0_LABELS << side
}
