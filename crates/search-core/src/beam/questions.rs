//! The questions that the beam answers.

use super::model::Dominance;
use super::pass::{Beam, SolutionOf};
use crate::backtrack::ChoiceTree;
use crate::run::{Best, Optimization, Optimum, Outcome, Search};
use crate::tree::take_start;

/// Prepares a beam search of `model`, on one thread.
///
/// ```
/// use search_core::backtrack::{Branch, Optimize};
/// use search_core::beam::{self, Dominance};
/// use search_core::subset::BitSet;
/// use search_core::Direction;
///
/// /// Jobs as (hours, deadline), to be ordered for the least total lateness.
/// struct Jobs(Vec<(u32, u32)>);
///
/// #[derive(Clone)]
/// struct Schedule {
///     left: u32,
///     time: u32,
///     lateness: u32,
/// }
///
/// impl Branch for Jobs {
///     type State = Schedule;
///     type Choice = usize;
///     fn root(&self) -> Schedule {
///         Schedule { left: u32::full(self.0.len()), time: 0, lateness: 0 }
///     }
///     fn choices(&self, schedule: &Schedule) -> impl Iterator<Item = usize> + use<'_> {
///         schedule.left.into_items()
///     }
///     fn child(&self, schedule: &Schedule, job: usize) -> Schedule {
///         let (hours, deadline) = self.0[job];
///         let time = schedule.time + hours;
///         let lateness = schedule.lateness + time.saturating_sub(deadline);
///         Schedule { left: schedule.left & !(1 << job), time, lateness }
///     }
///     fn is_solution(&self, schedule: &Schedule) -> bool {
///         schedule.left == 0
///     }
/// }
///
/// impl Optimize for Jobs {
///     type Score = u32;
///     fn direction(&self) -> Direction {
///         Direction::Minimize
///     }
///     fn score(&self, schedule: &Schedule) -> u32 {
///         schedule.lateness
///     }
///     fn bound(&self, schedule: &Schedule) -> Option<u32> {
///         Some(schedule.lateness)
///     }
/// }
///
/// // Of two orders of the same jobs, the less late one is all that matters.
/// impl Dominance for Jobs {
///     type Key = u32;
///     fn key(&self, schedule: &Schedule) -> u32 {
///         schedule.left
///     }
/// }
///
/// let jobs = Jobs(vec![(4, 5), (2, 2), (3, 9), (1, 7)]);
/// let best = beam::search(&jobs).best().finished()?.unwrap();
/// assert_eq!((best.solution().choices(), *best.score()), (&[1, 0, 3, 2][..], 2));
/// # Ok::<(), search_core::Stop>(())
/// ```
#[doc(alias("CABS", "beam search", "DIDP"))]
pub fn search<'a, M: Dominance>(model: &M) -> Search<'a, BeamSpace<'_, M>> {
    Search::new(BeamSpace {
        model,
        fixed_width: None,
    })
}

/// A [`Dominance`] model as the beam sees it.
#[derive(Debug)]
pub struct BeamSpace<'m, M> {
    model: &'m M,
    fixed_width: Option<usize>,
}

/// # The beam
impl<'a, 'm, M: Dominance<Score: Clone>> Search<'a, BeamSpace<'m, M>> {
    /// Makes one pass that keeps this many states of each layer, and at least one. Unless that
    /// proves the answer, the run ends with [`Stop::BeamWidth`](crate::Stop::BeamWidth), and has its
    /// solution in [`so_far`](Outcome::so_far).
    pub fn fixed_width(mut self, width: usize) -> Self {
        self.problem.fixed_width = Some(width.max(1));
        self
    }

    /// Finds the best solution. Of equal ones it finds the same every time, but not always the one
    /// that depth-first search finds.
    pub fn best(self) -> Outcome<Option<Best<SolutionOf<M>, M::Score>>> {
        self.optimize().run().map(Optimum::into_best)
    }

    /// Prepares `best` with a head start, a callback for each new best, or a proved bound for a run
    /// that is stopped. [`Optimization`] has an example.
    pub fn optimize(self) -> Optimization<'a, BeamSpace<'m, M>, SolutionOf<M>, M::Score> {
        Optimization::new(self)
    }
}

/// # The beam
impl<'a, 'm: 'a, M: Dominance<Score: Clone>>
    Optimization<'a, BeamSpace<'m, M>, SolutionOf<M>, M::Score>
{
    /// Begins with the solution that these choices lead to, and keeps it unless it finds a better.
    ///
    /// The run ends with [`Stop::BadStart`](crate::Stop::BadStart) unless the model offers each
    /// choice in its turn and the last state is a solution.
    pub fn start_from(mut self, choices: impl IntoIterator<Item = M::Choice>) -> Self
    where
        M::Choice: PartialEq,
    {
        let tree = ChoiceTree(self.search.problem.model);
        self.start = Some(tree.start_at(choices.into_iter().collect()));
        self
    }
}

/// # The beam
impl<M: Dominance<Score: Clone>> Optimization<'_, BeamSpace<'_, M>, SolutionOf<M>, M::Score> {
    /// Runs the beam search.
    pub fn run(self) -> Outcome<Optimum<SolutionOf<M>, M::Score>> {
        let (BeamSpace { model, fixed_width }, mut run) = self.search.start();
        let mut beam = Beam::new(model, self.listener);
        beam.best = self.to_beat;
        let start = take_start(model.direction(), &mut beam.best, self.start, &mut run);
        let result = start.and_then(|solution| {
            beam.solution = solution;
            beam.search(fixed_width, &mut run)
        });
        run.finish(beam.into_optimum(result.err()), result.err())
    }
}
