//! The breadth-first loop, one node at a time.
//!
//! A race needs no loop of its own. The rival's sources go first into the queue, so in every layer
//! its nodes come first and take whatever both waves could reach.

use super::storage::Entry;
use super::{Bfs, Explored, HashedStorage, Storage};
use crate::run::{HashIndex, Lazy, Run, bytes_of};
use crate::{Event, Outcome, Stop};
use std::fmt;
use std::ops::Range;

/// Positions are kept in 32 bits.
const MOST_NODES: usize = u32::MAX as usize - 1;

/// Past this many entries the tables only double, so as not to waste memory.
const LONGEST_STRIDE: usize = 7 << 18;

/// A search that advances one layer at a time, when told to.
///
/// ```
/// use search_core::bfs;
///
/// let model = bfs::from_fn([1u32], |&n| [n * 2, n * 3]);
/// let mut wave = bfs::search(&model).wave();
/// for _ in 0..3 {
///     wave.advance()?;
/// }
/// assert_eq!(wave.explored().layer(2).collect::<Vec<_>>(), [&4, &6, &9]);
/// assert_eq!(wave.finish().stats().nodes(), 6);
/// # Ok::<(), search_core::Stop>(())
/// ```
#[must_use = "a wave moves only when it is advanced"]
pub struct Wave<'a, 'm, M: Bfs, S = HashedStorage> {
    explored: Explored<'m, M, S>,
    rival_sources: Vec<M::Node>,
    /// How many entries fit before the tables must grow or the node limit is met.
    room: usize,
    stop: Option<Stop>,
    run: Run<'a>,
}

impl<'a, 'm, M: Bfs, S: Storage<M>> Wave<'a, 'm, M, S> {
    pub(super) fn new(model: &'m M, rival_sources: Vec<M::Node>, run: Run<'a>) -> Self {
        let (entries, layer_ends) = (Vec::new(), Vec::new());
        let rivals: u32 = rival_sources.len() as u32;
        let explored = Explored {
            model,
            storage: S::empty(),
            entries,
            layer_ends,
            rivals,
        };
        Self {
            explored,
            rival_sources,
            room: 0,
            stop: None,
            run,
        }
    }

    /// Reaches the next layer, which at first is the sources. Returns false if there is none.
    ///
    /// # Errors
    ///
    /// The reason, if the run was stopped. The last layer may then lack some of its nodes.
    pub fn advance(&mut self) -> Result<bool, Stop> {
        let before: usize = self.explored.entries.len();
        self.advance_until(&mut |_| false);
        self.stop
            .map_or(Ok(self.explored.entries.len() > before), Err)
    }

