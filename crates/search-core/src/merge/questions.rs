//! The questions that a merging search answers.

use super::graph::Graph;
use super::layer::Layer;
use super::listing::{Filter, Listing, Paths, SolutionOf};
use super::meeting::Meeting;
use super::{Merge, Weighted};
use crate::run::{Run, bytes_of};
use crate::{Best, Outcome, Search, Solutions, Stop};
use std::ops::RangeInclusive;

/// Prepares a search that visits one state for each depth and key. It runs on one thread.
///
/// ```
/// use search_core::backtrack::Branch;
/// use search_core::merge::{self, Merge, Weighted};
///
/// /// Puts each weight on the left pan or on the right. The state is how many are placed.
/// struct Scales(Vec<i64>);
///
/// impl Branch for Scales {
///     type State = usize;
///     type Choice = i64;
///     fn root(&self) -> usize {
///         0
///     }
///     fn choices(&self, &placed: &usize) -> impl Iterator<Item = i64> + use<'_> {
///         self.0.get(placed).into_iter().flat_map(|&weight| [weight, -weight])
///     }
///     fn child(&self, placed: &usize, _: i64) -> usize {
///         placed + 1
///     }
///     fn is_solution(&self, &placed: &usize) -> bool {
///         placed == self.0.len()
///     }
/// }
///
/// impl Merge for Scales {
///     type Key = ();
///     fn key(&self, _: &usize) {}
/// }
///
/// impl Weighted for Scales {
///     fn weight(&self, _: &usize, &signed: &i64) -> i64 {
///         signed
///     }
/// }
///
/// let model = Scales((1..=40).collect());
/// assert_eq!(merge::search(&model).count().finished()?, 1 << 40);
/// assert_eq!(merge::search(&model).count_within(0..=0).finished()?, 5_830_034_720);
/// assert_eq!(*merge::search(&model).nearest(1000).finished()?.unwrap().score(), 820);
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn search<'a, M: Merge>(model: &M) -> Search<'a, MergeSpace<'_, M>> {
    Search::new(MergeSpace(model))
}

/// What [`search`] runs.
#[derive(Debug)]
pub struct MergeSpace<'m, M>(&'m M);

/// # Merging
impl<'a, 'm: 'a, M: Merge> Search<'a, MergeSpace<'m, M>> {
    /// Counts the solutions exactly, holding two layers at a time.
    pub fn count(self) -> Outcome<u128> {
        let (MergeSpace(model), mut run) = self.start();
        let count: Result<u128, Stop> = count(model, &mut run);
        run.conclude(count)
    }

    /// Lists the solutions lazily, in the model's order. The first one waits for the whole graph.
    pub fn solutions(self) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        let prepare =
            move |run: &mut Run<'_>| Ok(Paths::new(Graph::build(model, |_, _| 0, run)?, None));
        Solutions::new(
            Listing {
                model,
                prepare,
                paths: None,
            },
            run,
        )
    }
}

/// # Meeting in the middle
impl<'a, 'm: 'a, M: Weighted> Search<'a, MergeSpace<'m, M>> {
    /// Counts the solutions whose total lies in `range`.
    pub fn count_within(self, range: RangeInclusive<i64>) -> Outcome<u128> {
        let (MergeSpace(model), mut run) = self.start();
        let count: Result<u128, Stop> = weighted_graph(model, &mut run)
            .and_then(|graph| Meeting::new(&graph, false, &mut run))
            .and_then(|meeting| meeting.count_within(&range, &mut run));
        run.conclude(count)
    }

    /// Lists the solutions whose total lies in `range` lazily, in the model's order.
    pub fn solutions_within(self, range: RangeInclusive<i64>) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        let prepare = move |run: &mut Run<'_>| {
            let graph: Graph = weighted_graph(model, run)?;
            let filter: Filter =
                Filter::new(&graph, Meeting::new(&graph, true, run)?, range.clone(), run)?;
            Ok(Paths::new(graph, Some(filter)))
        };
        Solutions::new(
            Listing {
                model,
                prepare,
                paths: None,
            },
            run,
        )
    }

    /// Finds the solution whose total is nearest to `target`; its score is that total. Of equally
    /// near ones, the first in the model's order wins. A stopped run has none to show.
    pub fn nearest(self, target: i64) -> Outcome<Option<Best<SolutionOf<M>, i64>>> {
        let (MergeSpace(model), mut run) = self.start();
        let best: Result<Option<Best<SolutionOf<M>, i64>>, Stop> = nearest(model, target, &mut run);
        run.conclude(best)
    }
}

/// Each state is reached in as many ways as its parents together.
fn count<M: Merge>(model: &M, run: &mut Run<'_>) -> Result<u128, Stop> {
    let mut layer: Layer<'_, M> = Layer::root(model, run)?;
    let (mut ways, mut next, mut count): (Vec<u128>, Vec<u128>, u128) = (vec![1], Vec::new(), 0);
    while layer.len() > 0 {
        let solved = layer
            .solutions()
            .zip(&ways)
            .filter(|&(is_solution, _)| is_solution);
        // Dead ends may overflow harmlessly, so saturate and look only at the end.
        count = solved.fold(count, |count, (_, &ways)| count.saturating_add(ways));
        layer.descend(
            |_, _| 0,
            run,
            |step| {
                match next.get_mut(step.to) {
                    Some(sum) => *sum = sum.saturating_add(ways[step.from]),
                    None => next.push(ways[step.from]),
                }
                bytes_of(&ways) + bytes_of(&next)
            },
        )?;
        std::mem::swap(&mut ways, &mut next);
        next.clear();
    }
    if count == u128::MAX {
        Err(Stop::Overflow)
    } else {
        Ok(count)
    }
}

fn weighted_graph<M: Weighted>(model: &M, run: &mut Run<'_>) -> Result<Graph, Stop> {
    Graph::build(model, |state, choice| model.weight(state, choice), run)
}

fn nearest<M: Weighted>(
    model: &M,
    target: i64,
    run: &mut Run<'_>,
) -> Result<Option<Best<SolutionOf<M>, i64>>, Stop> {
    let graph: Graph = weighted_graph(model, run)?;
    let meeting: Meeting<()> = Meeting::new(&graph, true, run)?;
    let Some(gap) = meeting.least_gap(target, run)? else {
        return Ok(None);
    };
    let range: RangeInclusive<i64> =
        target.saturating_sub_unsigned(gap)..=target.saturating_add_unsigned(gap);
    let filter: Filter = Filter::new(&graph, meeting, range, run)?;
    let first: Option<(SolutionOf<M>, i64)> = Paths::new(graph, Some(filter)).next(model, run)?;
    Ok(first.map(|(solution, total)| Best::new(solution, total)))
}
