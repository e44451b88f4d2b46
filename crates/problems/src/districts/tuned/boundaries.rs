//! A table of the least boundary that is still to come for one district alone.
//!
//! Forget the other districts, and forget that a district must be connected. What is left is small
//! enough for dynamic programming: the state is which units of the frontier are in the district, and
//! its population. Such an easier problem is a *relaxation*, and its answer is a bound.
//!
//! Populations are put in buckets. A unit's people may be rounded down or up, whichever gives the
//! shorter boundary, so the bound stays valid.

use super::sweep::{Slots, Step, Sweep};
use crate::reserved::Reserved;
use search_core::{Settings, Stop};

/// The district cannot end in range.
const IMPOSSIBLE: u8 = u8::MAX;
/// Longer boundaries count as this long.
const LONGEST: u8 = IMPOSSIBLE - 1;
const MOST_BUCKETS: usize = 1024;
/// A wide or a long sweep gets fewer buckets, to stay near this size.
const USUAL_BYTES: usize = 1 << 27;

pub(super) struct Boundaries {
    /// For each number of placed units, a row for each set of slots, with a length for each bucket.
    layers: Vec<Vec<u8>>,
    buckets: usize,
    /// A bucket is 2^shift people wide.
    shift: u32,
}

impl Boundaries {
    pub fn new(sweep: &Sweep<'_>, settings: &mut Settings<'_>) -> Result<Self, Stop> {
        let rows: usize = sweep.steps.iter().map(rows_before).sum();
        let most_buckets = (USUAL_BYTES / rows).clamp(2, MOST_BUCKETS);
        let mut shift = 0;
        while sweep.task.high >> shift >= most_buckets as u64 {
            shift += 1;
        }
        let buckets = (sweep.task.high >> shift) as usize + 1;
        settings.reserve((rows + 1) * buckets)?;
        let mut table = Self {
            layers: settings.table(sweep.steps.len() + 1)?,
            buckets,
            shift,
        };

        // At the end the frontier is empty, and the district must be large enough.
        let mut end = vec![0; buckets];
        end[..(sweep.task.low >> shift) as usize].fill(IMPOSSIBLE);
        table.layers.push(end);
        for (done, step) in sweep.steps.iter().rev().enumerate() {
            let layer = table.layer_before(step, &table.layers[done], settings)?;
            table.layers.push(layer);
        }
        table.layers.reverse();
        Ok(table)
    }

    /// The least boundary to come for a district that has `members` on the frontier and `people` in
    /// all, once `placed` units are placed. It is `None` if the district cannot end in range.
    #[inline]
    pub fn least(&self, placed: usize, members: Slots, people: u64) -> Option<u8> {
        let bucket = (people >> self.shift) as usize;
        let length = self.layers[placed][usize::from(members) * self.buckets + bucket];
        (length != IMPOSSIBLE).then_some(length)
    }

    /// The new unit stays outside the district, or joins it. The shorter boundary counts.
    fn layer_before(
        &self,
        step: &Step,
        after: &[u8],
        settings: &mut Settings<'_>,
    ) -> Result<Vec<u8>, Stop> {
        let row_after =
            |members: Slots| &after[usize::from(members) * self.buckets..][..self.buckets];
        let rounded_down = step.people >> self.shift;
        let rounded_up = step.people.div_ceil(1 << self.shift);
        let mut layer = vec![0; rows_before(step) * self.buckets];
        for (members, row) in (0..=step.before).zip(layer.chunks_mut(self.buckets)) {
            // No unit is in the other slots.
            if members & !step.before != 0 {
                continue;
            }
            settings.tick(self.buckets)?;
            row.fill(IMPOSSIBLE);
            let outside = row_after(members & step.stays);
            shorten(row, outside, step.cut_edges(!members));
            let inside = row_after(members & step.stays | step.own);
            for gain in [rounded_down, rounded_up] {
                shorten(row, &inside[gain as usize..], step.cut_edges(members));
            }
        }
        Ok(layer)
    }
}

/// A set of slots is the number of its row.
fn rows_before(step: &Step) -> usize {
    usize::from(step.before) + 1
}

/// Lowers each length in `row` to `edges` plus the one in `later`.
fn shorten(row: &mut [u8], later: &[u8], edges: usize) {
    for (length, &later) in row.iter_mut().zip(later) {
        // The `max` keeps IMPOSSIBLE as it is. Without a branch, this handles 16 buckets at once.
        let sum = later.saturating_add(edges as u8).min(LONGEST).max(later);
        *length = sum.min(*length);
    }
}
