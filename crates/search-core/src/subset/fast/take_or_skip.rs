//! The depth-first loop for a take-or-skip tree.
//!
//! It is [`textbook::branch_and_bound`](crate::subset::textbook::branch_and_bound) without the
//! recursion, and with the visitor, the fuel and the end that `tree/depth_first.rs` explains.
//!
//! One thing sets it apart from that general loop. A skip needs no undoing and has no later
//! sibling, so the only stack is the list of the items taken. Going back is one step however many
//! skips lie between: put back the latest item, and skip it instead. Without this, a knapsack takes
//! 1.7 times the instructions.

use crate::run::{Fuel, Observer, Stop};
use crate::tree::{Check, End, Place, Stretch, Task, Tree, Verdict, Visitor, Walk};

pub(crate) const TAKE: bool = true;
pub(crate) const SKIP: bool = false;

/// A skip is the first child where the item cannot be taken, and else the second.
const FIRST_CHILD: u8 = 0;
const SECOND_CHILD: u8 = 1;

/// A tree whose nodes at depth `i` take or skip item `i`, in that order.
pub(crate) trait BinaryTree: Tree<Choice = bool> {
    /// The item that `state` decides, which is also its depth.
    fn next_item(self, state: &Self::State) -> usize;
    fn is_leaf(self, state: &Self::State) -> bool;
    fn can_take(self, state: &Self::State) -> bool;
    /// Whether enough items remain if `item` is skipped when `size` have been taken.
    fn can_skip(self, size: usize, item: usize) -> bool;
    /// Goes back to the node that decides `item`. Only skips may lie between.
    fn rewind(self, state: &mut Self::State, item: usize);
    /// Goes back to the node that took `item`, the latest item taken.
    fn put_back(self, state: &mut Self::State, item: usize);
}

pub(crate) struct TakeOrSkip<T: Tree> {
    tree: T,
    /// The state of the current node. It is `None` only while the main loop has it.
    state: Option<T::State>,
    /// The items taken, in rising order.
    taken: Vec<usize>,
    /// The path: `FIRST_CHILD` or `SECOND_CHILD` for each decided item.
    path: Vec<u8>,
    place: Place,
    end: End,
    /// The first item that this walk may put back. The skips of earlier ones are beyond `end`.
    first_own_item: usize,
}

const STATE_IS_BACK: &str = "the main loop puts the state back";

impl<T: BinaryTree> TakeOrSkip<T> {
    pub fn new(tree: T) -> Self {
        Self {
            tree,
            state: Some(tree.root()),
            taken: Vec::new(),
            path: Vec::new(),
            place: Place::BeforeNode,
            end: End::OF_TREE,
            first_own_item: 0,
        }
    }

    /// The main loop. It begins before the node `state`, and returns where it has paused.
    #[inline(always)]
    fn run(
        &mut self,
        state: &mut T::State,
        visitor: &mut impl Visitor<T>,
        stretch: &mut Stretch<'_>,
    ) -> Place {
        let tree = self.tree;
        // The loop pauses below the last level that the driver has allowed.
        while let Some(level) = stretch.levels.get_mut(tree.next_item(state)) {
            let verdict = visitor.visit(tree, state, None);
            verdict.count_in(level);
            stretch.fuel.burn(1);

            if verdict == Verdict::Found {
                return Place::AtFound;
            }
            // Go down if there is a child, and else back to the latest item that may be skipped.
            let went_down = verdict == Verdict::Descend && self.go_down(state, visitor);
            if !went_down && !self.backtrack(state, visitor, stretch.fuel) {
                return Place::Climbing;
            }
            if stretch.fuel.is_out() {
                break;
            }
        }
        Place::BeforeNode
    }

    /// Moves to the first child. Returns false if there is none.
    #[inline(always)]
    fn go_down(&mut self, state: &mut T::State, visitor: &mut impl Visitor<T>) -> bool {
        let item = self.tree.next_item(state);
        if self.tree.is_leaf(state) {
            return false;
        }
        if self.tree.can_take(state) {
            self.taken.push(item);
            self.decide(state, TAKE, FIRST_CHILD, visitor);
        } else if self.tree.can_skip(self.taken.len(), item) {
            self.decide(state, SKIP, FIRST_CHILD, visitor);
        } else {
            return false;
        }
        true
    }

    /// Puts items back until one may be skipped, and skips it. Returns false if it stops short: at
    /// the end of the task, or because the fuel has run out.
    #[inline(always)]
    fn backtrack(
        &mut self,
        state: &mut T::State,
        visitor: &mut impl Visitor<T>,
        fuel: Fuel,
    ) -> bool {
        while let Some(item) = self.latest_own_item() {
            self.taken.pop();
            self.tree.put_back(state, item);
            visitor.climb(item);
            if self.tree.can_skip(self.taken.len(), item) {
                self.decide(state, SKIP, SECOND_CHILD, visitor);
                return true;
            }
            if fuel.is_out() {
                break;
            }
        }
        false
    }

    #[inline(always)]
    fn latest_own_item(&self) -> Option<usize> {
        self.taken
            .last()
            .copied()
            .filter(|&item| item >= self.first_own_item)
    }

