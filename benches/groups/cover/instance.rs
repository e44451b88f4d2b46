//! An exact-cover problem as plain numbers, and how each contestant is given it.

use exact_covers::{DlSolver, Solver};
use search_core::backtrack;
use search_cover::Builder;
use std::ops::ControlFlow;

/// An option's primary items, and its secondary items with their colours.
pub type Items = (Vec<usize>, Vec<(usize, Option<u32>)>);

/// The items are numbered from 0, the primary ones first.
pub struct Instance {
    primary: Vec<usize>,
    secondary: Vec<usize>,
    pub options: Vec<Items>,
}

impl Instance {
    pub fn new(primary: usize, secondary: usize) -> Self {
        Self {
            primary: (0..primary).collect(),
            secondary: (primary..primary + secondary).collect(),
            options: Vec::new(),
        }
    }

    pub fn count(&self, threads: usize) -> u64 {
        let mut builder = Builder::new();
        for &item in &self.primary {
            builder.primary(item).unwrap();
        }
        for &item in &self.secondary {
            builder.secondary(item).unwrap();
        }
        for (number, (primary, secondary)) in self.options.iter().enumerate() {
            let primary = primary.iter().map(|&item| (item, None));
            let items = primary.chain(secondary.iter().copied());
            builder.option_with(number, items, 0).unwrap();
        }
        let problem = builder.build();
        let outcome = backtrack::search(&problem).threads(threads).count();
        outcome.finished().unwrap()
    }

    pub fn count_by_peer(&self) -> u64 {
        let mut solver = DlSolver::new(&self.primary, &self.secondary);
        for (primary, secondary) in &self.options {
            solver.add_option(primary, secondary);
        }
        let mut count = 0;
        solver.solve(|_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }
}
