//! What an optimisation knows when it ends: its best solution, and a proved bound.

use super::best::Best;

/// The best solution of a run, and a bound that no solution can beat.
///
/// If the run finished, the bound is the best score. If it was stopped, the optimum lies between
/// the two, and their difference is the *gap*. The bound is only as valid as the model's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optimum<W, S> {
    best: Option<Best<W, S>>,
    bound: Option<S>,
}

impl<W, S> Optimum<W, S> {
    pub(crate) fn new(best: Option<Best<W, S>>, bound: Option<S>) -> Self {
        Self { best, bound }
    }

    /// The best solution found, if any.
    pub fn best(&self) -> Option<&Best<W, S>> {
        self.best.as_ref()
    }

    /// The same, by value.
    pub fn into_best(self) -> Option<Best<W, S>> {
        self.best
    }

    /// A score that no solution beats. It is `None` if the model gave no bound for a part that was
    /// left unsearched, or if the run has proved that there is no solution.
    #[doc(alias("gap", "dual bound", "lower bound", "upper bound"))]
    pub fn bound(&self) -> Option<&S> {
        self.bound.as_ref()
    }
}
