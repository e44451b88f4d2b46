//! The depth-first loop, on an explicit stack.

use super::task::CHOICES_CHANGED;
use super::visitors::Observed;
use super::{Task, Tree};
use crate::run::{Run, bytes_of};
use crate::{Event, Level, Stats};

/// Where to go after a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// On to its children.
    Descend,
    /// On to its children, but return to the caller first.
    Pause,
    /// Past its children, because of a bound.
    Prune,
    /// Nowhere: the walk is over.
    Finish,
}

/// Decides what happens at each node.
pub(crate) trait Visitor<T: Tree> {
    /// Hears of each choice before it is applied to a node at `depth`.
    #[inline]
    fn choose(&mut self, _depth: usize, _choice: &T::Choice) {}

    fn visit(
        &mut self,
        tree: T,
        state: &T::State,
        path: &(impl Path + ?Sized),
        emit: impl FnMut(Event<'_>),
    ) -> Verdict;
}

/// The path of the current node, read straight from the stack.
pub(crate) trait Path {
    fn depth(&self) -> usize;
    fn indices_from(&self, depth: usize) -> impl Iterator<Item = usize>;
}

/// One step of the current path: which child it is, its later siblings, and the way back.
struct Frame<I, U> {
    index: usize,
    siblings: I,
    undo: U,
}

impl<I, U> Path for [Frame<I, U>] {
    #[inline]
    fn depth(&self) -> usize {
        self.len()
    }

    fn indices_from(&self, depth: usize) -> impl Iterator<Item = usize> {
        self[depth..].iter().map(|frame| frame.index)
    }
}

/// A position in a [`Task`]: the next node to visit.
///
/// A model's iterator has no name that a field could use, so it comes in as `I`, by way of the
/// function `choices` that returns it.
pub(crate) struct Walk<T: Tree, I, F> {
    tree: T,
    choices: F,
    /// `None` once the walk is over.
    state: Option<T::State>,
    stack: Vec<Frame<I, T::Undo>>,
    floor: usize,
    end: usize,
    /// The label of the next node. It is kept up to date only for an observer.
    last_choice: Option<T::Choice>,
}

/// A walk that stands at the first node of `task`.
pub(crate) fn walk_from<T, I, F>(
    tree: T,
    choices: F,
    task: &Task,
    visitor: &mut impl Visitor<T>,
) -> Walk<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    let mut state: T::State = tree.root();
    let mut stack: Vec<Frame<I, T::Undo>> = Vec::new();
    let mut last_choice: Option<T::Choice> = None;
    for &index in &task.path {
        let mut siblings: I = choices(tree, &state);
        let choice: T::Choice = siblings.nth(index).expect(CHOICES_CHANGED);
        visitor.choose(stack.len(), &choice);
        last_choice = Some(choice.clone());
        let undo: T::Undo = tree.apply(&mut state, choice);
        stack.push(Frame { index, siblings, undo });
    }
    Walk { tree, choices, state: Some(state), stack, floor: task.floor, end: task.end, last_choice }
}

impl<T, I, F> Walk<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    /// Visits up to `fuel` nodes, and returns the fuel that is left.
    ///
    /// The loop is compiled twice, so that a run without an observer has no trace of one.
    pub fn advance(&mut self, visitor: &mut impl Visitor<T>, fuel: u64, run: &mut Run<'_>) -> u64 {
        let Some(observer) = run.observer.as_deref_mut() else {
            return self.visit_nodes(visitor, fuel, &mut run.stats);
        };
        let mut observed = Observed { visitor, observer, last_choice: self.last_choice.take() };
        let left: u64 = self.visit_nodes(&mut observed, fuel, &mut run.stats);
        self.last_choice = observed.last_choice;
        left
    }

    #[inline(never)]
    fn visit_nodes(
        &mut self,
        visitor: &mut impl Visitor<T>,
        mut fuel: u64,
        stats: &mut Stats,
    ) -> u64 {
        // A local state can live in registers.
        let Some(mut state) = self.state.take() else { return fuel };
        let (tree, stack) = (self.tree, &mut self.stack);
        while fuel > 0 {
            fuel -= 1;
            let verdict: Verdict = visitor.visit(tree, &state, stack.as_slice(), |_| {});
            let level: &mut Level = stats.level(stack.len());
            level.nodes += 1;
            level.pruned += u64::from(verdict == Verdict::Prune);

            let first_child: Option<(T::Choice, I, usize)> = match verdict {
                Verdict::Finish => return fuel,
                Verdict::Prune => None,
                Verdict::Descend | Verdict::Pause => {
                    let mut children: I = (self.choices)(tree, &state);
                    children.next().map(|choice| (choice, children, 0))
                }
            };
            let (choice, siblings, index) = match first_child {
                Some(child) => child,
                // Climb until some ancestor has a child left.
                None => loop {
                    let Some(mut frame) = stack.pop() else { return fuel };
                    if stack.len() <= self.floor
                        && (stack.len() < self.floor || frame.index + 1 >= self.end)
                    {
                        return fuel;
                    }
                    tree.undo(&mut state, frame.undo);
                    if let Some(choice) = frame.siblings.next() {
                        break (choice, frame.siblings, frame.index + 1);
                    }
                },
            };
            visitor.choose(stack.len(), &choice);
            let undo: T::Undo = tree.apply(&mut state, choice);
            stack.push(Frame { index, siblings, undo });
            if verdict == Verdict::Pause {
                break;
            }
        }
        self.state = Some(state);
        fuel
    }

    pub fn is_over(&self) -> bool {
        self.state.is_none()
    }

    pub fn path(&self) -> impl Iterator<Item = usize> {
        self.stack.indices_from(0)
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.stack)
    }

    /// What is left of the task.
    pub fn rest(&self) -> Task {
        Task { path: self.path().collect(), floor: self.floor, end: self.end, alone: false }
    }

    pub fn share_left(&self) -> f64 {
        self.rest().share(self.tree).min(1.0)
    }

    /// Gives up the unvisited siblings nearest the root, where the subtrees are likely largest.
    pub fn split(&mut self) -> Option<Task> {
        /// Of this many siblings or more, the walk keeps half; else it would soon be idle itself.
        const MANY: usize = 64;
        loop {
            let (floor, end) = (self.floor, self.end);
            let frame: &mut Frame<I, T::Undo> = self.stack.get_mut(floor)?;
            let mut first: usize = frame.index + 1;
            let known: usize = frame.siblings.size_hint().0.min(end - first);
            if known >= MANY {
                first += known / 2;
                self.end = first;
            } else {
                (self.floor, self.end) = (floor + 1, usize::MAX);
                if first == end || frame.siblings.next().is_none() {
                    continue;
                }
            }
            let path: Vec<usize> = self.path().take(floor).chain([first]).collect();
            return Some(Task { path, floor, end, alone: false });
        }
    }
}
