//! Meeting in the middle: pairs the totals from the top (*heads*) with those from the bottom
//! (*tails*).
//!
//! It works on a [`Graph`], the model's layers kept as numbered nodes and weighted edges. There,
//! every solution is a path from [`ROOT`] in the first layer to [`DONE`] in the last. `DONE` is an
//! extra node in each layer, where a solution that has ended early waits for the longer ones.
//!
//! This is [`textbook::count_within`](super::textbook::count_within), with these additions:
//!
//! - **Tails are merged too.** They are carried up the graph just as the heads are carried down.
//! - **Equal totals are kept once,** and in order, so two pointers take the place of binary search.
//! - **The middle is found on the way:** the half with fewer totals takes the next layer.

use super::count::unsaturated;
use super::graph::{DONE, Graph, ROOT};
use super::totals::{Heading, Sum, Totals, Ways};
use crate::Stop;
use crate::run::Run;
use std::ops::RangeInclusive;

/// Totals for the layers from the root down to the middle, and from the end up to the middle.
pub(super) struct Halves<W> {
    pub above: Vec<Totals<W>>,
    pub below: Vec<Totals<W>>,
}

/// Which layers of totals a question needs.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Middle,
    AllLayers,
}

impl<W: Ways> Halves<W> {
    /// The main loop: advances whichever half is smaller until they meet.
    pub fn meet(graph: &Graph, keep: Keep, run: &mut Run<'_>) -> Result<Self, Stop> {
        let mut halves = Self {
            above: Vec::new(),
            below: Vec::new(),
        };
        for (half, node) in [(&mut halves.above, ROOT), (&mut halves.below, DONE)] {
            let seed = Totals::seed(node, run)?;
            run.push(half, seed)?;
        }
        let mut between = graph.layers.iter();
        let mut next = Totals::empty();
        let nodes = run.stats.nodes();
        loop {
            let (heads, tails) = halves.middle();
            let (heading, half, edges) = if heads.len() <= tails.len() {
                (Heading::Down, &mut halves.above, between.next())
            } else {
                (Heading::Up, &mut halves.below, between.next_back())
            };
            let Some(edges) = edges else {
                return Ok(halves);
            };
            let share_left = (between.len() + 1) as f64 / graph.layers.len() as f64;
            run.fraction = Some(1.0 - share_left);
            run.poll()?;
            if run.report_is_due() {
                run.report(nodes, run.fraction, None);
            }

            let newest = half.last_mut().expect("a half has its seed");
            newest.carry(edges, heading, &mut next, run)?;
            match keep {
                Keep::AllLayers => run.push(half, std::mem::replace(&mut next, Totals::empty()))?,
                // The next layer will be built in the memory of the old one.
                Keep::Middle => std::mem::swap(newest, &mut next),
            }
        }
    }

    /// The newest layer of each half.
    pub fn middle(&self) -> (&Totals<W>, &Totals<W>) {
        let heads = &self.above[self.above.len() - 1];
        let tails = &self.below[self.below.len() - 1];
        (heads, tails)
    }

    /// The heads and the tails of each node in the middle layer.
    fn pairs(&self) -> impl Iterator<Item = (&[Sum<W>], &[Sum<W>])> {
        let (heads, tails) = self.middle();
        (0..heads.width()).map(|node| (heads.of(node), tails.of(node)))
    }
}

/// The number of paths whose total lies in `range`.
pub(super) fn count_within(
    graph: &Graph,
    range: RangeInclusive<i64>,
    run: &mut Run<'_>,
) -> Result<u128, Stop> {
    let halves = Halves::<u128>::meet(graph, Keep::Middle, run)?;
    let mut count: u128 = 0;
    for (heads, tails) in halves.pairs() {
        run.tick()?;
        // The tails that fit a head are the window `low..high`. As the head falls, it slides up.
        let mut low = 0;
        let mut high = 0;
        let mut window_ways: u128 = 0;
        for head in heads.iter().rev() {
            run.tick()?;
            while low < tails.len() && head.total + tails[low].total < *range.start() {
                run.tick()?;
                if low < high {
                    window_ways -= tails[low].ways;
                }
                low += 1;
            }
            high = high.max(low);
            while high < tails.len() && head.total + tails[high].total <= *range.end() {
                run.tick()?;
                window_ways = window_ways
                    .checked_add(tails[high].ways)
                    .ok_or(Stop::Overflow)?;
                high += 1;
            }
            count = count.saturating_add(window_ways.saturating_mul(head.ways));
        }
    }
    unsaturated(count)
}

