//! A visitor that shows each node to an observer.

use super::traits::{Tree, Verdict, Visitor};
use crate::run::{Event, Lazy, Observer};

/// Wraps another visitor. The main loop is compiled a second time for this one, so that a run
/// without an observer builds no event and tests for none.
pub(super) struct Observed<'v, T: Tree> {
    visitor: &'v mut dyn Visitor<T>,
    observer: &'v mut dyn Observer,
    depth: usize,
    last_choice: Option<T::Choice>,
}

impl<'v, T: Tree> Observed<'v, T> {
    pub fn new(visitor: &'v mut dyn Visitor<T>, observer: &'v mut dyn Observer) -> Self {
        Self {
            visitor,
            observer,
            depth: 0,
            last_choice: None,
        }
    }
}

impl<T: Tree> Visitor<T> for Observed<'_, T> {
    fn visit(&mut self, tree: T, state: &T::State, _: Option<&mut dyn Observer>) -> Verdict {
        let label = Lazy(|| match &self.last_choice {
            Some(choice) => tree.label(state, choice),
            None => String::new(),
        });
        self.observer.observe(Event::Node {
            depth: self.depth,
            label: &label,
        });
        self.visitor.visit(tree, state, Some(self.observer))
    }

    fn choose(&mut self, depth: usize, choice: &T::Choice) {
        self.depth = depth + 1;
        self.last_choice = Some(choice.clone());
        self.visitor.choose(depth, choice);
    }

    fn climb(&mut self, depth: usize) {
        self.visitor.climb(depth);
    }

    fn allows_sweeps(&self) -> bool {
        false
    }
}

/// Tells the observer, if there is one.
#[inline(always)]
pub(super) fn emit(observer: Option<&mut dyn Observer>, event: Event<'_>) {
    if let Some(observer) = observer {
        observer.observe(event);
    }
}
