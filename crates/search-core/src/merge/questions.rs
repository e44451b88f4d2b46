//! The questions that a merging search answers.

use super::count::count;
use super::graph::Graph;
use super::histogram::count_by_total;
use super::lightest::best_path;
use super::listing::{PathSource, SolutionOf, list, solution_at};
use super::meet_in_the_middle::count_within;
use super::model::{Merge, Weighted};
use super::paths::Paths;
use super::sampling::Sampler;
use super::sampling_within::RangeSampler;
use crate::run::{Direction, Run};
use crate::{Best, Outcome, Search, Solutions, Stop};
use std::ops::RangeInclusive;

/// Prepares a search by dynamic programming, which visits one state for each depth and key. It runs
/// on one thread.
///
/// # Complexity
///
/// For V distinct states with E choices among them, `count` takes O(V + E) expected time, and
/// memory for two layers. `count_by_total` multiplies both by the number of totals that a state has.
/// `lightest` and `heaviest` hold two layers, and 8 bytes for each of the V states. The other
/// questions keep the graph, in O(V + E) memory.
///
/// Meeting in the middle also takes time and memory for each distinct total of each state, from the
/// nearer end of the graph. With one key and n choices between two, that is O(2^(n/2)).
///
/// # Examples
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
#[doc(alias("dynamic programming", "DP", "memoization", "decision diagram"))]
pub fn search<'a, M: Merge>(model: &M) -> Search<'a, MergeSpace<'_, M>> {
    Search::new(MergeSpace(model))
}

/// What [`search`] runs.
#[derive(Debug)]
pub struct MergeSpace<'m, M>(&'m M);

/// # Merging equal states
impl<'a, 'm: 'a, M: Merge> Search<'a, MergeSpace<'m, M>> {
    /// Runs a question that has nothing to show if it is stopped.
    fn answer<A: Default>(
        self,
        ask: impl FnOnce(&M, &mut Run<'_>) -> Result<A, Stop>,
    ) -> Outcome<A> {
        let (MergeSpace(model), mut run) = self.start();
        let answer = ask(model, &mut run);
        run.conclude(answer)
    }

    /// Counts the solutions exactly, holding two layers at a time.
    pub fn count(self) -> Outcome<u128> {
        self.answer(count)
    }

    /// Lists the solutions lazily, in the model's order. The first one waits for the whole graph.
    pub fn solutions(self) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        list(model, no_weight, run, move |run| {
            let graph = Graph::build(model, no_weight, run)?;
            Paths::all(graph, run)
        })
    }

    /// Draws `count` solutions, each independently and exactly uniformly; none if there is none.
    /// A seed gives the same ones on every machine, and a larger `count` only adds more.
    ///
    /// It keeps the whole graph if that fits the memory limit. Otherwise it makes layers again, which
    /// takes longer, and needs only one layer's choices more than [`count`](#method.count-1) does.
    ///
    /// ```
    /// use search_core::{backtrack, merge};
    ///
    /// // Five of the 20 billion ways to climb 50 stairs by one or two at a time.
    /// let climb = |&stair: &u32| stair + 1..=(stair + 2).min(50);
    /// let model = backtrack::from_fn(0, climb, |&stair| stair == 50).with_key(|&stair| stair);
    /// for sample in merge::search(&model).samples(5, 42) {
    ///     assert_eq!(sample?.choices().last(), Some(&50));
    /// }
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[doc(alias("random", "uniform"))]
    pub fn samples(self, count: u64, seed: u64) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        list(model, no_weight, run, move |run| {
            Sampler::new(model, count, seed, run)
        })
    }
}

