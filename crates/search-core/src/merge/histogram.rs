//! Counts the paths for each total, by carrying the totals down one layer at a time.

use super::count::unsaturated;
use super::graph::{DONE, Edges, ROOT};
use super::layer::Layer;
use super::model::Weighted;
use super::totals::{Heading, Totals};
use crate::Stop;
use crate::run::Run;

/// [`textbook::count_by_total`](super::textbook::count_by_total), with the totals of a whole layer
/// in one vector, and numbers that never wrap.
pub(super) fn count_by_total<M: Weighted>(
    model: &M,
    run: &mut Run<'_>,
) -> Result<Vec<(i64, u128)>, Stop> {
    let weigh = |state: &M::State, choice: &M::Choice| model.weight(state, choice);
    let mut layer = Layer::root(model, run)?;
    let mut totals = Totals::<u128>::seed(ROOT, run)?;
    let mut next = Totals::empty();
    let mut list = Vec::new();
    while !layer.is_empty() {
        let edges = Edges::descend(&mut layer, weigh, list, run)?;
        totals.carry(&edges, Heading::Down, &mut next, run)?;
        std::mem::swap(&mut totals, &mut next);
        list = edges.list;
    }
    layer.free(run);

    // Every solution has arrived at "done".
    let mut counts = Vec::new();
    run.grow_to(&mut counts, totals.of(DONE).len())?;
    for sum in totals.of(DONE) {
        run.tick()?;
        counts.push((sum.total, unsaturated(sum.ways)?));
    }
    Ok(counts)
}
