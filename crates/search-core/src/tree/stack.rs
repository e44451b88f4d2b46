//! The depth-first loop for any tree, on an explicit stack.

use super::{CHOICES_CHANGED, Path, Task, Tree, Verdict, Visitor, Walk};
use crate::Level;
use crate::run::bytes_of;

/// One step of the current path: which child it is, its later siblings, and the way back.
struct Frame<I, U> {
    index: usize,
    siblings: I,
    undo: U,
}

/// The path of the current node, in the three pieces in which a walk holds it.
struct Here<'w, I, U> {
    prefix: &'w [usize],
    stack: &'w [Frame<I, U>],
    last: Option<usize>,
}

impl<I, U> Path for Here<'_, I, U> {
    #[inline]
    fn indices_from(&self, depth: usize) -> impl Iterator<Item = usize> {
        let (prefix, rest): (&[usize], usize) = (
            self.prefix.get(depth..).unwrap_or(&[]),
            depth.saturating_sub(self.prefix.len()),
        );
        let stack = self
            .stack
            .get(rest..)
            .unwrap_or(&[])
            .iter()
            .map(|frame| frame.index);
        prefix
            .iter()
            .copied()
            .chain(stack)
            .chain(self.last.filter(|_| rest <= self.stack.len()))
    }
}

/// The node that a walk visits next.
enum Next<S, C, I> {
    Root(S),
    /// Child number `index` of `parent`, by `choice`.
    Child {
        parent: S,
        choice: C,
        index: usize,
        siblings: I,
    },
}

/// A model's iterator has no name that a field could use, so it comes in as `I`, by way of the
/// function `choices` that returns it.
struct StackWalk<T: Tree, I, F> {
    tree: T,
    choices: F,
    /// The path of the node whose children the task is about. The walk never climbs past it.
    prefix: Vec<usize>,
    /// The child of that node at which the task ends.
    end: usize,
    /// The steps from there to the parent of the next node.
    stack: Vec<Frame<I, T::Undo>>,
    /// `None` once the walk is over.
    next: Option<Next<T::State, T::Choice, I>>,
}

/// A walk that stands at the first node of `task`.
pub(super) fn walk_from<T, I, F>(tree: T, choices: F, task: &Task) -> impl Walk<T> + use<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    let (mut state, mut stack): (T::State, Vec<Frame<I, T::Undo>>) = (tree.root(), Vec::new());
    let mut steps = task.path.iter().copied().enumerate();
    let next: Next<T::State, T::Choice, I> = loop {
        let Some((depth, index)) = steps.next() else {
            break Next::Root(state);
        };
        let mut siblings: I = choices(tree, &state);
        let choice: T::Choice = siblings.nth(index).expect(CHOICES_CHANGED);
        if depth + 1 == task.path.len() {
            break Next::Child {
                parent: state,
                choice,
                index,
                siblings,
            };
        }

        let undo: T::Undo = tree.apply(&mut state, choice);
        stack.extend((depth >= task.floor).then_some(Frame {
            index,
            siblings,
            undo,
        }));
    };
    StackWalk {
        tree,
        choices,
        prefix: task.path[..task.floor].to_vec(),
        end: task.end,
        stack,
        next: Some(next),
    }
}

