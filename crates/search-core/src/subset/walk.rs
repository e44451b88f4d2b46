//! The depth-first loop for a take-or-skip tree.
//!
//! A skip needs no undoing and has no later sibling. So the only stack is the list of the items
//! taken, and going back is one step however many skips lie between: put back the latest item, and
//! skip it instead.

use super::partial::Partial;
use super::{BitSet, Incremental, IncrementalTree};
use crate::run::bytes_of;
use crate::tree::{CHOICES_CHANGED, Path, Task, Verdict, Visitor, Walk};
use crate::{Level, Tree};

pub(super) struct TakeOrSkip<'m, M: Incremental> {
    tree: IncrementalTree<'m, M>,
    /// `None` once the walk is over.
    state: Option<(Partial<M::Set>, M::Tally)>,
    /// For each decided item, 1 if it was skipped after it had been taken, and else 0.
    indices: Vec<u8>,
    /// The taken items that this walk has yet to skip.
    taken: Vec<usize>,
}

/// The indices of the items before this one.
struct Prefix<'w>(&'w [u8], usize);

impl Path for Prefix<'_> {
    #[inline]
    fn indices_from(&self, depth: usize) -> impl Iterator<Item = usize> {
        self.0[depth..self.1]
            .iter()
            .map(|&index| usize::from(index))
    }
}

impl<'m, M: Incremental> TakeOrSkip<'m, M> {
    pub fn new(tree: IncrementalTree<'m, M>, task: &Task) -> Self {
        let mut state: (Partial<M::Set>, M::Tally) = tree.root();
        let (mut indices, mut taken): (Vec<u8>, Vec<usize>) =
            (vec![0; tree.shape.universe], Vec::new());
        for (item, &index) in task.path.iter().enumerate() {
            let take: bool = tree.choices(&state).nth(index).expect(CHOICES_CHANGED);

            tree.apply(&mut state, take);
            indices[item] = index as u8;
            taken.extend(
                (take && (item > task.floor || (item == task.floor && task.end > 1)))
                    .then_some(item),
            );
        }
        Self {
            tree,
            state: Some(state),
            indices,
            taken,
        }
    }

    fn path_to(&self, depth: usize) -> Vec<usize> {
        Prefix(&self.indices, depth).indices_from(0).collect()
    }
}

impl<'m, M: Incremental> Walk<IncrementalTree<'m, M>> for TakeOrSkip<'m, M> {
    #[inline(never)]
    fn visit_nodes(
        &mut self,
        visitor: &mut impl Visitor<IncrementalTree<'m, M>>,
        mut fuel: u64,
        levels: &mut [Level],
    ) -> u64 {
        let Some(mut state) = self.state.take() else {
            return fuel;
        };
        let (tree, indices) = (self.tree, self.indices.as_mut_slice());
        if let Some(last) = state.0.next.checked_sub(1) {
            visitor.choose(last, &state.0.set.contains(last));
        }
        while fuel > 0
            && let Some(level) = levels.get_mut(state.0.next)
        {
            let item: usize = state.0.next;
            let verdict: Verdict =
                visitor.visit(tree, &state, item, &Prefix(indices, item), |_| {});
            verdict.count_in(level);
            fuel -= 1;

            let has_children: bool = verdict.descends() && !tree.shape.is_leaf(&state.0);
            let take: bool = has_children && tree.model.can_add(&state.1, item);
            if take {
                self.taken.push(item);
                indices[item] = 0;
                visitor.choose(item, &true);
                tree.apply(&mut state, true);
            } else {
                let mut index: u8 = 0;
                // Put items back until one may be skipped.
                while (index == 0 && !has_children) || !tree.shape.can_skip(&state.0) {
                    let Some(latest) = self.taken.pop().filter(|_| verdict != Verdict::Finish)
                    else {
                        return fuel;
                    };
                    (state.0.next, index) = (latest + 1, 1);
                    tree.undo(&mut state, true);
                    visitor.climb(latest);
                }
                indices[state.0.next] = index;
                visitor.choose(state.0.next, &false);
                tree.apply(&mut state, false);
            }
            if verdict == Verdict::Pause {
                break;
            }
        }
        self.state = Some(state);
        fuel
    }

    fn depth(&self) -> Option<usize> {
        self.state.as_ref().map(|(partial, _)| partial.next)
    }

    fn rest(&self) -> Task {
        let subtree: Task = Task::subtree(self.path_to(self.depth().unwrap_or(0)));
        match self.taken.first() {
            Some(&floor) => Task {
                floor,
                end: usize::MAX,
                ..subtree
            },
            None => subtree,
        }
    }

    fn split(&mut self) -> Option<Task> {
        let (&first, (partial, _)) = (self.taken.first()?, self.state.as_ref()?);
        // Taking leaves as many items to spare as before, so if this one must stay, all must.
        let before: Partial<()> = Partial {
            set: (),
            size: partial.size - self.taken.len(),
            next: first,
        };
        self.tree.shape.can_skip(&before).then(|| {
            self.taken.remove(0);
            Task::subtree([self.path_to(first), vec![1]].concat())
        })
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.indices) + bytes_of(&self.taken)
    }
}
