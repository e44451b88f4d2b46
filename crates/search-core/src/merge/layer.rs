//! The loop that turns one layer of distinct states into the next.
//!
//! [`Layer::descend`] is the inner loop of [`textbook::count`](super::textbook::count), with these
//! additions:
//!
//! - **States have positions.** They stay in the order first reached, so that no answer depends on
//!   hashing, and the caller learns of each choice as a [`Step`] between two positions.
//! - **Apply and undo.** A child is cloned only if its key is new.
//! - **Limits and the observer.**

use super::model::Merge;
use crate::run::{Lazy, Run};
use crate::table::{HashIndex, MOST_NODES};
use crate::{Event, Stop};

/// A choice that leads from a state to one in the next layer.
pub(super) struct Step {
    pub from: usize,
    pub to: usize,
    /// Which of the choices of `from` it is, counted from 0.
    pub choice_index: usize,
    pub weight: i64,
}

/// One state for each key at the current depth.
pub(super) struct Layer<'m, M: Merge> {
    model: &'m M,
    depth: usize,
    states: Vec<M::State>,
    next: NextLayer<M>,
}

impl<'m, M: Merge> Layer<'m, M> {
    /// The layer at depth 0.
    pub fn root(model: &'m M, run: &mut Run<'_>) -> Result<Self, Stop> {
        run.nodes_allowed(0)?;
        run.stats.add_layer(0, 1);
        let next = NextLayer {
            states: Vec::new(),
            keys: Vec::new(),
            index: HashIndex::default(),
            room: 0,
            visited: 1,
        };
        Ok(Self {
            model,
            depth: 0,
            states: vec![model.root()],
            next,
        })
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// The positions of the states that are solutions.
    pub fn solutions(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&position| self.model.is_solution(&self.states[position]))
    }

    /// Moves down one depth, and shows each choice to `on_step` in the model's order.
    /// `on_step` returns the bytes that it keeps.
    pub fn descend(
        &mut self,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
        on_step: impl FnMut(Step) -> usize,
    ) -> Result<(), Stop> {
        let result = self.expand(weigh, run, on_step);
        // Even in a stopped run, the statistics count the states that were reached.
        self.depth += 1;
        self.next.move_into(&mut self.states);
        run.stats.add_layer(self.depth, self.states.len() as u64);
        result
    }

    /// The main loop: makes every choice in every state, and merges the children.
    fn expand(
        &mut self,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
        mut on_step: impl FnMut(Step) -> usize,
    ) -> Result<(), Stop> {
        let model = self.model;
        for (from, state) in self.states.iter_mut().enumerate() {
            for (choice_index, choice) in model.choices(state).enumerate() {
                run.tick_at(self.next.visited)?;
                let weight = weigh(state, &choice);
                // `apply` uses up the choice, so an observer needs a copy.
                let observed = run.observer.is_some().then(|| choice.clone());

                let undo = model.apply(state, choice);
                let to = self.next.find_or_add(model.key(state), state, run)?;
                if let Some(choice) = observed {
                    run.emit(Event::Arc {
                        depth: self.depth,
                        from,
                        to,
                        solution: model.is_solution(state),
                        label: &Lazy(|| model.label(&choice)),
                    });
                }
                model.undo(state, undo);

                let kept_bytes = on_step(Step {
                    from,
                    to,
                    choice_index,
                    weight,
                });
                run.hold(kept_bytes + NextLayer::<M>::bytes_for(self.next.room))?;
            }
        }
        Ok(())
    }
}

/// The layer that is being built. Its memory is used again at every depth.
struct NextLayer<M: Merge> {
    states: Vec<M::State>,
    /// The key of each state.
    keys: Vec<M::Key>,
    index: HashIndex,
    /// How many keys fit before the index must grow.
    room: usize,
    /// The number of states in all layers so far.
    visited: u64,
}

impl<M: Merge> NextLayer<M> {
    /// The position of the state with this key. If there is none yet, `state` is added.
    #[inline]
    fn find_or_add(
        &mut self,
        key: M::Key,
        state: &M::State,
        run: &mut Run<'_>,
    ) -> Result<usize, Stop> {
        let hash = self.index.hash(&key);
        if let Some(position) = self.index.find(hash, |position| self.keys[position] == key) {
            return Ok(position);
        }

        run.nodes_allowed(self.visited)?;
        let position = self.keys.len();
        debug_assert!(position == self.states.len() && position <= self.room);
        if position == self.room {
            self.grow(run)?;
        }
        self.visited += 1;
        self.index.insert(hash, position);
        self.keys.push(key);
        self.states.push(state.clone());
        Ok(position)
    }

    /// Replaces `states` with this layer's, and starts an empty layer.
    fn move_into(&mut self, states: &mut Vec<M::State>) {
        states.clear();
        std::mem::swap(states, &mut self.states);
        // A table sized for a wide layer would be slow to clear after each narrow one.
        self.room = self.room.min(HashIndex::next_size(self.keys.len()));
        self.keys.clear();
        self.index.clear(self.room);
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let room = HashIndex::next_size(self.room);
        if room > MOST_NODES {
            return Err(Stop::Overflow);
        }
        run.hold(Self::bytes_for(room))?;
        self.index.rebuild(self.keys.iter(), room, run)?;
        self.room = room;
        Ok(())
    }

    /// Two layers of states, and the keys and the index of one. The index takes under 12 a key.
    #[inline]
    fn bytes_for(room: usize) -> usize {
        room * (2 * size_of::<M::State>() + size_of::<M::Key>() + 12)
    }
}
