//! Explores a tree for the checker, and tests the promises that every tree makes.

use super::report::{Broken, Coverage, Fault, FaultKind, join, unstable};
use super::schedule::{Nodes, Schedule};
use crate::Tree;
use std::fmt::Debug;
use std::ops::Range;

/// Nodes down to this depth are also rebuilt from a fresh root, as threads and shards do.
const DEEPEST_REPLAY: usize = 6;

/// A further test of each new node, which it is given by number.
type Inspect<'i, T> = &'i mut dyn FnMut(&Seen<T>, usize) -> Result<(), Broken>;

/// Tests that `undo` restores each state and that its choices stay the same, and shows each new
/// node to `inspect`.
pub(super) fn explore<T>(
    tree: T,
    schedule: Schedule,
    inspect: Inspect<'_, T>,
) -> Result<Coverage, Fault>
where
    T: Tree<State: PartialEq + Debug, Choice: Debug>,
{
    let root = Node {
        state: tree.root(),
        depth: 0,
        origin: None,
        children: None,
    };
    let seen = Seen {
        tree,
        nodes: vec![root],
        is_sampling: false,
    };
    let mut explorer = Explorer {
        seen,
        inspect,
        most_choices: schedule.budget,
    };
    explorer.inspect(0)?;
    schedule.visit_tree(&mut explorer)
}

pub(super) struct Node<T: Tree> {
    pub state: T::State,
    pub depth: usize,
    /// The parent, and the choice that led here from it.
    pub origin: Option<(usize, T::Choice)>,
    /// `None` until the node is expanded.
    children: Option<Range<usize>>,
}

/// The part of a tree that was seen so far.
pub(super) struct Seen<T: Tree> {
    tree: T,
    /// Parents come before their children.
    pub nodes: Vec<Node<T>>,
    pub is_sampling: bool,
}

impl<T: Tree> Seen<T> {
    /// The way to a node, for a report.
    pub fn way_to(&self, id: usize) -> String {
        join(&self.steps(id))
    }

    /// Shows `visit` the choices from the root to a node, each with the state after it.
    fn follow(&self, mut id: usize, visit: &mut dyn FnMut(&T::State, &T::Choice)) {
        let mut upward = Vec::new();
        while let Some((parent, _)) = self.nodes[id].origin {
            upward.push(id);
            id = parent;
        }
        while let Some(id) = upward.pop() {
            let node = &self.nodes[id];
            let (_, choice) = node.origin.as_ref().expect("the root was left out");
            visit(&node.state, choice);
        }
    }

    /// The state of a node, built again from a fresh root.
    fn replay(&self, id: usize) -> T::State {
        let mut state = self.tree.root();
        self.follow(id, &mut |_, choice| {
            self.tree.apply(&mut state, choice.clone());
        });
        state
    }

    fn steps(&self, id: usize) -> Vec<String> {
        let mut steps = Vec::new();
        self.follow(id, &mut |state, choice| {
            steps.push(self.tree.label(state, choice))
        });
        steps
    }

    #[cold]
    fn fault(&self, id: usize, broken: Broken) -> Fault {
        Fault::new(broken, self.steps(id), !self.is_sampling)
    }
}

struct Explorer<'i, T: Tree> {
    seen: Seen<T>,
    inspect: Inspect<'i, T>,
    /// A state may have endless choices, so only this many are tried.
    most_choices: usize,
}

impl<T: Tree<State: PartialEq + Debug, Choice: Debug>> Explorer<'_, T> {
    fn inspect(&mut self, id: usize) -> Result<(), Fault> {
        (self.inspect)(&self.seen, id).map_err(|broken| self.seen.fault(id, broken))
    }

    /// Choices need not be `PartialEq`, so visits are compared as text.
    fn describe(&self, state: &T::State) -> String {
        let mut choices = Vec::new();
        for choice in self.seen.tree.choices(state).take(self.most_choices) {
            choices.push(format!("{choice:?}"));
        }
        describe_visit(self.seen.tree.is_solution(state), choices)
    }
}

impl<T: Tree<State: PartialEq + Debug, Choice: Debug>> Nodes for Explorer<'_, T> {
    fn count(&self) -> usize {
        self.seen.nodes.len()
    }

    fn expand(&mut self, parent: usize) -> Result<Range<usize>, Fault> {
        if let Some(children) = &self.seen.nodes[parent].children {
            return Ok(children.clone());
        }
        let tree = self.seen.tree;
        let first_child = self.count();
        let depth = self.seen.nodes[parent].depth + 1;
        let mut state = self.seen.nodes[parent].state.clone();
        let first_visit = self.describe(&state);

        // Make each choice, inspect the child, and see that undoing it leads back.
        for choice in tree.choices(&state).take(self.most_choices) {
            let undo = tree.apply(&mut state, choice.clone());
            let child = self.count();
            self.seen.nodes.push(Node {
                state: state.clone(),
                depth,
                origin: Some((parent, choice)),
                children: None,
            });
            self.inspect(child)?;
            tree.undo(&mut state, undo);
            let before = &self.seen.nodes[parent].state;
            if state != *before {
                return Err(self.seen.fault(child, not_undone(before, &state)));
            }
        }

        // A second visit must find what the first did.
        if depth <= DEEPEST_REPLAY {
            state = self.seen.replay(parent);
        }
        let second_visit = self.describe(&state);
        if first_visit != second_visit {
            return Err(self
                .seen
                .fault(parent, unstable(&first_visit, &second_visit)));
        }

        let children = first_child..self.count();
        self.seen.nodes[parent].children = Some(children.clone());
        Ok(children)
    }

    fn start_sampling(&mut self) {
        self.seen.is_sampling = true;
    }
}

fn describe_visit(is_solution: bool, choices: Vec<String>) -> String {
    let verdict = if is_solution {
        "a solution"
    } else {
        "no solution"
    };
    format!("{verdict}, with the choices [{}]", choices.join(", "))
}

fn not_undone(before: &dyn Debug, after: &dyn Debug) -> Broken {
    let detail = format!("before the last step: {before:?}\n  after undoing it:     {after:?}");
    (FaultKind::Undo, detail)
}
