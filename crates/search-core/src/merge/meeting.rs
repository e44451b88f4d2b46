//! Meeting in the middle: pairs the totals from the top with those from the bottom.

use super::graph::{DONE, Graph, ROOT};
use super::sums::{Sum, Sums, Ways};
use crate::Stop;
use crate::run::Run;
use std::ops::RangeInclusive;

/// Totals for the layers from the root down to the middle, and from the end up to the middle.
pub(super) struct Meeting<W> {
    above: Vec<Sums<W>>,
    below: Vec<Sums<W>>,
}

impl<W: Ways> Meeting<W> {
    /// Advances whichever half is smaller until they meet. Without `keep_all`, only the middle
    /// layer is left.
    pub fn new(graph: &Graph, keep_all: bool, run: &mut Run<'_>) -> Result<Self, Stop> {
        let mut meeting: Self = Self {
            above: vec![Sums::seed(ROOT)],
            below: vec![Sums::seed(DONE)],
        };
        let mut between = graph.layers.iter();
        let (mut spare, mut held): (Sums<W>, usize) = (Sums::empty(), graph.bytes);
        loop {
            let (above, below) = meeting.middle();
            let downward: bool = above.len() <= below.len();
            let (half, arcs) = match downward {
                true => (&mut meeting.above, between.next()),
                false => (&mut meeting.below, between.next_back()),
            };
            let Some(arcs) = arcs else { return Ok(meeting) };
            run.fraction = Some(1.0 - (between.len() + 1) as f64 / graph.layers.len() as f64);
            run.poll()?;
            if run.report_is_due() {
                run.report(run.stats.nodes(), run.fraction, None);
            }
            let newest: &mut Sums<W> = half.last_mut().expect("a half has its seed");
            newest.cross(arcs, downward, &mut spare, held, run)?;
            held += spare.bytes();
            if keep_all {
                half.push(std::mem::replace(&mut spare, Sums::empty()));
            } else {
                std::mem::swap(newest, &mut spare);
                held = held.saturating_sub(spare.bytes());
            }
        }
    }

    fn middle(&self) -> (&Sums<W>, &Sums<W>) {
        (
            &self.above[self.above.len() - 1],
            &self.below[self.below.len() - 1],
        )
    }

    /// The totals from above and from below, for each node of the middle layer.
    fn pairs(&self) -> impl Iterator<Item = (&[Sum<W>], &[Sum<W>])> {
        let (above, below) = self.middle();
        (0..above.width()).map(|node| (above.of(node), below.of(node)))
    }
}

impl Meeting<u128> {
    /// The number of paths whose total lies in `range`.
    pub fn count_within(
        &self,
        range: &RangeInclusive<i64>,
        run: &mut Run<'_>,
    ) -> Result<u128, Stop> {
        let mut count: u128 = 0;
        for (heads, tails) in self.pairs() {
            // As the head falls, the window of tails that fit it slides up.
            let (mut low, mut high, mut window): (usize, usize, u128) = (0, 0, 0);
            for &Sum { total, ways } in heads.iter().rev() {
                run.tick()?;
                while low < tails.len() && total + tails[low].total < *range.start() {
                    window -= if low < high { tails[low].ways } else { 0 };
                    low += 1;
                }
                high = high.max(low);
                while high < tails.len() && total + tails[high].total <= *range.end() {
                    window = window.checked_add(tails[high].ways).ok_or(Stop::Overflow)?;
                    high += 1;
                }
                count = count.plus(ways.saturating_mul(window));
            }
        }
        if count == u128::MAX {
            Err(Stop::Overflow)
        } else {
            Ok(count)
        }
    }
}

impl Meeting<()> {
    /// How near to `target` the total of any path comes.
    pub fn least_gap(&self, target: i64, run: &mut Run<'_>) -> Result<Option<u64>, Stop> {
        let mut least: Option<u64> = None;
        for (mut heads, mut tails) in self.pairs() {
            while let (Some(head), Some(tail)) = (heads.last(), tails.first()) {
                run.tick()?;
                let total: i64 = head.total + tail.total;
                least = Some(total.abs_diff(target).min(least.unwrap_or(u64::MAX)));
                match total < target {
                    true => tails = &tails[1..],
                    false => heads = &heads[..heads.len() - 1],
                }
            }
        }
        Ok(least)
    }

    /// Drops the totals in the upper half from which no path ends in `range`, so that
    /// [`can_end_within`](Self::can_end_within) works at every depth.
    pub fn narrow(
        &mut self,
        graph: &Graph,
        range: &RangeInclusive<i64>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for depth in (0..self.above.len() - 1).rev() {
            let mut sums: Sums<()> = std::mem::replace(&mut self.above[depth], Sums::empty());
            let arcs: Vec<_> = (0..sums.width())
                .map(|node| graph.layers[depth].leaving(node))
                .collect();
            sums.retain(run, |node, total| {
                arcs[node].iter().any(|arc| {
                    self.can_end_within(range, depth + 1, arc.to as usize, total + arc.weight)
                })
            })?;
            self.above[depth] = sums;
        }
        Ok(())
    }

    /// Whether a path that comes to `node` at `depth` with `total` can end in `range`.
    pub fn can_end_within(
        &self,
        range: &RangeInclusive<i64>,
        depth: usize,
        node: usize,
        total: i64,
    ) -> bool {
        let total: i128 = i128::from(total);
        match depth.checked_sub(self.above.len() - 1) {
            None => self.above[depth].has_within(node, total, total),
            Some(past_middle) => {
                let (low, high) = (
                    i128::from(*range.start()) - total,
                    i128::from(*range.end()) - total,
                );
                self.below[self.below.len() - 1 - past_middle].has_within(node, low, high)
            }
        }
    }
}