    /// Takes or skips the next item. `child` is the position of that choice.
    #[inline(always)]
    fn decide(
        &mut self,
        state: &mut T::State,
        choice: bool,
        child: u8,
        visitor: &mut (impl Visitor<T> + ?Sized),
    ) {
        let item = self.tree.next_item(state);
        self.path[item] = child;
        visitor.choose(item, &choice);
        self.tree.apply(state, choice);
    }

    /// Goes up to the ancestor that `path` shares with the current node, and down along `path`.
    fn follow(
        &mut self,
        state: &mut T::State,
        path: &[usize],
        visitor: &mut dyn Visitor<T>,
        check: Check<'_>,
    ) -> Result<(), Stop> {
        let depth = self.tree.next_item(state);
        let steps = self.path[..depth].iter().zip(path);
        let shared = steps
            .take_while(|(ours, theirs)| usize::from(**ours) == **theirs)
            .count();
        visitor.climb(shared);
        while let Some(item) = self.taken.pop_if(|item| *item >= shared) {
            self.tree.put_back(state, item);
            check()?;
        }
        if shared < depth {
            self.tree.rewind(state, shared);
        }
        for (item, &child) in path.iter().enumerate().skip(shared) {
            let choice = self.tree.choices(state).nth(child);
            let choice = choice.ok_or(Stop::ModelChanged)?;
            if choice == TAKE {
                self.taken.push(item);
            }
            self.decide(state, choice, child as u8, visitor);
            check()?;
        }
        Ok(())
    }

    fn path_to(&self, depth: usize) -> impl Iterator<Item = usize> {
        self.path[..depth].iter().map(|&child| usize::from(child))
    }
}

/// Stands in for the visitor while the walk moves between two stretches.
struct Nobody;

impl<T: Tree> Visitor<T> for Nobody {
    fn visit(&mut self, _: T, _: &T::State, _: Option<&mut dyn Observer>) -> Verdict {
        Verdict::Descend
    }
}

impl<T: BinaryTree> Walk<T> for TakeOrSkip<T> {
    const BYTES_PER_LEVEL: usize = size_of::<usize>() + size_of::<u8>();

    fn reserve(&mut self, levels: usize) {
        self.taken.reserve_exact(levels - self.taken.len());
        self.path.reserve_exact(levels - self.path.len());
        self.path.resize(levels, FIRST_CHILD);
    }

    #[inline(never)]
    fn visit_nodes(&mut self, visitor: &mut impl Visitor<T>, stretch: Stretch<'_>) -> Fuel {
        // As locals, the fuel and a small state live in registers.
        let mut stretch = Stretch { ..stretch };
        let mut state = self.state.take().expect(STATE_IS_BACK);
        // The step to this node may have been made where the visitor did not hear of it.
        if let Some(item) = self.tree.next_item(&state).checked_sub(1) {
            visitor.climb(item);
            visitor.choose(item, &(self.taken.last() == Some(&item)));
        }
        self.place = self.run(&mut state, visitor, &mut stretch);
        self.state = Some(state);
        stretch.fuel
    }

    fn move_on(&mut self, fuel: Fuel) {
        let mut state = self.state.take().expect(STATE_IS_BACK);
        let went_down = self.place == Place::AtFound && self.go_down(&mut state, &mut Nobody);
        let has_moved = went_down || self.backtrack(&mut state, &mut Nobody, fuel);
        self.place = if has_moved {
            Place::BeforeNode
        } else {
            Place::Climbing
        };
        self.state = Some(state);
    }

    fn place(&self) -> Place {
        if self.place == Place::Climbing && self.latest_own_item().is_none() {
            return Place::AtEnd;
        }
        self.place
    }

    fn state(&self) -> &T::State {
        self.state.as_ref().expect(STATE_IS_BACK)
    }

    fn depth(&self) -> usize {
        self.tree.next_item(self.state())
    }

    fn complete_path(&self, path: &mut Vec<usize>) {
        let rest = &self.path[path.len()..self.depth()];
        path.extend(rest.iter().map(|&child| usize::from(child)));
    }

    fn go_to(
        &mut self,
        task: &Task,
        visitor: &mut dyn Visitor<T>,
        check: Check<'_>,
    ) -> Result<(), Stop> {
        self.extend(task.end);
        self.place = Place::BeforeNode;
        let mut state = self.state.take().expect(STATE_IS_BACK);
        let result = self.follow(&mut state, &task.path, visitor, check);
        self.state = Some(state);
        result
    }

    fn end(&self) -> End {
        self.end
    }

    fn split(&mut self) -> Option<Task> {
        let size = self
            .taken
            .partition_point(|&item| item < self.first_own_item);
        let item = *self.taken.get(size)?;
        // Taking leaves as many items to spare as before, so if this one must stay, all must.
        if !self.tree.can_skip(size, item) {
            return None;
        }
        let task = Task::new(self.path_to(item).chain([1]).collect(), self.end);
        self.extend(End {
            depth: item,
            child: 1,
        });
        Some(task)
    }

    fn extend(&mut self, end: End) {
        self.end = end;
        let owns_the_skip = end.child > 1;
        self.first_own_item = if owns_the_skip {
            end.depth
        } else {
            end.depth + 1
        };
    }
}