    /// What the wave has reached so far.
    pub fn explored(&self) -> &Explored<'m, M, S> {
        &self.explored
    }

    /// Ends the run where it stands.
    pub fn finish(self) -> Outcome<Explored<'m, M, S>> {
        self.run.finish(self.explored, self.stop)
    }

    /// Advances until the model's own wave meets a goal or dies out. The goal is the last entry.
    pub(super) fn seek(&mut self, mut is_goal: impl FnMut(&M::Node) -> bool) -> bool {
        loop {
            let before: usize = self.explored.entries.len();
            if self.advance_until(&mut is_goal) {
                return true;
            }
            let newest: Option<&Entry<M::Node>> = self.explored.entries[before..].last();
            if newest.is_none_or(|entry| entry.source < self.explored.rivals) {
                return false;
            }
        }
    }

    fn advance_until(&mut self, is_goal: &mut impl FnMut(&M::Node) -> bool) -> bool {
        if self.stop.is_some() {
            return false;
        }
        let before: usize = self.explored.entries.len();
        let result: Result<bool, Stop> = match self.explored.layer_ends.len().checked_sub(1) {
            None => self.reach_sources(is_goal),
            Some(distance) => self.spread(self.explored.span(distance), is_goal),
        };
        self.close_layer(before);
        self.stop = result.err();
        result == Ok(true)
    }

    fn reach_sources(&mut self, is_goal: &mut impl FnMut(&M::Node) -> bool) -> Result<bool, Stop> {
        let rival_sources: Vec<M::Node> = std::mem::take(&mut self.rival_sources);
        for (source, node) in (0..).zip(
            rival_sources
                .into_iter()
                .chain(self.explored.model.sources()),
        ) {
            self.run.tick()?;
            let parent: u32 = self.explored.entries.len() as u32;
            if self.reach(
                self.explored.model,
                Entry {
                    node,
                    parent,
                    source,
                },
                is_goal,
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reaches the neighbours of every node in `layer`. Returns true at a goal.
    #[inline(never)]
    fn spread(
        &mut self,
        layer: Range<usize>,
        is_goal: &mut impl FnMut(&M::Node) -> bool,
    ) -> Result<bool, Stop> {
        let model: &M = self.explored.model;
        for position in layer {
            self.run.tick_at(position as u64)?;
            let Entry {
                node,
                source,
                parent: back,
            } = self.explored.entries[position].clone();
            let (parent, mut ending): (u32, Result<bool, Stop>) = (position as u32, Ok(false));
            // Unlike a `for` loop, this lets the compiler unroll a fixed list of neighbours.
            model.neighbors(&node).for_each(
                #[inline(always)]
                |node| {
                    // Where steps can be taken back, many lead straight to the node before.
                    let is_back: bool = self
                        .explored
                        .entries
                        .get(back as usize)
                        .is_some_and(|back| S::is_same(&back.node, &node));
                    if ending == Ok(false) && !is_back {
                        ending = self.reach(
                            model,
                            Entry {
                                node,
                                parent,
                                source,
                            },
                            is_goal,
                        );
                    }
                },
            );
            if ending != Ok(false) {
                return ending;
            }
        }
        Ok(false)
    }

    /// Queues a node unless it was reached before. Returns true if it is new and a goal.
    #[inline(always)]
    fn reach(
        &mut self,
        model: &M,
        entry: Entry<M::Node>,
        is_goal: &mut impl FnMut(&M::Node) -> bool,
    ) -> Result<bool, Stop> {
        let (slot, position): (u64, usize) = (
            self.explored.storage.slot(model, &entry.node),
            self.explored.entries.len(),
        );
        if position == self.room {
            if self
                .explored
                .storage
                .find(slot, &entry.node, &self.explored.entries)
                .is_some()
            {
                return Ok(false);
            }
            self.grow()?;
        }
        let Explored {
            storage,
            entries,
            rivals,
            ..
        } = &mut self.explored;
        let is_new: bool = storage.claim(slot, &entry.node, entries);
        let found: bool = is_new && entry.source >= *rivals && is_goal(&entry.node);
        // Whether a node is new is a coin toss, so push it anyway and take it back without a
        // branch.
        entries.push(entry);
        entries.truncate(position + usize::from(is_new));
        Ok(found)
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        let Explored {
            model,
            storage,
            entries,
            layer_ends,
            ..
        } = &mut self.explored;
        let limit: usize =
            usize::try_from(self.run.nodes_allowed(0).unwrap_or(0)).unwrap_or(usize::MAX);
        let bytes = |room: usize| {
            (room * size_of::<Entry<M::Node>>() + bytes_of(layer_ends))
                .saturating_add(S::bytes(model, room))
        };
        // Growing costs a copy, so take a long stride where the memory limit allows it.
        let least: usize = HashIndex::next_size(entries.len());
        let ample: usize =
            S::ample_room(model, entries.len()).clamp(least, least.max(LONGEST_STRIDE));
        let room: usize = if bytes(ample) <= self.run.bytes_allowed() {
            ample
        } else {
            least
        };
        let room: usize = room.min(limit).min(MOST_NODES);
        if room == entries.len() {
            return Err(if room == limit {
                Stop::NodeLimit
            } else {
                Stop::Overflow
            });
        }
        self.run.hold(bytes(room))?;
        storage.make_room(model, entries, room, &mut self.run)?;
        entries.reserve_exact(room - entries.len());
        self.room = room;
        Ok(())
    }

    /// Enters the nodes from position `start` on in the books, as one layer.
    fn close_layer(&mut self, start: usize) {
        let Explored {
            model,
            entries,
            layer_ends,
            rivals,
            ..
        } = &mut self.explored;
        let distance: usize = layer_ends.len();
        if entries.len() > start {
            layer_ends.push(entries.len() as u32);
            self.run
                .stats
                .add_layer(distance, (entries.len() - start) as u64);
        }
        let Some(observer) = &mut self.run.observer else {
            return;
        };
        for (position, entry) in entries.iter().enumerate().skip(start) {
            let index_of = |position: usize| S::public_index(model, entries, position);
            observer.observe(Event::Reached {
                index: index_of(position),
                parent: (distance > 0).then(|| index_of(entry.parent as usize)),
                distance,
                source: entry.source.checked_sub(*rivals).unwrap_or(entry.source) as usize,
                rival: entry.source < *rivals,
                label: &Lazy(|| model.label(&entry.node)),
            });
        }
    }
}

impl<M: Bfs, S> fmt::Debug for Wave<'_, '_, M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wave")
            .field("explored", &self.explored)
            .finish_non_exhaustive()
    }
}
