//! Dijkstra's algorithm and A*.
//!
//! A node's *key* is its cost so far plus the heuristic's estimate. `visit_all` is the loop of
//! [`textbook::route_to`](super::textbook::route_to) with these additions:
//!
//! - **Buckets** take the place of the binary heap. The latest node in a bucket leaves first, so
//!   among equal keys the search dives towards the goal. A wide bucket is not sorted, so a goal
//!   ends the search only when nothing that is left can beat it.
//! - **Batches.** The loop takes several nodes from the bucket, relaxes all their steps, and only
//!   then queues the nodes that improved. So it can sort out stale entries and useless steps
//!   without branches, which would be hard to predict. On the `cart` example, batches of 8 or a
//!   branch for each step take about 30% longer.
//! - **A list of visits** takes the place of the table of parents, and only if routes are wanted.
//! - **A cap** on the cost. One comparison serves the user's cap, the best goal and overflow.
//! - **Slack.** Rounding can make a float key a little too high, so A* goes on a little beyond the
//!   cap. See `rounding.rs`.
//! - **Limits.** A run that watches the clock gets its own copy of the loop, which can stop between
//!   any two steps.

use super::cost::{Cost, Number, is_no_step, lower};
use super::heuristic::Heuristic;
use super::model::Shortest;
use super::queue::Queue;
use super::storage::{Open, Relax, Storage, Ways, push_if};
use super::visits::{Record, Visits, step_print};
use crate::Stop;
use crate::run::Run;
use std::mem::needs_drop;

/// The most nodes in a batch. Which of two equally cheap routes is found depends on it.
const BATCH: usize = 32;

/// A search under way.
pub(super) struct Dijkstra<'a, 'm, M: Shortest, S: Storage<M>, H> {
    pub visits: Visits<'m, M, S>,
    pub run: Run<'a>,
    /// The cost of the cheapest goal so far.
    pub best: Option<M::Cost>,
    /// The positions of the visits to goals, if visits are recorded.
    pub goals: Vec<usize>,
    heuristic: H,
    queue: Queue<Open<S::Handle, M::Cost>, M::Cost>,
    /// Whether the user or a goal has set the cap. If not, a cost above it is an overflow.
    is_capped: bool,
    /// No higher cost is of interest.
    cap: M::Cost,
    /// The same for keys, which may be a little too high by rounding.
    key_cap: M::Cost,
    visited: u64,
}