impl<T, I, F> Walk<T> for StackWalk<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    #[inline(never)]
    fn visit_nodes(
        &mut self,
        visitor: &mut impl Visitor<T>,
        mut fuel: u64,
        levels: &mut [Level],
    ) -> u64 {
        // The next node goes into locals, so that it can live in registers.
        let (mut state, mut choice, mut index, mut siblings) = match self.next.take() {
            Some(Next::Child {
                parent,
                choice,
                index,
                siblings,
            }) => (parent, choice, index, siblings),
            Some(Next::Root(root)) => return fuel - self.visit_root(root, visitor, &mut levels[0]),
            None => return fuel,
        };
        let (tree, levels): (T, &mut [Level]) = (self.tree, &mut levels[self.prefix.len() + 1..]);
        while fuel > 0
            && let Some(level) = levels.get_mut(self.stack.len())
        {
            let depth: usize = self.prefix.len() + self.stack.len();
            visitor.choose(depth, &choice);
            let undo: T::Undo = tree.apply(&mut state, choice);
            let verdict: Verdict =
                visitor.visit(tree, &state, depth + 1, &self.here(Some(index)), |_| {});
            verdict.count_in(level);
            fuel -= 1;

            if let Some((first, children)) = self.first_child(&state, verdict) {
                self.stack.push(Frame {
                    index,
                    siblings,
                    undo,
                });
                (choice, index, siblings) = (first, 0, children);
            } else if verdict == Verdict::Finish {
                return fuel;
            } else {
                tree.undo(&mut state, undo);
                let swept: usize = self.sweep(&mut state, index, &mut siblings, visitor, fuel);
                index += swept;
                fuel -= swept as u64;
                level.nodes += swept as u64;
                // Climb until some ancestor has a child left.
                choice = loop {
                    if let Some(choice) = siblings.next() {
                        break choice;
                    }
                    let Some(frame) = self.stack.pop() else {
                        return fuel;
                    };
                    tree.undo(&mut state, frame.undo);
                    (index, siblings) = (frame.index, frame.siblings);
                };
                visitor.climb(self.prefix.len() + self.stack.len());
                index += 1;
                if index >= self.end && self.stack.is_empty() {
                    return fuel;
                }
            }
            if verdict == Verdict::Pause {
                break;
            }
        }
        self.next = Some(Next::Child {
            parent: state,
            choice,
            index,
            siblings,
        });
        fuel
    }

    fn depth(&self) -> Option<usize> {
        Some(
            self.prefix.len()
                + self.stack.len()
                + usize::from(matches!(self.next.as_ref()?, Next::Child { .. })),
        )
    }

    fn rest(&self) -> Task {
        let last: Option<usize> = if let Some(Next::Child { index, .. }) = self.next {
            Some(index)
        } else {
            None
        };
        Task {
            path: self.here(last).indices_from(0).collect(),
            floor: self.prefix.len(),
            end: self.end,
            alone: false,
        }
    }

    fn split(&mut self) -> Option<Task> {
        /// Of this many siblings or more, the walk keeps half; else it would soon be idle itself.
        const MANY: usize = 64;
        let Some(Next::Child {
            index, siblings, ..
        }) = &mut self.next
        else {
            return None;
        };
        let steps = self
            .stack
            .iter_mut()
            .map(|frame| (frame.index, &mut frame.siblings));
        let (mut spent, mut spare): (usize, Option<usize>) = (0, None);
        for (place, (index, siblings)) in steps.chain([(*index, siblings)]).enumerate() {
            let (next, end): (usize, usize) =
                (index + 1, if place == 0 { self.end } else { usize::MAX });
            let known: usize = siblings.size_hint().0.min(end - next);
            (spent, self.end) = (
                place,
                if known >= MANY {
                    next + known / 2
                } else {
                    next
                },
            );
            if known >= MANY || (next < end && siblings.next().is_some()) {
                spare = Some(end);
                break;
            }
        }
        // The steps above the one that was split have no siblings left, so they join the prefix.
        self.prefix
            .extend(self.stack.drain(..spent).map(|frame| frame.index));
        let (end, path): (usize, Vec<usize>) = (spare?, [&self.prefix[..], &[self.end]].concat());
        Some(Task {
            path,
            floor: self.prefix.len(),
            end,
            alone: false,
        })
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.prefix) + bytes_of(&self.stack)
    }
}

impl<T, I, F> StackWalk<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    /// The root is apart because no choice leads to it. Returns the fuel that it used.
    #[cold]
    fn visit_root(
        &mut self,
        root: T::State,
        visitor: &mut impl Visitor<T>,
        level: &mut Level,
    ) -> u64 {
        let verdict: Verdict = visitor.visit(self.tree, &root, 0, &self.here(None), |_| {});
        verdict.count_in(level);
        let first: Option<(T::Choice, I)> = self.first_child(&root, verdict);
        self.next = first.map(|(choice, siblings)| Next::Child {
            parent: root,
            choice,
            index: 0,
            siblings,
        });
        1
    }

    #[inline(always)]
    fn first_child(&self, state: &T::State, verdict: Verdict) -> Option<(T::Choice, I)> {
        let mut children: I = verdict
            .descends()
            .then(|| (self.choices)(self.tree, state))?;
        Some((children.next()?, children))
    }

    /// Runs through the leaves after child `index` of `parent`, where the tree has a fast way to.
    /// Returns how many are done.
    #[inline(always)]
    fn sweep(
        &self,
        parent: &mut T::State,
        index: usize,
        siblings: &mut I,
        visitor: &mut impl Visitor<T>,
        fuel: u64,
    ) -> usize {
        // Directly beneath the prefix, some of the siblings may belong to another task.
        let most: u64 = if self.stack.is_empty() { 0 } else { fuel };
        let swept: usize = self.tree.sweep(parent, index + 1, most, |leaf| {
            visitor.pass(self.tree, leaf)
        });
        if swept > 0 {
            siblings.nth(swept - 1);
        }
        swept
    }

    #[inline(always)]
    fn here(&self, last: Option<usize>) -> Here<'_, I, T::Undo> {
        Here {
            prefix: &self.prefix,
            stack: &self.stack,
            last,
        }
    }
}
