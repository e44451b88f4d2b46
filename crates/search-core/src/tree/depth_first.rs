//! The depth-first loop for any tree.
//!
//! It is [`textbook::count`](crate::backtrack::textbook::count) with these additions:
//!
//! - **An explicit stack** instead of recursion, so that a million levels fit, and so that the walk
//!   can pause. A frame holds a node's iterator of choices, which is why that iterator may not
//!   borrow the state.
//! - **A visitor**, so that one loop can count, list and optimise.
//! - **Fuel,** a budget of nodes that the clock can also empty. When it is out, the loop pauses and
//!   the driver checks the limits.
//! - **Sweeps.** Sibling leaves of a plain subset tree go by in a flat loop: see
//!   `subset/fast/tail.rs`.
//! - **An end**, so that a thread or a shard can walk a part of the tree.

use super::replay::{CHOICES_CHANGED, Check};
use super::task::{End, Task};
use super::traits::{Place, Stretch, Tree, Verdict, Visitor, Walk};
use crate::run::{Fuel, Stop};

/// The children of one node.
struct Children<I> {
    /// How many choices have been drawn. The current child is number `drawn - 1`.
    drawn: usize,
    /// The choices after those.
    rest: I,
}

impl<I: Iterator> Children<I> {
    #[inline(always)]
    fn draw(&mut self) -> Option<I::Item> {
        let choice = self.rest.next()?;
        self.drawn += 1;
        Some(choice)
    }
}

/// One step of the current path: the children among which it was chosen, and the way back.
struct Frame<I, U> {
    // A nested `Children` would add padding: 32 bytes rather than 24 for N queens.
    drawn: usize,
    rest: I,
    undo: U,
}

impl<I, U> Frame<I, U> {
    #[inline(always)]
    fn new(Children { drawn, rest }: Children<I>, undo: U) -> Self {
        Self { drawn, rest, undo }
    }

    /// The position of the step among its siblings.
    fn index(&self) -> usize {
        self.drawn - 1
    }
}

/// What a paused walk does next. The *current node* is the one that the stack leads to.
enum Next<C, I> {
    /// Visit the root, to which no choice leads.
    VisitRoot,
    /// Make this choice, and visit that child of the current node.
    VisitChild(C, Children<I>),
    /// List the children of the current node, which has been visited.
    Open,
    /// Draw the next of these children of the current node.
    Draw(Children<I>),
    /// Leave the current node, as all its children are done.
    Leave,
}

/// A model's iterator has no name that a field could use. So it comes in as `I`, by way of the
/// function `choices` that returns it.
pub(crate) struct DepthFirst<T: Tree, I, F> {
    tree: T,
    choices: F,
    /// The state of the current node. It is `None` only while the main loop has it.
    state: Option<T::State>,
    stack: Vec<Frame<I, T::Undo>>,
    next: Next<T::Choice, I>,
    end: End,
    /// The depth at which the task ended before any of it was given up.
    original_end_depth: usize,
}

const STATE_IS_BACK: &str = "the main loop puts the state back";