impl<'a, 'm, M, S, H> Dijkstra<'a, 'm, M, S, H>
where
    M: Shortest,
    S: Storage<M>,
    H: Heuristic<M::Node, M::Cost>,
{
    /// Whether keys may be too high by rounding.
    pub const HAS_SLACK: bool = H::GUIDES && !M::Cost::ROUNDING.is_exact();

    pub fn new(
        mut visits: Visits<'m, M, S>,
        heuristic: H,
        max_cost: Option<M::Cost>,
        run: Run<'a>,
    ) -> Self {
        let cap = max_cost.unwrap_or(M::Cost::INFINITE);
        // An observer is told the parent of each node.
        if run.observer.is_some() && visits.record == Record::Nothing {
            visits.record = Record::Routes;
        }
        Self {
            queue: Queue::new(visits.model.bucket_width()),
            visits,
            run,
            best: None,
            goals: Vec::new(),
            heuristic,
            is_capped: max_cost.is_some(),
            cap,
            key_cap: cap.widened(M::Cost::ROUNDING.slack),
            visited: 0,
        }
    }

    /// Searches until the best goal is proved, or no node is left. With `TIES`, it goes on until
    /// every route that ties with the best has been seen.
    pub fn seek<const TIES: bool>(
        &mut self,
        mut is_goal: impl FnMut(&M::Node) -> bool,
    ) -> Result<(), Stop> {
        let mut improved = Vec::new();
        let result = if self.run.has_heartbeat() {
            self.visit_all::<true, TIES>(&mut is_goal, &mut improved)
        } else {
            self.visit_all::<false, TIES>(&mut is_goal, &mut improved)
        };
        self.visits.storage.end_search(self.visits.model, &improved);
        self.run.stats.add_layer(0, self.visited);
        result
    }

    /// No route to a goal costs less than this.
    ///
    /// When the current bucket's turn came, some node of a cheapest route was in the queue, with a
    /// key no higher than the cost of that route.
    pub fn lower_bound(&self) -> M::Cost {
        let mut least_key = self.queue.least_key();
        if Self::HAS_SLACK {
            least_key = least_key.widened(-M::Cost::ROUNDING.slack);
        }
        self.best.map_or(least_key, |best| lower(best, least_key))
    }

    /// The main loop.
    #[inline(never)]
    fn visit_all<const IS_TIMED: bool, const TIES: bool>(
        &mut self,
        is_goal: &mut impl FnMut(&M::Node) -> bool,
        improved: &mut Ways<M, S>,
    ) -> Result<(), Stop> {
        let mut batch = Vec::new();
        self.start(&mut batch, improved)?;
        loop {
            self.enqueue::<IS_TIMED>(improved)?;
            if !self.take_batch::<IS_TIMED>(&mut batch)? {
                return Ok(());
            }
            while let Some(open) = batch.pop() {
                self.tick::<IS_TIMED>()?;
                if self.best.is_some() && (open.cost > self.cap || self.key(&open)? > self.key_cap)
                {
                    continue;
                }
                let origin = self.visit(&open)?;
                let node = self.visits.storage.node(&open.handle).clone();
                if !is_goal(&node) {
                    self.relax_steps::<IS_TIMED, TIES>(&node, open.cost, origin, improved)?;
                } else if self.reach_goal::<TIES>(open.cost)? {
                    return Ok(());
                }
            }
        }
    }

    /// Readies the tables, and reaches the sources.
    fn start(&mut self, batch: &mut Ways<M, S>, improved: &mut Ways<M, S>) -> Result<(), Stop> {
        let model = self.visits.model;
        self.run.tick()?;
        if self.cap.partial_cmp(&M::Cost::ZERO).is_none() {
            return Err(Stop::InvalidCost);
        }
        self.visits.storage.start(model, &mut self.run)?;
        self.run.grow_to(batch, BATCH)?;
        for source in model.sources() {
            self.run.tick()?;
            let origin = self.visits.sources;
            self.visits.sources = origin.checked_add(1).ok_or(Stop::Overflow)?;
            if S::has_slot(model, &source) {
                let way = Open {
                    handle: source,
                    cost: M::Cost::ZERO,
                    origin,
                };
                self.visits
                    .storage
                    .table()
                    .relax(model, way, improved, &mut self.run)?;
            }
        }
        Ok(())
    }

    /// Takes the latest nodes of the lowest bucket. Returns false if no node of interest is left.
    #[inline(always)]
    fn take_batch<const IS_TIMED: bool>(&mut self, batch: &mut Ways<M, S>) -> Result<bool, Stop> {
        self.tick::<IS_TIMED>()?;
        if !self.queue.advance(&mut self.run)? || self.queue.least_key() > self.key_cap {
            return Ok(false);
        }
        let Visits { model, storage, .. } = &self.visits;
        self.queue.take(
            BATCH,
            #[inline(always)]
            |open| {
                if needs_drop::<S::Handle>() {
                    self.run.give_back(S::handle_bytes(model, &open.handle));
                }
                // An entry is stale if a cheaper way to its node was found after it was queued.
                let is_fresh = open.cost <= storage.cost(model, &open.handle);
                push_if(is_fresh, batch, open);
            },
        );
        Ok(true)
    }

    /// Counts and records a visit. Returns the origin for the ways that lead on from it.
    #[inline(always)]
    fn visit(&mut self, open: &Open<S::Handle, M::Cost>) -> Result<u32, Stop> {
        self.run.nodes_allowed(self.visited)?;
        let origin = match self.visits.record {
            Record::Nothing => 0,
            _ => self.visits.add(open, &mut self.run)?,
        };
        self.visited += 1;
        Ok(origin)
    }

    /// Relaxes every step from `node`, which was reached at `cost`.
    #[inline(always)]
    fn relax_steps<const IS_TIMED: bool, const TIES: bool>(
        &mut self,
        node: &M::Node,
        cost: M::Cost,
        origin: u32,
        improved: &mut Ways<M, S>,
    ) -> Result<(), Stop> {
        let model = self.visits.model;
        let way = Open {
            handle: node,
            cost,
            origin,
        };
        let expansion = Expansion {
            way,
            cap: self.cap,
            is_capped: self.is_capped,
            number: self.visited,
        };
        let table = self.visits.storage.table();
        let mut print = 0u64;
        let note = |next: &M::Node, step| {
            if TIES {
                print =
                    print.wrapping_add(step_print::<M, S>(&self.visits.hasher, model, next, step));
            }
        };
        expansion.relax_steps::<_, IS_TIMED>(model, table, improved, note, &mut self.run)?;
        if TIES {
            self.run.push(&mut self.visits.prints, print)?;
        }
        Ok(())
    }

    /// Moves the ways in `improved` to the queue.
    #[inline(always)]
    fn enqueue<const IS_TIMED: bool>(&mut self, improved: &mut Ways<M, S>) -> Result<(), Stop> {
        let Visits { model, storage, .. } = &mut self.visits;
        storage.end_batch(model, improved, &mut self.run)?;
        for open in improved.drain(..) {
            self.tick::<IS_TIMED>()?;
            let key = self.key(&open)?;
            if key <= self.key_cap {
                self.queue.push(key, open, &mut self.run)?;
            } else if needs_drop::<S::Handle>() {
                self.run
                    .give_back(S::handle_bytes(self.visits.model, &open.handle));
            }
        }
        Ok(())
    }

    /// The cost so far plus the estimate. A negative estimate says no more than zero does.
    #[inline(always)]
    fn key(&mut self, open: &Open<S::Handle, M::Cost>) -> Result<M::Cost, Stop> {
        let node = self.visits.storage.node(&open.handle);
        let estimate = self.heuristic.estimate(node);
        if estimate.is_valid() {
            Ok(open.cost.plus(estimate))
        } else if estimate < M::Cost::ZERO {
            Ok(open.cost)
        } else {
            Err(Stop::InvalidCost)
        }
    }

    /// Notes that the latest visit was to a goal. Returns true if the search is over.
    #[cold]
    fn reach_goal<const TIES: bool>(&mut self, cost: M::Cost) -> Result<bool, Stop> {
        if let Some(position) = self.visits.list.len().checked_sub(1) {
            self.run.push(&mut self.goals, position)?;
        }
        let best = self.best.map_or(cost, |best| lower(best, cost));
        self.best = Some(best);

        self.is_capped = true;
        let with_slack = best.widened(M::Cost::ROUNDING.slack);

        if TIES {
            // A goal has no steps to list again.
            self.run.push(&mut self.visits.prints, 0)?;
            self.cap = lower(self.cap, with_slack);
            self.key_cap = lower(self.key_cap, with_slack);
        } else if best > self.lower_bound() {
            // A wide bucket, or a key that was rounded up, may still hide a cheaper route.
            self.cap = best.just_below();
            self.key_cap = if Self::HAS_SLACK {
                with_slack
            } else {
                self.cap
            };
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    #[inline(always)]
    fn tick<const IS_TIMED: bool>(&mut self) -> Result<(), Stop> {
        if IS_TIMED {
            self.run.tick_at(self.visited)?;
        }
        Ok(())
    }
}

/// A node that is being visited.
struct Expansion<'n, M: Shortest> {
    way: Open<&'n M::Node, M::Cost>,
    /// No higher cost is of interest.
    cap: M::Cost,
    is_capped: bool,
    /// How many nodes have been visited, for reports of progress.
    number: u64,
}

impl<M: Shortest> Expansion<'_, M> {
    /// Relaxes every step from the node. Out of line it keeps the table in registers, which saves
    /// a quarter of the instructions of a step on a map.
    #[inline(never)]
    fn relax_steps<H, const IS_TIMED: bool>(
        self,
        model: &M,
        table: &mut (impl Relax<M, H> + ?Sized),
        improved: &mut Vec<Open<H, M::Cost>>,
        mut note: impl FnMut(&M::Node, M::Cost),
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let Self {
            way,
            cap,
            is_capped,
            number,
        } = self;
        let highest = lower(cap, M::Cost::INFINITE.just_below());
        // The closure of `try_for_each` would not be inlined, which makes hashed A* a fifth slower.
        model.steps(way.handle).try_fold(
            (),
            #[inline(always)]
            |(), (next, step)| {
                if IS_TIMED {
                    run.tick_at(number)?;
                }
                if !step.is_valid() {
                    return Err(Stop::InvalidCost);
                }
                note(&next, step);
                let cost = way.cost.plus(step);
                if cost <= highest {
                    let onward = Open {
                        handle: next,
                        cost,
                        origin: way.origin,
                    };
                    table.relax(model, onward, improved, run)
                } else if is_capped || is_no_step(step) {
                    Ok(())
                } else {
                    Err(Stop::Overflow)
                }
            },
        )
    }
}