/// # Totals of weights
impl<'a, 'm: 'a, M: Weighted> Search<'a, MergeSpace<'m, M>> {
    /// Finds the solution with the least total; its score is that total. Of equally light ones, the
    /// first in the model's order wins. A stopped run has none to show.
    ///
    /// Weights may be negative. A sum on the way that passes ±`i64::MAX` may end the run with
    /// [`Stop::Overflow`], even if it is no part of the answer.
    ///
    /// ```
    /// use search_core::{backtrack, merge};
    ///
    /// // Go from stone 0 to stone 4, one or two at a time, and pay for each that you land on.
    /// let tolls = [0, 5, 1, 7, 2];
    /// let hop = |&stone: &usize| stone + 1..=(stone + 2).min(4);
    /// let model = backtrack::from_fn(0, hop, |&stone| stone == 4)
    ///     .with_key(|&stone| stone)
    ///     .with_weights(|_, &next| tolls[next]);
    ///
    /// let best = merge::search(&model).lightest().finished()?.unwrap();
    /// assert_eq!((best.solution().choices(), *best.score()), (&[2, 4][..], 3));
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    #[doc(alias("Held-Karp", "Viterbi"))]
    pub fn lightest(self) -> Outcome<Option<Best<SolutionOf<M>, i64>>> {
        self.answer(|model, run| best_total(model, Direction::Minimize, run))
    }

    /// The same as [`lightest`](Self::lightest), for the greatest total.
    /// [`with_key`](crate::backtrack::FromFn::with_key) has an example.
    pub fn heaviest(self) -> Outcome<Option<Best<SolutionOf<M>, i64>>> {
        self.answer(|model, run| best_total(model, Direction::Maximize, run))
    }

    /// Each total that some solution has, in rising order, with the number of those solutions.
    /// [`with_key`](crate::backtrack::FromFn::with_key) has an example.
    ///
    /// It holds two layers, with 24 bytes for each total of each state. A stopped run has no counts
    /// to show. A count or a sum on the way that does not fit ends it with [`Stop::Overflow`].
    #[doc(alias("histogram", "distribution"))]
    pub fn count_by_total(self) -> Outcome<Vec<(i64, u128)>> {
        self.answer(count_by_total)
    }
}

/// # Meeting in the middle
impl<'a, 'm: 'a, M: Weighted> Search<'a, MergeSpace<'m, M>> {
    /// Counts the solutions whose total lies in `range`.
    #[doc(alias("meet in the middle", "subset sum"))]
    pub fn count_within(self, range: RangeInclusive<i64>) -> Outcome<u128> {
        self.answer(|model, run| count_within(&weighted_graph(model, run)?, range, run))
    }

    /// Lists the solutions whose total lies in `range` lazily, in the model's order.
    pub fn solutions_within(self, range: RangeInclusive<i64>) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        list(model, weights(model), run, move |run| {
            let graph = weighted_graph(model, run)?;
            Paths::within(graph, range.clone(), run)
        })
    }

    /// The same as [`samples`](Self::samples), among the solutions whose total lies in `range`. It
    /// keeps the totals of every layer, where [`count_within`](Self::count_within) keeps two.
    pub fn samples_within(
        self,
        range: RangeInclusive<i64>,
        count: u64,
        seed: u64,
    ) -> Solutions<'a, SolutionOf<M>> {
        let (MergeSpace(model), run) = self.start();
        list(model, weights(model), run, move |run| {
            let graph = weighted_graph(model, run)?;
            RangeSampler::new(graph, range.clone(), count, seed, run)
        })
    }

    /// Finds the solution whose total is nearest to `target`; its score is that total. Of equally
    /// near ones, the first in the model's order wins. A stopped run has none to show.
    pub fn nearest(self, target: i64) -> Outcome<Option<Best<SolutionOf<M>, i64>>> {
        self.answer(|model, run| nearest(model, target, run))
    }
}

fn no_weight<S, C>(_: &S, _: &C) -> i64 {
    0
}

fn weights<M: Weighted>(model: &M) -> impl Fn(&M::State, &M::Choice) -> i64 {
    |state, choice| model.weight(state, choice)
}

fn weighted_graph<M: Weighted>(model: &M, run: &mut Run<'_>) -> Result<Graph, Stop> {
    Graph::build(model, weights(model), run)
}

fn best_total<M: Weighted>(
    model: &M,
    direction: Direction,
    run: &mut Run<'_>,
) -> Result<Option<Best<SolutionOf<M>, i64>>, Stop> {
    let Some((path, total)) = best_path(model, direction, run)? else {
        return Ok(None);
    };
    run.take(path.len() * size_of::<M::Choice>())?;
    let solution = solution_at(model, weights(model), (&path, total), run)?;
    Ok(Some(Best::new(solution, total)))
}

fn nearest<M: Weighted>(
    model: &M,
    target: i64,
    run: &mut Run<'_>,
) -> Result<Option<Best<SolutionOf<M>, i64>>, Stop> {
    let graph = weighted_graph(model, run)?;
    let mut paths = Paths::nearest(graph, target, run)?;
    run.take(paths.most_choices() * size_of::<M::Choice>())?;
    let Some((path, total)) = paths.next_path(run)? else {
        return Ok(None);
    };
    let solution = solution_at(model, weights(model), (path, total), run)?;
    Ok(Some(Best::new(solution, total)))
}