impl<T, I, F> DepthFirst<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    pub fn new(tree: T, choices: F) -> Self {
        Self {
            tree,
            choices,
            state: Some(tree.root()),
            stack: Vec::new(),
            next: Next::VisitRoot,
            end: End::OF_TREE,
            original_end_depth: 0,
        }
    }

    /// The main loop. It begins with `choice`, and returns what to do after the pause.
    ///
    /// A timed run can pause in the middle of a climb or a sweep too. Compiling the loop again
    /// without that saves other runs 8% of the instructions on N queens.
    #[inline(always)]
    fn run<const IS_TIMED: bool>(
        &mut self,
        state: &mut T::State,
        mut choice: T::Choice,
        mut siblings: Children<I>,
        visitor: &mut impl Visitor<T>,
        stretch: &mut Stretch<'_>,
    ) -> Next<T::Choice, I> {
        let tree = self.tree;
        // The loop visits children of the current node, and pauses below the last level allowed.
        let levels = &mut stretch.levels[1..];
        while let Some(level) = levels.get_mut(self.stack.len()) {
            // Make the choice, and visit the node that it leads to.
            visitor.choose(self.stack.len(), &choice);
            let undo = tree.apply(state, choice);
            let verdict = visitor.visit(tree, state, None);
            verdict.count_in(level);
            stretch.fuel.burn(1);

            if verdict == Verdict::Found {
                self.stack.push(Frame::new(siblings, undo));
                return Next::Open;
            }
            if verdict == Verdict::Descend
                && let Some((first, children)) = self.first_child(tree, state)
            {
                // Go down.
                self.stack.push(Frame::new(siblings, undo));
                choice = first;
                siblings = children;
            } else {
                // Undo the choice, and go on to the next sibling, here or higher up.
                tree.undo(state, undo);
                let swept = self.sweep(state, &mut siblings, visitor, stretch.fuel, IS_TIMED);
                level.nodes += swept;
                stretch.fuel.burn(swept);
                match self.backtrack(state, siblings, stretch.fuel, IS_TIMED) {
                    Next::VisitChild(next, later) => (choice, siblings) = (next, later),
                    pause => return pause,
                }
                visitor.climb(self.stack.len());
            }
            if stretch.fuel.is_out() {
                break;
            }
        }
        Next::VisitChild(choice, siblings)
    }

    /// The first choice at `state` and the others, or `None` at a leaf.
    #[inline(always)]
    fn first_child(&self, tree: T, state: &T::State) -> Option<(T::Choice, Children<I>)> {
        let mut rest = (self.choices)(tree, state);
        let first = rest.next()?;
        Some((first, Children { drawn: 1, rest }))
    }

    /// Undoes steps until some node has a child left. It stops short at the end of the task, and
    /// in a timed run when the fuel is out, since undoing may be slow.
    #[inline(always)]
    fn backtrack(
        &mut self,
        state: &mut T::State,
        mut children: Children<I>,
        fuel: Fuel,
        is_timed: bool,
    ) -> Next<T::Choice, I> {
        while self.stack.len() > self.end.depth {
            if let Some(choice) = children.draw() {
                return Next::VisitChild(choice, children);
            }
            if is_timed && fuel.is_out() {
                return Next::Leave;
            }
            children = self.pop(state);
        }
        // This is the task's highest level, where the later children may belong to another task.
        debug_assert!(
            self.stack.len() == self.end.depth,
            "a walk stays inside its task"
        );
        if children.drawn >= self.end.child {
            // The task is over. Keep the iterator, in case the task is extended.
            return Next::Draw(children);
        }
        match children.draw() {
            Some(choice) => Next::VisitChild(choice, children),
            None => Next::Leave,
        }
    }

    /// Goes up to the parent, and returns its children.
    #[inline(always)]
    fn pop(&mut self, state: &mut T::State) -> Children<I> {
        let Frame { drawn, rest, undo } = self.stack.pop().expect("only the root has no parent");
        self.tree.undo(state, undo);
        Children { drawn, rest }
    }

    /// Runs through the later siblings in a flat loop, if they are leaves and the tree has a way
    /// to. Only plain subsets have. Returns how many it visited.
    #[inline(always)]
    fn sweep(
        &self,
        parent: &mut T::State,
        siblings: &mut Children<I>,
        visitor: &mut impl Visitor<T>,
        fuel: Fuel,
        is_timed: bool,
    ) -> u64 {
        if !T::HAS_SWEEPS || !visitor.allows_sweeps() {
            return 0;
        }
        let tree = self.tree;
        let mut most = fuel.left() as usize;
        if self.stack.len() == self.end.depth {
            most = most.min(self.end.child - siblings.drawn);
        }
        let mut passes = |leaf: &T::State| visitor.visit_in_sweep(tree, leaf);
        // Without the look at the fuel, counting very cheap leaves takes half the time.
        let swept = if is_timed {
            tree.sweep(parent, siblings.drawn, most, |leaf| {
                !fuel.is_out() && passes(leaf)
            })
        } else {
            tree.sweep(parent, siblings.drawn, most, passes)
        };
        if swept > 0 {
            siblings.rest.nth(swept - 1);
            siblings.drawn += swept;
        }
        swept as u64
    }

    fn open(&self, state: &T::State) -> Children<I> {
        Children {
            drawn: 0,
            rest: (self.choices)(self.tree, state),
        }
    }

    fn take_next(&mut self) -> Next<T::Choice, I> {
        std::mem::replace(&mut self.next, Next::Leave)
    }

    /// Goes up to the ancestor that `path` shares with the current node, and down along `path`.
    fn follow(
        &mut self,
        state: &mut T::State,
        path: &[usize],
        visitor: &mut dyn Visitor<T>,
        check: Check<'_>,
    ) -> Result<Next<T::Choice, I>, Stop> {
        let mut children = match self.take_next() {
            Next::VisitChild(_, children) | Next::Draw(children) => Some(children),
            _ => None,
        };
        let steps = self.stack.iter().zip(path);
        let shared = steps
            .take_while(|(frame, index)| frame.index() == **index)
            .count();
        let parent_depth = path.len().saturating_sub(1);
        visitor.climb(shared.min(parent_depth));
        while self.stack.len() > shared.min(parent_depth) {
            children = Some(self.pop(state));
            check()?;
        }
        while let Some(&index) = path.get(self.stack.len()) {
            // Going on with an open iterator keeps many tasks beneath one wide node linear.
            let open = children.take().filter(|children| children.drawn <= index);
            let mut siblings = open.unwrap_or_else(|| self.open(state));
            while siblings.drawn < index {
                if siblings.draw().is_none() {
                    assert!(self.stack.len() == parent_depth, "{CHOICES_CHANGED}");
                    return Ok(Next::Leave);
                }
                check()?;
            }
            if self.stack.len() == parent_depth {
                return Ok(Next::Draw(siblings));
            }
            let choice = siblings.draw().expect(CHOICES_CHANGED);
            visitor.choose(self.stack.len(), &choice);
            let undo = self.tree.apply(state, choice);
            self.stack.push(Frame::new(siblings, undo));
            check()?;
        }
        Ok(Next::VisitRoot)
    }
}

