//! The loop that turns one layer of distinct states into the next.

use super::Merge;
use crate::run::{HashIndex, Lazy, Run};
use crate::{Event, Stop};

/// Positions are kept in 32 bits.
const MOST_STATES: usize = u32::MAX as usize - 1;

/// A choice that leads from a state to one in the next layer.
pub(super) struct Step {
    pub from: usize,
    pub to: usize,
    /// Its position among the choices of `from`.
    pub choice: usize,
    pub weight: i64,
}

/// One state for each key at the current depth.
pub(super) struct Layer<'m, M: Merge> {
    model: &'m M,
    states: Vec<M::State>,
    /// The next layer, while it is built. The vectors are used again at every depth.
    children: Vec<M::State>,
    keys: Vec<M::Key>,
    index: HashIndex,
    room: usize,
    depth: usize,
    nodes: u64,
}

impl<'m, M: Merge> Layer<'m, M> {
    pub fn root(model: &'m M, run: &mut Run<'_>) -> Result<Self, Stop> {
        if run.nodes_allowed(0).unwrap_or(0) == 0 {
            return Err(Stop::NodeLimit);
        }
        run.stats.add_layer(0, 1);
        let (states, children, keys) = (vec![model.root()], Vec::new(), Vec::new());
        Ok(Self {
            model,
            states,
            children,
            keys,
            index: HashIndex::default(),
            room: 0,
            depth: 0,
            nodes: 1,
        })
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// Whether each state is a solution.
    pub fn solutions(&self) -> impl Iterator<Item = bool> {
        self.states
            .iter()
            .map(|state| self.model.is_solution(state))
    }

    /// Moves down one depth, and shows each choice to `on_step` in the model's order.
    /// `on_step` returns the bytes that it keeps.
    pub fn descend(
        &mut self,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
        mut on_step: impl FnMut(Step) -> usize,
    ) -> Result<(), Stop> {
        let model: &M = self.model;
        let mut parents: Vec<M::State> = std::mem::take(&mut self.states);
        let result: Result<(), Stop> =
            parents
                .iter_mut()
                .enumerate()
                .try_for_each(|(from, state)| {
                    for (position, choice) in model.choices(state).enumerate() {
                        run.tick_at(self.nodes)?;
                        let weight: i64 = weigh(state, &choice);
                        let shown: Option<M::Choice> =
                            run.observer.is_some().then(|| choice.clone());
                        let undo: M::Undo = model.apply(state, choice);
                        let to: usize = self.admit(state, run)?;
                        if let Some(choice) = shown {
                            let (solution, label) =
                                (model.is_solution(state), Lazy(|| model.label(&choice)));
                            run.emit(Event::Arc {
                                depth: self.depth,
                                from,
                                to,
                                solution,
                                label: &label,
                            });
                        }
                        model.undo(state, undo);
                        let kept: usize = on_step(Step {
                            from,
                            to,
                            choice: position,
                            weight,
                        });
                        run.hold(kept + Self::bytes(self.room))?;
                    }
                    Ok(())
                });
        self.depth += 1;
        run.stats.add_layer(self.depth, self.children.len() as u64);
        parents.clear();
        self.states = std::mem::replace(&mut self.children, parents);
        // A table sized for a wide layer would be slow to clear after each narrow one.
        self.room = self.room.min(HashIndex::next_size(self.keys.len()));
        self.keys.clear();
        self.index.clear(self.room);
        result
    }

    /// The position in the next layer of the state with this key, added if it is the first.
    #[inline]
    fn admit(&mut self, state: &M::State, run: &mut Run<'_>) -> Result<usize, Stop> {
        let key: M::Key = self.model.key(state);
        let hash: u64 = self.index.hash(&key);
        if let Some(position) = self.index.find(hash, |position| self.keys[position] == key) {
            return Ok(position);
        }
        if self.nodes == run.nodes_allowed(0).unwrap_or(0) {
            return Err(Stop::NodeLimit);
        }
        let position: usize = self.keys.len();
        if position == self.room {
            self.grow(run)?;
        }
        self.nodes += 1;
        self.index.insert(hash, position);
        self.keys.push(key);
        self.children.push(state.clone());
        Ok(position)
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let room: usize = HashIndex::next_size(self.room);
        if room > MOST_STATES {
            return Err(Stop::Overflow);
        }
        run.hold(Self::bytes(room))?;
        self.index.rebuild(self.keys.iter(), room, run)?;
        self.room = room;
        Ok(())
    }

    /// Two layers of states, and the keys and the index of one. The index takes under 12 a key.
    #[inline]
    fn bytes(room: usize) -> usize {
        room * (2 * size_of::<M::State>() + size_of::<M::Key>() + 12)
    }
}
