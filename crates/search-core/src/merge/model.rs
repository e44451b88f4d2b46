//! The contract between a merging model and the engine.

use crate::backtrack::Backtrack;
use std::hash::Hash;

/// A [`Backtrack`] or [`Branch`](crate::backtrack::Branch) model whose states can be told to be
/// alike. [`search`](super::search) has an example.
#[diagnostic::on_unimplemented(
    message = "the states have no key: implement `Merge`, or call `with_key`"
)]
pub trait Merge: Backtrack {
    /// What the future of a state depends on. The less it holds, the more states merge.
    type Key: Hash + Eq;

    /// The key of a state.
    ///
    /// Two states at the same depth with equal keys must have the same future: both are solutions
    /// or neither is, and they have as many choices, which lead in turn to states with the same
    /// future. [`Checker::merge`](crate::check::Checker::merge) tests that. A solution is made by
    /// taking its choices again, and if they lead to none, or to another total, the run ends with
    /// [`Stop::ModelChanged`](crate::Stop::ModelChanged).
    fn key(&self, state: &Self::State) -> Self::Key;
}

/// A [`Merge`] model whose choices have weights. The *total* of a solution is the sum over its
/// choices.
pub trait Weighted: Merge {
    /// The weight of making `choice` in `state`. States with equal keys must agree on it;
    /// [`Checker::weighted`](crate::check::Checker::weighted) tests that.
    fn weight(&self, state: &Self::State, choice: &Self::Choice) -> i64;
}