/// How near to `target` the total of any path comes, or `None` if there is no path.
fn least_gap(halves: &Halves<()>, target: i64, run: &mut Run<'_>) -> Result<Option<u64>, Stop> {
    let mut least = None;
    for (mut heads, mut tails) in halves.pairs() {
        run.tick()?;
        // Two pointers: start with the highest head and the lowest tail.
        while let (Some(head), Some(tail)) = (heads.last(), tails.first()) {
            run.tick()?;
            let total = head.total + tail.total;
            let gap = total.abs_diff(target);
            least = Some(gap.min(least.unwrap_or(u64::MAX)));
            if total < target {
                tails = &tails[1..];
            } else {
                heads = &heads[..heads.len() - 1];
            }
        }
    }
    Ok(least)
}

/// Tells whether a path that has come part of the way can still end with a total in a range.
///
/// [`Paths`](super::paths::Paths) asks it before each step, for `solutions_within` and `nearest`.
pub(super) struct RangeFilter {
    range: RangeInclusive<i64>,
    /// Above the middle, only the heads that can end in the range are left.
    halves: Halves<()>,
}

impl RangeFilter {
    /// The filter for `range`.
    pub fn new(graph: &Graph, range: RangeInclusive<i64>, run: &mut Run<'_>) -> Result<Self, Stop> {
        let halves = Halves::meet(graph, Keep::AllLayers, run)?;
        Self { range, halves }.drop_hopeless_heads(graph, run)
    }

    /// The filter for the totals nearest to `target`, or `None` if there is no path.
    pub fn nearest(graph: &Graph, target: i64, run: &mut Run<'_>) -> Result<Option<Self>, Stop> {
        let halves = Halves::meet(graph, Keep::AllLayers, run)?;
        let Some(gap) = least_gap(&halves, target, run)? else {
            return Ok(None);
        };
        let range = target.saturating_sub_unsigned(gap)..=target.saturating_add_unsigned(gap);
        let filter = Self { range, halves }.drop_hopeless_heads(graph, run)?;
        Ok(Some(filter))
    }

    /// Whether a path that comes to `node` at `depth` with `total` can end in the range.
    pub fn allows(&self, depth: usize, node: usize, total: i64) -> bool {
        let Halves { above, below } = &self.halves;
        let middle = above.len() - 1;
        let total = i128::from(total);
        if depth < middle {
            return above[depth].has_within(node, total, total);
        }
        // From the middle on, look for a tail that makes up the difference.
        let tails = &below[below.len() - 1 - (depth - middle)];
        let low = i128::from(*self.range.start()) - total;
        let high = i128::from(*self.range.end()) - total;
        tails.has_within(node, low, high)
    }

    /// From the middle up, keeps a head only if some edge takes it to one that is allowed.
    fn drop_hopeless_heads(mut self, graph: &Graph, run: &mut Run<'_>) -> Result<Self, Stop> {
        let middle = self.halves.above.len() - 1;
        for depth in (0..middle).rev() {
            let mut heads = std::mem::replace(&mut self.halves.above[depth], Totals::empty());
            let mut leaving = Vec::new();
            run.grow_to(&mut leaving, heads.width())?;
            for node in 0..heads.width() {
                run.tick()?;
                leaving.push(graph.layers[depth].leaving(node));
            }
            heads.retain(run, |node, total, run| {
                for edge in leaving[node] {
                    if self.allows(depth + 1, edge.to as usize, total + edge.weight) {
                        return Ok(true);
                    }
                    run.tick()?;
                }
                Ok(false)
            })?;
            run.free(leaving);
            self.halves.above[depth] = heads;
        }
        Ok(self)
    }
}
