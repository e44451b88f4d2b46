//! Beam search, pass after pass.
//!
//! It is [`textbook::best`](super::textbook::best) with these additions:
//!
//! - **A proved bound.** No solution beats the best bound among the dropped states. Once that does
//!   not beat the best solution either, the search ends, even if the pass has dropped something.
//! - **A hash table** finds the states with one key, and a **trim** whenever a layer reaches twice
//!   the width keeps it small. Both are in `layer.rs`.
//! - **Old layers keep only their steps,** from which a solution's choices are read backwards.

use super::layer::{Loss, NextLayer, Node, Promise};
use super::model::Dominance;
use crate::backtrack::Solution;
use crate::run::{Best, Discard, Event, Lazy, Listener, Optimum, Run, Stop};
use crate::tree::Reach;
use std::fmt::Debug;

/// Each pass is this many times as wide as the last. Doubling takes twice as long in all.
const WIDENING: usize = 16;

pub(super) type SolutionOf<M> =
    Solution<<M as crate::backtrack::Backtrack>::State, <M as crate::backtrack::Backtrack>::Choice>;

pub(super) struct Beam<'a, 'm, M: Dominance> {
    model: &'m M,
    width: usize,
    /// The states of the current layer, with their bounds.
    layer: Vec<(M::State, Option<M::Score>)>,
    next: NextLayer<M>,
    /// For each state of each layer below the root, its parent's position and its choice.
    steps: Vec<(u32, M::Choice)>,
    /// Where each of those layers begins in `steps`. The length is the current depth.
    layer_starts: Vec<usize>,
    /// The best bound among the states that this pass has dropped.
    dropped: Reach<M::Score>,
    /// The tightest bound that any pass has proved.
    proved: Option<M::Score>,
    /// The score of `solution`, or without one, the score to beat.
    pub best: Option<M::Score>,
    pub solution: Option<SolutionOf<M>>,
    listener: Listener<'a, SolutionOf<M>, M::Score>,
    nodes: u64,
}

impl<'a, 'm, M: Dominance<Score: Clone>> Beam<'a, 'm, M> {
    pub fn new(model: &'m M, listener: Listener<'a, SolutionOf<M>, M::Score>) -> Self {
        let mut beam = Self {
            model,
            width: 1,
            layer: Vec::new(),
            next: NextLayer::new(),
            steps: Vec::new(),
            layer_starts: Vec::new(),
            dropped: Reach::Nothing,
            proved: None,
            best: None,
            solution: None,
            listener,
            nodes: 0,
        };
        beam.proved = beam.bound(&model.root());
        beam
    }

    /// Widens the beam until the best solution is proved, or makes one pass of a fixed width.
    pub fn search(&mut self, fixed_width: Option<usize>, run: &mut Run<'_>) -> Result<(), Stop> {
        self.show_proved(run);
        if let Some(score) = &self.best {
            run.emit(Event::HeadStart {
                score,
                by_swaps: false,
            });
        }
        self.width = fixed_width.unwrap_or(1);
        loop {
            self.pass(run)?;
            if matches!(self.dropped, Reach::Nothing) || self.is_hopeless(&self.proved) {
                return Ok(());
            }
            if fixed_width.is_some() {
                return Err(Stop::BeamWidth);
            }
            self.width = self.width.saturating_mul(WIDENING);
        }
    }

    fn pass(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        run.emit(Event::Pass { width: self.width });
        self.steps.clear();
        self.layer_starts.clear();
        self.dropped = Reach::Nothing;

        let root = self.model.root();
        self.count_node(0, run)?;
        self.keep_if_best(&root, None, run)?;
        let bound = self.bound(&root);
        run.push(&mut self.layer, (root, bound))?;
        while !self.layer.is_empty() {
            let mut layer = std::mem::take(&mut self.layer);
            let result = self.expand(&mut layer, run);
            self.layer = layer;
            result?;
            self.trim(run)?;
            self.descend(run)?;
        }
        Ok(())
    }

    /// The main loop: makes every choice in every state of the layer.
    fn expand(
        &mut self,
        layer: &mut [(M::State, Option<M::Score>)],
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let model = self.model;
        for (parent, (state, bound)) in (0..).zip(layer) {
            run.tick()?;
            // A better solution may have turned up since this state was kept.
            if self.is_hopeless(bound) {
                continue;
            }
            for choice in model.choices(state) {
                self.count_node(self.layer_starts.len() + 1, run)?;
                let undo = model.apply(state, choice.clone());
                self.keep_if_best(state, Some((parent, &choice)), run)?;
                if let Some(reason) = self.admit(state, parent, &choice, run)? {
                    let depth = self.layer_starts.len();
                    show_discard(model, state, (depth, parent), &choice, reason, run);
                }
                model.undo(state, undo);

                if self.next.len() >= self.width.saturating_mul(2) {
                    self.trim(run)?;
                    self.next.rechain(run)?;
                }
            }
        }
        Ok(())
    }

    /// Adds a child to the next layer, or returns why not.
    #[inline(always)]
    fn admit(
        &mut self,
        state: &M::State,
        parent: u32,
        choice: &M::Choice,
        run: &mut Run<'_>,
    ) -> Result<Option<Discard>, Stop> {
        let model = self.model;
        let bound = self.bound(state);
        if self.is_hopeless(&bound) {
            run.stats.add_pruned(self.layer_starts.len() + 1);
            return Ok(Some(Discard::Pruned));
        }
        let promise = Promise {
            bound,
            rank: model.rank(state),
        };
        if self.next.misses_cutoff(&promise, model.direction()) {
            self.dropped
                .include(promise.bound.as_ref(), model.direction());
            return Ok(Some(Discard::Dropped));
        }
        let key = model.key(state);
        let key = (&key, self.next.hash(&key));
        if self.next.dominates(model, key, state, run)? {
            return Ok(Some(Discard::Dominated));
        }
        let node = Node {
            state: state.clone(),
            promise,
            parent,
            choice: choice.clone(),
        };
        self.next.insert(model, key, node, run)?;
        Ok(None)
    }

