//! Hands a backtracking model to the depth-first engine.

use super::model::{Backtrack, Optimize};
use super::solution::Solution;
use crate::run::{Direction, FindStart, Optimization, Search};
use crate::sealed::Sealed;
use crate::tree::{DepthFirst, ScoredTree, Tree, Walk, find_start};

/// Prepares a depth-first search of `model`. It needs memory only for the current path.
///
/// ```
/// use search_core::backtrack;
///
/// // Sums of 3s and 5s that make 11.
/// let model = backtrack::from_fn(
///     0,
///     |&sum| [sum + 3, sum + 5].into_iter().filter(|&sum| sum <= 11),
///     |&sum| sum == 11,
/// );
///
/// assert_eq!(backtrack::search(&model).count().finished()?, 3);
/// let first = backtrack::search(&model).first().finished()?.unwrap();
/// assert_eq!(first.choices(), [3, 6, 11]);
/// for solution in backtrack::search(&model).solutions() {
///     assert_eq!(solution?.choices().len(), 3);
/// }
/// # Ok::<(), search_core::Stop>(())
/// ```
#[doc(alias("DFS", "depth-first search", "backtracking"))]
pub fn search<'a, M: Backtrack>(model: &M) -> Search<'a, ChoiceTree<'_, M>> {
    Search::new(ChoiceTree(model))
}

/// The [`Tree`] of a [`Backtrack`] model.
#[derive(Debug)]
pub struct ChoiceTree<'m, M>(pub(crate) &'m M);

impl<M> Clone for ChoiceTree<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for ChoiceTree<'_, M> {}

impl<M> Sealed for ChoiceTree<'_, M> {}

impl<'m, M: Backtrack> Tree for ChoiceTree<'m, M> {
    type Solution = Solution<M::State, M::Choice>;
    type State = M::State;
    type Choice = M::Choice;
    type Undo = M::Undo;
    const SOLUTION_HAS_CHOICES: bool = true;

    fn root(self) -> M::State {
        self.0.root()
    }

    #[inline]
    fn choices(self, state: &M::State) -> impl Iterator<Item = M::Choice> + use<'m, M> {
        self.0.choices(state)
    }

    #[inline]
    fn apply(self, state: &mut M::State, choice: M::Choice) -> M::Undo {
        self.0.apply(state, choice)
    }

    #[inline]
    fn undo(self, state: &mut M::State, undo: M::Undo) {
        self.0.undo(state, undo);
    }

    #[inline]
    fn is_solution(self, state: &M::State) -> bool {
        self.0.is_solution(state)
    }

    fn label(self, after: &M::State, choice: &M::Choice) -> String {
        self.0.label_step(after, choice)
    }

    fn explain_dead_end(self, state: &M::State) -> String {
        self.0.explain_dead_end(state)
    }

    fn draw_state(self, state: &M::State, choices: &[M::Choice]) -> String {
        self.0.draw_state(state, choices)
    }

    fn solution(self, state: &M::State, choices: Vec<M::Choice>) -> Self::Solution {
        Solution::new(state.clone(), choices)
    }

    fn heap_bytes(self, state: &M::State) -> usize {
        self.0.heap_bytes(state)
    }

    fn undo_bytes(self, state: &M::State) -> usize {
        self.0.undo_bytes(state)
    }

    fn walk(self) -> impl Walk<Self> + use<'m, M> {
        DepthFirst::new(self, Self::choices)
    }
}

impl<M: Optimize> ScoredTree for ChoiceTree<'_, M> {
    type Score = M::Score;

    #[inline]
    fn direction(self) -> Direction {
        self.0.direction()
    }

    #[inline]
    fn score(self, state: &M::State) -> M::Score {
        self.0.score(state)
    }

    #[inline]
    fn bound(self, state: &M::State) -> Option<M::Score> {
        self.0.bound(state)
    }
}

/// # Backtracking
impl<'a, 'm: 'a, M: Optimize<Choice: PartialEq>>
    Optimization<'a, ChoiceTree<'m, M>, Solution<M::State, M::Choice>, M::Score>
{
    /// Begins with the solution that these choices lead to, such as a greedy one. The run keeps it
    /// unless it finds a better, and prunes with it from the start.
    ///
    /// The run ends with [`Stop::BadStart`](crate::Stop::BadStart) unless the model offers each
    /// choice in its turn and the last state is a solution. So if `choices` leaves out symmetric
    /// choices, these must leave them out too. If that is hard, give the score to
    /// [`beat`](Self::beat).
    pub fn start_from(mut self, choices: impl IntoIterator<Item = M::Choice>) -> Self {
        self.start = Some(self.search.problem.start_at(choices.into_iter().collect()));
        self
    }
}

impl<'m, M: Optimize<Choice: PartialEq>> ChoiceTree<'m, M> {
    /// Finds the solution that `choices` lead to, once it is called.
    pub(crate) fn start_at(
        self,
        choices: Vec<M::Choice>,
    ) -> FindStart<'m, Solution<M::State, M::Choice>, M::Score> {
        Box::new(move |run| {
            let has_arrived = |depth, _: &M::State| depth == choices.len();
            let leads_on =
                |depth: usize, _: &M::State, choice: &M::Choice| *choice == choices[depth];
            find_start(self, has_arrived, leads_on, run)
        })
    }
}