impl<T, I, F> Walk<T> for DepthFirst<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    const BYTES_PER_LEVEL: usize = size_of::<Frame<I, T::Undo>>();

    #[inline(never)]
    fn visit_nodes(&mut self, visitor: &mut impl Visitor<T>, stretch: Stretch<'_>) -> Fuel {
        // As locals, the fuel and a small state live in registers.
        let mut stretch = Stretch { ..stretch };
        let mut state = self.state.take().expect(STATE_IS_BACK);
        if let Next::VisitChild(choice, siblings) = self.take_next() {
            visitor.climb(self.stack.len());
            self.next = if stretch.is_timed {
                self.run::<true>(&mut state, choice, siblings, visitor, &mut stretch)
            } else {
                self.run::<false>(&mut state, choice, siblings, visitor, &mut stretch)
            };
        } else {
            debug_assert!(self.stack.is_empty(), "the walk stands before the root");
            let verdict = visit_root(self.tree, &state, visitor);
            verdict.count_in(&mut stretch.levels[0]);
            stretch.fuel.burn(1);
            self.next = match verdict {
                Verdict::Descend => Next::Draw(self.open(&state)),
                Verdict::Prune => Next::Leave,
                Verdict::Found => Next::Open,
            };
        }
        self.state = Some(state);
        stretch.fuel
    }

    fn move_on(&mut self, fuel: Fuel) {
        let mut state = self.state.take().expect(STATE_IS_BACK);
        let children = match self.take_next() {
            Next::Open => self.open(&state),
            Next::Draw(children) => children,
            Next::Leave => self.pop(&mut state),
            Next::VisitRoot | Next::VisitChild(..) => unreachable!("the walk is before a node"),
        };
        self.next = self.backtrack(&mut state, children, fuel, true);
        self.state = Some(state);
    }

    fn place(&self) -> Place {
        let is_last_level = self.stack.len() == self.end.depth;
        match &self.next {
            Next::VisitRoot | Next::VisitChild(..) => Place::BeforeNode,
            Next::Open => Place::AtFound,
            Next::Draw(children) if is_last_level && children.drawn >= self.end.child => {
                Place::AtEnd
            }
            Next::Leave if is_last_level => Place::AtEnd,
            Next::Draw(_) | Next::Leave => Place::Climbing,
        }
    }

    fn state(&self) -> &T::State {
        self.state.as_ref().expect(STATE_IS_BACK)
    }

    fn depth(&self) -> usize {
        match self.next {
            Next::VisitRoot | Next::Open => self.stack.len(),
            _ => self.stack.len() + 1,
        }
    }

    fn complete_path(&self, path: &mut Vec<usize>) {
        let frames = &self.stack[path.len()..];
        path.extend(frames.iter().map(Frame::index));
        match &self.next {
            Next::VisitRoot | Next::Open => {}
            Next::VisitChild(_, siblings) => path.push(siblings.drawn - 1),
            Next::Draw(children) => path.push(children.drawn),
            Next::Leave => path.push(usize::MAX),
        }
    }

    fn go_to(
        &mut self,
        task: &Task,
        visitor: &mut dyn Visitor<T>,
        check: Check<'_>,
    ) -> Result<(), Stop> {
        self.end = task.end;
        self.original_end_depth = task.end.depth;
        let mut state = self.state.take().expect(STATE_IS_BACK);
        let next = self.follow(&mut state, &task.path, visitor, check);
        self.state = Some(state);
        self.next = next?;
        Ok(())
    }

    fn end(&self) -> End {
        self.end
    }

    fn split(&mut self) -> Option<Task> {
        let Next::VisitChild(_, deepest) = &self.next else {
            return None;
        };
        // On a deep and thin tree, one level holds almost no work. So each split gives up more
        // levels at once than the last, but never more than half of them.
        let levels_given = self.end.depth.saturating_sub(self.original_end_depth);
        let levels_left = self.stack.len() - self.end.depth;
        let shallowest_cut = self.end.depth + levels_given.min(levels_left) / 2;

        for depth in shallowest_cut..=self.stack.len() {
            let (drawn, rest) = match self.stack.get(depth) {
                Some(frame) => (frame.drawn, &frame.rest),
                None => (deepest.drawn, &deepest.rest),
            };
            let end = if depth == self.end.depth {
                self.end.child
            } else {
                usize::MAX
            };
            if let Some(child) = first_to_give(drawn, rest.size_hint(), end) {
                let frames = &self.stack[..depth];
                let above = frames.iter().map(Frame::index);
                let task = Task::new(above.chain([child]).collect(), self.end);
                self.end = End { depth, child };
                return Some(task);
            }
        }
        None
    }

    fn extend(&mut self, end: End) {
        self.end = end;
    }
}

/// Out of line, so that the main loop holds the only inlined copy of the visitor.
#[cold]
fn visit_root<T: Tree>(tree: T, root: &T::State, visitor: &mut dyn Visitor<T>) -> Verdict {
    visitor.visit(tree, root, None)
}

/// Where to cut the children `drawn..end` of a node in two, or `None` if none is left.
fn first_to_give(drawn: usize, size_hint: (usize, Option<usize>), end: usize) -> Option<usize> {
    /// Whoever takes the second part must draw all choices before it, and they may be endless.
    const MOST_KEPT_ON_A_HINT: usize = 4096;
    let (at_least, at_most) = size_hint;
    let at_most = at_most.unwrap_or(usize::MAX).min(end - drawn);
    if at_most == 0 {
        return None;
    }
    // Without a hint, guess that a node that has been wide so far will go on as long again.
    let half_of_known = (at_least / 2).min(MOST_KEPT_ON_A_HINT);
    let kept = half_of_known.max(drawn / 2).min(at_most / 2);
    Some(drawn + kept)
}
