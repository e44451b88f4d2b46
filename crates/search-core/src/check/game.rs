//! Tests the promises of a game, by plain minimax.
//!
//! A large game cannot be solved from its root. So the check plays at random to the end, and then takes
//! back one move after another for as long as minimax can still solve the state.

use super::report::{Broken, Coverage, Fault, FaultKind, join};
use super::schedule::Schedule;
use crate::backtrack::Backtrack;
use crate::game::Game;
use crate::run::Random;
use std::collections::HashMap;
use std::fmt::Debug;

/// Minimax gives up this far below its start, as it recurses.
const DEEPEST: usize = 200;
/// A random game is given up after this many moves, and picks among at most this many.
const LONGEST: usize = 2000;
/// Each random game may use this share of the budget.
const GAMES: usize = 200;

pub(super) fn check_game<M: Game<State: PartialEq + Debug>>(
    model: &M,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    let mut check = Check {
        model,
        states: vec![model.root()],
        moves: Vec::new(),
        keys: HashMap::new(),
        nodes: 0,
        most_nodes: schedule.budget,
    };
    let result = check.run(schedule);
    let is_complete = result.map_err(|broken| Fault::new(broken, check.moves, false))?;
    Ok(Coverage::new(check.nodes, is_complete))
}

struct Check<'m, M: Game> {
    model: &'m M,
    /// The states from the root to the current one, and the labels of the moves between them.
    states: Vec<M::State>,
    moves: Vec<String>,
    /// For each key, what the first state with it has still to gain, and the moves to that state.
    keys: HashMap<M::Key, (Gain, String)>,
    nodes: usize,
    most_nodes: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Gain {
    value: i64,
    estimate: i64,
}

impl<M: Game<State: PartialEq + Debug>> Check<'_, M> {
    /// Returns whether it has solved the whole game.
    fn run(&mut self, schedule: Schedule) -> Result<bool, Broken> {
        if self.minimax(DEEPEST)?.is_some() {
            return Ok(true);
        }
        let mut random = Random(schedule.seed);
        while self.nodes < 2 * schedule.budget {
            self.play_at_random(&mut random)?;
            self.most_nodes = self.nodes + schedule.budget.div_ceil(GAMES);
            while !self.moves.is_empty() {
                self.minimax(DEEPEST)?;
                self.take_back();
            }
            self.nodes += 1;
        }
        Ok(false)
    }

    fn play_at_random(&mut self, random: &mut Random) -> Result<(), Broken> {
        while self.moves.len() < LONGEST && !self.model.is_solution(self.state()) {
            let mut choices = self.choices()?;
            self.make(choices.swap_remove(random.below(choices.len())))?;
        }
        Ok(())
    }

    /// The value of the current state, or `None` if that takes too long.
    fn minimax(&mut self, depth_left: usize) -> Result<Option<i64>, Broken> {
        if self.nodes >= self.most_nodes || depth_left == 0 {
            return Ok(None);
        }
        self.nodes += 1;
        if self.model.is_solution(self.state()) {
            return Ok(Some(self.model.lead(self.state()).into()));
        }
        let player = self.model.player(self.state());
        let choices = self.choices()?;
        if choices.len() == LONGEST {
            return Ok(None);
        }
        let mut best = i64::MIN;
        for choice in choices {
            self.make(choice)?;
            let sign = if self.model.player(self.state()) == player {
                1
            } else {
                -1
            };
            let value = self.minimax(depth_left - 1)?;
            self.take_back();
            let Some(value) = value else {
                return Ok(None);
            };
            best = best.max(sign * value);
        }
        self.check_bounds(best)?;
        self.check_key(best)?;
        Ok(Some(best))
    }

    fn check_bounds(&self, value: i64) -> Result<(), Broken> {
        let (least, most) = self.model.bounds(self.state());
        if (i64::from(least)..=i64::from(most)).contains(&value) {
            return Ok(());
        }
        let detail = format!("the bounds are {least} and {most}, but the value is {value}");
        Err((FaultKind::Value, detail))
    }

    fn check_key(&mut self, value: i64) -> Result<(), Broken> {
        let Some(key) = self.model.key(self.state()) else {
            return Ok(());
        };
        let lead = i64::from(self.model.lead(self.state()));
        let estimate = i64::from(self.model.estimate(self.state()));
        let ours = Gain {
            value: value - lead,
            estimate: estimate - lead,
        };
        let (theirs, moves) = self
            .keys
            .entry(key)
            .or_insert_with(|| (ours, join(&self.moves)));
        let (what, here, there) = if ours.value != theirs.value {
            ("value", ours.value, theirs.value)
        } else if ours.estimate != theirs.estimate {
            ("estimate", ours.estimate, theirs.estimate)
        } else {
            return Ok(());
        };
        let detail = format!("the {what} less the lead is {here} here, but {there} after: {moves}");
        Err((FaultKind::Key, detail))
    }

    fn state(&self) -> &M::State {
        &self.states[self.moves.len()]
    }

    fn choices(&self) -> Result<Vec<M::Choice>, Broken> {
        let choices = Vec::from_iter(self.model.choices(self.state()).take(LONGEST));
        if choices.is_empty() {
            return Err((FaultKind::Stuck, format!("the state is {:?}", self.state())));
        }
        Ok(choices)
    }

    fn make(&mut self, choice: M::Choice) -> Result<(), Broken> {
        let mut next = self.state().clone();
        self.model.apply(&mut next, choice.clone());
        self.moves.push(self.model.label_step(&next, &choice));
        if let Some(earlier) = self.states.iter().position(|state| *state == next) {
            let detail = format!(
                "these moves lead back to the state before them: {}",
                join(&self.moves[earlier..])
            );
            return Err((FaultKind::Cycle, detail));
        }
        self.states.push(next);
        Ok(())
    }

    fn take_back(&mut self) {
        self.states.pop();
        self.moves.pop();
    }
}

/// The tree of a game without the choices of finished games, for which no search asks.
pub(super) struct Unfinished<'m, M>(pub &'m M);

impl<'m, M: Game> Backtrack for Unfinished<'m, M> {
    type State = M::State;
    type Choice = M::Choice;
    type Undo = M::Undo;

    fn root(&self) -> M::State {
        self.0.root()
    }

    fn choices(&self, state: &M::State) -> impl Iterator<Item = M::Choice> + use<'_, 'm, M> {
        let choices = (!self.0.is_solution(state)).then(|| self.0.choices(state));
        choices.into_iter().flatten()
    }

    fn apply(&self, state: &mut M::State, choice: M::Choice) -> M::Undo {
        self.0.apply(state, choice)
    }

    fn undo(&self, state: &mut M::State, undo: M::Undo) {
        self.0.undo(state, undo);
    }

    fn is_solution(&self, state: &M::State) -> bool {
        self.0.is_solution(state)
    }

    fn label_step(&self, after: &M::State, choice: &M::Choice) -> String {
        self.0.label_step(after, choice)
    }
}