    /// Cuts the next layer down to the width.
    fn trim(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let model = self.model;
        let depth = self.layer_starts.len();
        let on_loss = &mut |node: &Node<M>, loss, run: &mut Run<'_>| {
            let mut reason = Discard::Dominated;
            if loss == Loss::Dropped {
                self.dropped
                    .include(node.promise.bound.as_ref(), model.direction());
                reason = Discard::Dropped;
            }
            show_discard(
                model,
                &node.state,
                (depth, node.parent),
                &node.choice,
                reason,
                run,
            );
        };
        self.next.trim(self.width, model.direction(), run, on_loss)
    }

    /// Makes the next layer the current one, and tightens the proved bound.
    fn descend(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let model = self.model;
        let depth = self.layer_starts.len();
        self.layer.clear();
        run.push(&mut self.layer_starts, self.steps.len())?;
        run.reserve(&mut self.steps, self.next.len())?;
        run.reserve(&mut self.layer, self.next.len())?;

        // Any solution that is still unknown lies beneath this layer, or beneath a dropped state.
        let mut unsearched = self.dropped.clone();
        for Node {
            state,
            promise,
            parent,
            choice,
        } in self.next.drain()
        {
            run.tick()?;
            unsearched.include(promise.bound.as_ref(), model.direction());
            if run.observer.is_some() {
                run.emit(Event::Arc {
                    depth,
                    from: parent as usize,
                    to: self.layer.len(),
                    solution: model.is_solution(&state),
                    label: &Lazy(|| model.label(&choice)),
                });
            }
            self.layer.push((state, promise.bound));
            self.steps.push((parent, choice));
        }
        if let Some(bound) = unsearched.into_bound() {
            let is_tighter = |proved: &M::Score| model.direction().prefers(proved, &bound);
            if self.proved.as_ref().is_none_or(is_tighter) {
                self.proved = Some(bound);
                self.show_proved(run);
            }
        }
        Ok(())
    }

    fn show_proved(&self, run: &mut Run<'_>) {
        // The unsearched states may all be worse than the best solution, which is then the bound.
        let is_closed = self.is_hopeless(&self.proved);
        if let Some(bound) = if is_closed { &self.best } else { &self.proved } {
            run.emit(Event::Proved { bound });
        }
    }

    /// The model's bound. A NaN is none.
    #[inline]
    fn bound(&self, state: &M::State) -> Option<M::Score> {
        let direction = self.model.direction();
        self.model
            .bound(state)
            .filter(|bound| direction.improves(bound, None))
    }

    #[inline]
    fn is_hopeless(&self, bound: &Option<M::Score>) -> bool {
        match (bound, &self.best) {
            (Some(bound), Some(best)) => self.model.direction().rules_out(bound, best),
            _ => false,
        }
    }

    #[inline]
    fn count_node(&mut self, depth: usize, run: &mut Run<'_>) -> Result<(), Stop> {
        run.tick()?;
        if run.report_is_due() {
            run.report(
                self.nodes,
                None,
                self.best.as_ref().map(|best| best as &dyn Debug),
            );
        }
        run.nodes_allowed(self.nodes)?;
        run.reserve_layer(depth)?;
        run.stats.add_layer(depth, 1);
        self.nodes += 1;
        Ok(())
    }

    /// `step` leads to `state` from the current layer. The root has none.
    #[inline]
    fn keep_if_best(
        &mut self,
        state: &M::State,
        step: Option<(u32, &M::Choice)>,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        if !self.model.is_solution(state) {
            return Ok(());
        }
        let score = self.model.score(state);
        if !self.model.direction().improves(&score, self.best.as_ref()) {
            return Ok(());
        }
        run.emit(Event::new_best(&score));
        let choices = step.map_or_else(Vec::new, |step| self.choices_to(step));
        let solution = self.solution.insert(Solution::new(state.clone(), choices));
        self.listener.tell(solution, self.best.insert(score))
    }

    /// The choices from the root to the end of a step from the current layer.
    #[cold]
    fn choices_to(&self, (mut position, last): (u32, &M::Choice)) -> Vec<M::Choice> {
        let mut choices = vec![last.clone()];
        for start in self.layer_starts.iter().rev() {
            let (parent, choice) = &self.steps[start + position as usize];
            choices.push(choice.clone());
            position = *parent;
        }
        choices.reverse();
        choices
    }

    pub fn into_optimum(self, stop: Option<Stop>) -> Optimum<SolutionOf<M>, M::Score> {
        let is_proved = stop.is_none() || self.is_hopeless(&self.proved);
        let bound = if is_proved {
            self.best.clone()
        } else {
            self.proved
        };
        let best = self
            .solution
            .zip(self.best)
            .map(|(solution, score)| Best::new(solution, score));
        Optimum::new(best, bound)
    }
}

#[inline]
fn show_discard<M: Dominance>(
    model: &M,
    state: &M::State,
    (depth, parent): (usize, u32),
    choice: &M::Choice,
    reason: Discard,
    run: &mut Run<'_>,
) {
    if run.observer.is_some() {
        let label = &Lazy(|| model.label(choice));
        run.emit(Event::Discarded {
            depth,
            from: parent as usize,
            reason,
            solution: model.is_solution(state),
            label,
        });
    }
}
