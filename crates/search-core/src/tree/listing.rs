//! Finds solutions one at a time, by pausing a walk at each.

use super::{Path, Task, Tree, Verdict, Visitor, Walk};
use crate::run::{Run, Source};
use crate::{Event, Solutions, Stop};

struct Collect<T: Tree> {
    choices: Vec<T::Choice>,
    found: Option<T::Solution>,
}

impl<T: Tree> Visitor<T> for Collect<T> {
    #[inline]
    fn choose(&mut self, depth: usize, choice: &T::Choice) {
        self.choices.truncate(depth);
        self.choices.push(choice.clone());
    }

    #[inline]
    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        _: usize,
        _: &impl Path,
        mut emit: impl FnMut(Event<'_>),
    ) -> Verdict {
        if !tree.is_solution(state) {
            return Verdict::Descend;
        }
        emit(Event::Solution {});
        self.found = Some(tree.solution(state, &self.choices));
        Verdict::Pause
    }
}

struct Listing<T: Tree, W> {
    tree: T,
    walk: W,
    collect: Collect<T>,
    fuel: u64,
    nodes_granted: u64,
}

pub(super) fn list<'a, T: Tree + 'a>(tree: T, run: Run<'a>) -> Solutions<'a, T::Solution> {
    let collect: Collect<T> = Collect {
        choices: Vec::new(),
        found: None,
    };
    let walk = tree.walk(&Task::subtree(Vec::new()));
    Solutions::new(
        Listing {
            tree,
            walk,
            collect,
            fuel: 0,
            nodes_granted: 0,
        },
        run,
    )
}

impl<T: Tree, W: Walk<T>> Source<T::Solution> for Listing<T, W> {
    fn next(&mut self, run: &mut Run<'_>) -> Result<Option<T::Solution>, Stop> {
        while self.collect.found.is_none() && !self.walk.is_over() {
            if self.fuel == 0 {
                self.fuel = run.poll()?.min(run.meter.limits.nodes - self.nodes_granted);
                if self.fuel == 0 {
                    return Err(Stop::NodeLimit);
                }
                run.hold(self.walk.bytes())?;
                if run.report_is_due() {
                    run.report(
                        self.nodes_granted,
                        Some(1.0 - self.walk.rest().share(self.tree).min(1.0)),
                        None,
                    );
                }
                self.nodes_granted += self.fuel;
            }
            self.fuel = self.walk.advance(&mut self.collect, self.fuel, run);
        }
        Ok(self.collect.found.take())
    }
}
