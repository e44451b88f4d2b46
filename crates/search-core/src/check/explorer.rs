//! Walks a tree for the checker, and tests the promises that every tree makes.

use super::report::{Broken, join};
use super::{Checker, Coverage, Fault, FaultKind};
use crate::Tree;
use crate::run::Random;
use std::fmt::Debug;
use std::ops::Range;

/// A random descent backs out of this many dead ends before it starts again from the root.
const DEAD_ENDS_PER_DESCENT: usize = 32;
/// Nodes down to this depth are also rebuilt from a fresh root, as threads and shards do.
const DEEPEST_REPLAY: usize = 6;

pub(super) struct Node<T: Tree> {
    pub state: T::State,
    pub depth: usize,
    /// The parent, and the choice that led here from it.
    pub origin: Option<(usize, T::Choice)>,
    children: Option<Range<usize>>,
}

pub(super) struct Explorer<T: Tree> {
    tree: T,
    checker: Checker,
    /// Every node seen, parents before children.
    pub nodes: Vec<Node<T>>,
    pub is_sampling: bool,
}

impl<T: Tree<State: PartialEq + Debug, Choice: Debug>> Explorer<T> {
    pub fn new(tree: T, checker: &Checker) -> Self {
        let root: Node<T> = Node {
            state: tree.root(),
            depth: 0,
            origin: None,
            children: None,
        };
        Self {
            tree,
            checker: checker.clone(),
            nodes: vec![root],
            is_sampling: false,
        }
    }

    /// Shows each new node to `inspect`: level by level within the budget, then by samples.
    pub fn explore(
        mut self,
        mut inspect: impl FnMut(&Self, usize) -> Result<(), Broken>,
    ) -> Result<Coverage, Fault> {
        inspect(&self, 0).map_err(|broken| self.fault(0, broken))?;
        let mut next: usize = 0;
        while next < self.nodes.len() && self.nodes.len() <= self.checker.budget {
            self.expand(next, &mut inspect)?;
            next += 1;
        }
        if next < self.nodes.len() {
            self.is_sampling = true;
            self.sample(&mut inspect)?;
        }
        Ok(Coverage {
            nodes: self.nodes.len() as u64,
            is_complete: !self.is_sampling,
        })
    }

    fn sample(
        &mut self,
        inspect: &mut impl FnMut(&Self, usize) -> Result<(), Broken>,
    ) -> Result<(), Fault> {
        let mut random: Random = Random(self.checker.seed);
        let (mut stack, mut dead_ends): (Vec<usize>, usize) = (Vec::new(), 0);
        let (mut fuel, mut boldness): (usize, usize) = (self.checker.budget, 0);
        while fuel > 0 {
            if stack.is_empty() || dead_ends == DEAD_ENDS_PER_DESCENT {
                // Some descents keep to the model's order, where its good solutions tend to be.
                (stack, dead_ends, boldness) = (vec![0], 0, 1 + random.below(4));
            }
            let (node, seen): (usize, usize) = (stack.pop().unwrap_or(0), self.nodes.len());
            let children: Range<usize> = self.expand(node, inspect)?;
            fuel = fuel.saturating_sub((self.nodes.len() - seen).max(1));
            dead_ends += usize::from(children.is_empty());
            stack.extend(children.clone().rev());
            if !children.is_empty() && random.below(4) < boldness {
                let top: usize = stack.len() - 1;
                stack.swap(top, top - random.below(children.len()));
            }
        }
        Ok(())
    }

    fn expand(
        &mut self,
        parent: usize,
        inspect: &mut impl FnMut(&Self, usize) -> Result<(), Broken>,
    ) -> Result<Range<usize>, Fault> {
        if let Some(children) = &self.nodes[parent].children {
            return Ok(children.clone());
        }
        let (first, depth): (usize, usize) = (self.nodes.len(), self.nodes[parent].depth + 1);
        let mut state: T::State = self.nodes[parent].state.clone();
        let first_visit: String = self.describe(&state);
        for choice in self.tree.choices(&state).take(self.checker.budget) {
            let undo: T::Undo = self.tree.apply(&mut state, choice.clone());
            let child: usize = self.nodes.len();
            self.nodes.push(Node {
                state: state.clone(),
                depth,
                origin: Some((parent, choice)),
                children: None,
            });
            inspect(self, child).map_err(|broken| self.fault(child, broken))?;
            self.tree.undo(&mut state, undo);
            let before: &T::State = &self.nodes[parent].state;
            if state != *before {
                let detail: String =
                    format!("before the last step: {before:?}\n  after undoing it:     {state:?}");
                return Err(self.fault(child, (FaultKind::Undo, detail)));
            }
        }
        let second_visit: String = self.describe(&if depth <= DEEPEST_REPLAY {
            self.replay(parent)
        } else {
            state
        });
        if first_visit != second_visit {
            let detail: String =
                format!("first visit:  {first_visit}\n  second visit: {second_visit}");
            return Err(self.fault(parent, (FaultKind::Unstable, detail)));
        }
        self.nodes[parent].children = Some(first..self.nodes.len());
        Ok(first..self.nodes.len())
    }

    /// Choices need not be `PartialEq`, so visits are compared as text.
    fn describe(&self, state: &T::State) -> String {
        let choices: Vec<T::Choice> = self.tree.choices(state).take(self.checker.budget).collect();
        let verdict: &str = if self.tree.is_solution(state) {
            "a solution"
        } else {
            "no solution"
        };
        format!("{verdict}, with the choices {choices:?}")
    }

    /// The states and choices from the root to `node`, without the root.
    fn line(&self, mut node: usize) -> Vec<(&T::State, &T::Choice)> {
        let mut line: Vec<(&T::State, &T::Choice)> = Vec::new();
        while let Some((parent, choice)) = &self.nodes[node].origin {
            line.push((&self.nodes[node].state, choice));
            node = *parent;
        }
        line.reverse();
        line
    }

    fn replay(&self, node: usize) -> T::State {
        let mut state: T::State = self.tree.root();
        for (_, choice) in self.line(node) {
            self.tree.apply(&mut state, choice.clone());
        }
        state
    }

    fn steps(&self, node: usize) -> Vec<String> {
        self.line(node)
            .into_iter()
            .map(|(state, choice)| self.tree.label(state, choice))
            .collect()
    }

    /// The way to `node`, for a report.
    pub fn way_to(&self, node: usize) -> String {
        join(&self.steps(node))
    }

    fn fault(&self, node: usize, broken: Broken) -> Fault {
        Fault::new(broken, self.steps(node), !self.is_sampling)
    }
}
