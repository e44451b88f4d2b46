//! Pauses and resumes the depth-first loop, and moves it to a part of the tree.

use super::depth_first::{DepthFirst, Frame, Next};
use super::replay::Check;
use super::steady::{LEVELS_TO_CHECK, check_order};
use super::task::{End, Task};
use super::traits::{Place, Stretch, Tree, Verdict, Visitor, Walk};
use crate::run::{Fuel, Stop};

const STATE_IS_BACK: &str = "the main loop puts the state back";

impl<T, I, F> Walk<T> for DepthFirst<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
    const BYTES_PER_LEVEL: usize = size_of::<Frame<I, T::Undo>>();

    fn reserve(&mut self, levels: usize) {
        self.stack.reserve_exact(levels - self.stack.len());
    }

    #[inline(never)]
    fn visit_nodes(&mut self, visitor: &mut impl Visitor<T>, stretch: Stretch<'_>) -> Fuel {
        // As locals, the fuel and a small state live in registers.
        let mut stretch = Stretch { ..stretch };
        let mut state = self.state.take().expect(STATE_IS_BACK);
        if let Next::VisitChild(choice, siblings) = self.take_next() {
            visitor.climb(self.stack.len());
            self.next = if stretch.is_timed || visitor.needs_choices() {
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

impl<T, I, F> DepthFirst<T, I, F>
where
    T: Tree,
    I: Iterator<Item = T::Choice>,
    F: Fn(T, &T::State) -> I,
{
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
            if (self.levels_checked..LEVELS_TO_CHECK).contains(&self.stack.len()) {
                self.levels_checked = self.stack.len() + 1;
                check_order(self.tree, state, check)?;
            }
            // Going on with an open iterator keeps many tasks beneath one wide node linear.
            let open = children.take().filter(|children| children.drawn <= index);
            let mut siblings = open.unwrap_or_else(|| self.open(state));
            while siblings.drawn < index {
                if siblings.draw().is_none() {
                    if self.stack.len() < parent_depth {
                        return Err(Stop::ModelChanged);
                    }
                    return Ok(Next::Leave);
                }
                check()?;
            }
            if self.stack.len() == parent_depth {
                return Ok(Next::Draw(siblings));
            }
            let choice = siblings.draw().ok_or(Stop::ModelChanged)?;
            visitor.choose(self.stack.len(), &choice);
            let undo = self.tree.apply(state, choice);
            self.stack.push(Frame::new(siblings, undo));
            check()?;
        }
        Ok(Next::VisitRoot)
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
