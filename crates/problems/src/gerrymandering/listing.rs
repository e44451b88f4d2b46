//! Hands plans to the caller of [`list`](super::list), and counts them.

use super::plan::Plan;
use search_core::{Outcome, Solutions, Stop};
use std::ops::ControlFlow;

pub(super) struct Listing<'v> {
    /// Not generic, so that the engines are not compiled again for each caller.
    pub visit: &'v mut dyn FnMut(Plan) -> ControlFlow<()>,
    pub shown: u64,
}

impl Listing<'_> {
    /// Shows the plan of each solution until the caller breaks, which counts as cancelling.
    pub fn show<W>(
        &mut self,
        mut solutions: Solutions<'_, W>,
        plan_of: impl Fn(W) -> Plan,
    ) -> Outcome<()> {
        let result = solutions.try_for_each(|solution| {
            let flow = (self.visit)(plan_of(solution?));
            self.shown += 1;
            flow.continue_value().ok_or(Stop::Cancelled)
        });
        Outcome::new((), result.err(), solutions.stats())
    }
}
