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

/// What a layer holds, in the model's order: for each state its solution, and then its choices.
pub(super) enum Found {
    /// The state at this position is a solution.
    Solution(usize),
    Step(Step),
}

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
        run.reserve_layer(0)?;
        run.stats.add_layer(0, 1);
        let mut states = Vec::new();
        run.push(&mut states, model.root())?;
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
            states,
            next,
        })
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// Frees the memory of both layers.
    pub fn free(self, run: &mut Run<'_>) {
        run.free(self.states);
        run.free(self.next.states);
        run.free(self.next.keys);
        self.next.index.free(run);
    }

    /// Moves down one depth, and shows each solution and choice on the way to `on_found`.
    pub fn descend(
        &mut self,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
        on_found: impl FnMut(Found, &mut Run<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        run.reserve_layer(self.depth + 1)?;
        let result = if run.observer.is_some() {
            self.expand::<true>(weigh, run, on_found)
        } else {
            self.expand::<false>(weigh, run, on_found)
        };
        // Even in a stopped run, the statistics count the states that were reached.
        self.depth += 1;
        self.next.move_into(&mut self.states, run);
        run.stats.add_layer(self.depth, self.states.len() as u64);
        result
    }

    /// The main loop: makes every choice in every state, and merges the children.
    fn expand<const IS_OBSERVED: bool>(
        &mut self,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
        mut on_found: impl FnMut(Found, &mut Run<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let model = self.model;
        for (from, state) in self.states.iter_mut().enumerate() {
            run.tick_at(self.next.visited)?;
            if model.is_solution(state) {
                on_found(Found::Solution(from), run)?;
            }
            for (choice_index, choice) in model.choices(state).enumerate() {
                run.tick_at(self.next.visited)?;
                let weight = weigh(state, &choice);
                // `apply` uses up the choice, so an observer needs a copy.
                let observed = IS_OBSERVED.then(|| choice.clone());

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

                let step = Step {
                    from,
                    to,
                    choice_index,
                    weight,
                };
                on_found(Found::Step(step), run)?;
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
        run.push(&mut self.keys, key)?;
        run.push(&mut self.states, state.clone())?;
        self.index.insert(hash, position);
        self.visited += 1;
        Ok(position)
    }

    /// Replaces `states` with this layer's, and starts an empty layer.
    fn move_into(&mut self, states: &mut Vec<M::State>, run: &mut Run<'_>) {
        states.clear();
        std::mem::swap(states, &mut self.states);
        // A table sized for a wide layer would be slow to clear after each narrow one.
        if self.room > 4 * HashIndex::next_size(self.keys.len()) {
            std::mem::take(&mut self.index).free(run);
            self.room = 0;
        }
        self.keys.clear();
        self.index.clear();
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let room = HashIndex::next_size(self.room);
        if room > MOST_NODES {
            return Err(Stop::Overflow);
        }
        self.index.rebuild(self.keys.iter(), room, run)?;
        self.room = room;
        Ok(())
    }
}
