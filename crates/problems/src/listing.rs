//! Hands plans to the caller of a `list` function, and counts them.

use search_core::{Solutions, Stop};
use std::ops::ControlFlow;

pub(crate) struct Listing<'v, P> {
    /// Behind `dyn`, so that the engines are not compiled again for each caller.
    pub visit: &'v mut dyn FnMut(P) -> ControlFlow<()>,
    pub shown: u64,
}

impl<P> Listing<'_, P> {
    /// Shows the plan of each solution until the caller breaks, which counts as cancelling.
    pub fn show<W>(
        &mut self,
        mut solutions: Solutions<'_, W>,
        plan_of: impl Fn(W) -> P,
    ) -> Result<(), Stop> {
        solutions.try_for_each(|solution| self.show_one(plan_of(solution?)))
    }

    pub fn show_one(&mut self, plan: P) -> Result<(), Stop> {
        let flow = (self.visit)(plan);
        self.shown += 1;
        flow.continue_value().ok_or(Stop::Cancelled)
    }
}
