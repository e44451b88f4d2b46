//! What a backtracking search returns.

/// A state that is a solution, and the choices that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution<S, C> {
    state: S,
    choices: Vec<C>,
}

impl<S, C> Solution<S, C> {
    pub(crate) fn new(state: S, choices: Vec<C>) -> Self {
        Self { state, choices }
    }

    /// The final state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The choices from the root, in order.
    pub fn choices(&self) -> &[C] {
        &self.choices
    }

    /// The state and the choices, by value.
    pub fn into_parts(self) -> (S, Vec<C>) {
        (self.state, self.choices)
    }
}
