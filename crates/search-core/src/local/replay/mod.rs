//! Local search on any backtracking model: edit a solution's list of choices, and replay it.

mod edit;
mod player;

use super::model::Local;
use super::number::Number;
use super::questions::{Held, LocalSpace, search_held};
use super::random::Random;
use crate::backtrack::{Backtrack, Optimize, owned_by};
use crate::run::{Direction, Search, Stop};
use player::{Player, Steps, offered};
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// Prepares a local search of a backtracking model, from the solution that `choices` lead to.
///
/// A move swaps, reverses, shifts, replaces, inserts or deletes some of the choices, and replays
/// the list from there. It makes only choices that the model offers, and counts only if it ends in
/// a solution. So a step takes about as long as one dive of a depth-first search. Of a state's
/// choices, it sees the first 65,536.
///
/// If you have no solution yet, [`first`](Search::first) or a [narrow beam](Search::fixed_width)
/// finds one. If that is hard, allow more solutions and put a price on each broken rule.
///
/// ```
/// use search_core::{backtrack, local};
///
/// // Order 12 jobs for the least total waiting. A state is (jobs done, clock, waiting).
/// let hours = &[7, 3, 9, 1, 12, 5, 8, 2, 11, 4, 10, 6];
/// let next = |&(done, clock, waiting): &(u32, u32, u32)| {
///     let left = (0..12).filter(move |job| done >> job & 1 == 0);
///     left.map(move |job| (done | 1 << job, clock + hours[job], waiting + clock))
/// };
/// let model = backtrack::from_fn((0, 0, 0), next, |&(done, ..)| done == 0xfff)
///     .minimize(|&(.., waiting)| waiting);
///
/// let first = backtrack::search(&model).first().finished()?.unwrap();
/// let best = local::improve(&model, first.choices().to_vec())?.steps(20_000).anneal().so_far();
/// assert_eq!(*best.score(), 286);
/// assert_eq!(best.solution().choices()[0], (1 << 3, 1, 0)); // The shortest job comes first.
/// # Ok::<(), search_core::Stop>(())
/// ```
///
/// # Errors
///
/// [`Stop::BadStart`], unless the model offers each choice in its turn and the last state is a
/// solution.
pub fn improve<'a, M: Optimize<Choice: PartialEq, Score: Number>>(
    model: &M,
    choices: impl IntoIterator<Item = M::Choice>,
) -> Result<Search<'a, LocalSpace<'_, Replay<'_, M>>>, Stop> {
    let mut state = model.root();
    let mut steps = Steps::new();
    let mut choices_recur = false;
    let mut choices = choices.into_iter().peekable();
    while let Some(choice) = choices.next() {
        let position_of =
            |wanted: &M::Choice| offered(model, &state).position(|other| other == *wanted);
        let position = position_of(&choice).ok_or(Stop::BadStart)?;
        choices_recur = choices_recur || choices.peek().and_then(position_of).is_some();
        steps.push(choice.clone(), position);
        model.apply(&mut state, choice);
    }
    if !model.is_solution(&state) {
        return Err(Stop::BadStart);
    }
    let start = Replayed {
        state,
        steps,
        player: Mutex::new(None),
    };
    let replay = Replay {
        model,
        start,
        choices_recur,
    };
    Ok(search_held(Held::Owned(replay)))
}

/// A backtracking model as [`improve`] sees it.
pub struct Replay<'m, M: Backtrack> {
    model: &'m M,
    start: Replayed<M>,
    /// Whether some choice of the start was already on offer a step earlier. If none was, a choice
    /// is taken to mean nothing in another place, as when it is a whole state.
    choices_recur: bool,
}

/// A solution that [`improve`] has found.
pub struct Replayed<M: Backtrack> {
    state: M::State,
    steps: Steps<M::Choice>,
    /// Room to try moves in, so that a step allocates nothing. A copy starts without it. No two
    /// threads ever want the lock, but a `RefCell` would keep them from sharing the start.
    player: Mutex<Option<Player<M>>>,
}

impl<M: Backtrack> Replayed<M> {
    /// The final state.
    pub fn state(&self) -> &M::State {
        &self.state
    }

    /// The choices from the root, in order. A proof can `start_from` them.
    pub fn choices(&self) -> &[M::Choice] {
        &self.steps.choices
    }
}

/// A move of [`Replay`]. Public only because its `Local` implementation mentions it.
#[derive(Debug)]
pub struct Trial {
    /// Playing the same random numbers again makes the same edit.
    random: Random,
    change: f64,
}

impl<M: Optimize<Choice: PartialEq, Score: Number>> Local for Replay<'_, M> {
    type State = Replayed<M>;
    type Move = Trial;
    type Score = M::Score;

    fn direction(&self) -> Direction {
        self.model.direction()
    }

    fn start(&self, _: &mut Random) -> Replayed<M> {
        self.start.clone()
    }

    fn score(&self, solution: &Replayed<M>) -> M::Score {
        self.model.score(&solution.state)
    }

    fn propose(&self, solution: &Replayed<M>, random: &mut Random) -> Option<Trial> {
        let mut player = solution
            .player
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let player = player.get_or_insert_with(|| Player::new(self.model));
        let random_before = random.clone();
        let end = player.play(self, &solution.steps, random)?;
        Some(Trial {
            random: random_before,
            change: self.model.score(end).minus(self.score(solution)),
        })
    }

    fn change(&self, _: &Replayed<M>, trial: &Trial) -> Option<f64> {
        Some(trial.change)
    }

    fn apply(&self, solution: &mut Replayed<M>, trial: &Trial) {
        let player = solution
            .player
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        let player = player.get_or_insert_with(|| Player::new(self.model));
        if let Some(end) = player.play(self, &solution.steps, &mut trial.random.clone()) {
            solution.state.clone_from(end);
            player.hand_over(&mut solution.steps);
        }
    }

    fn draw_state(&self, solution: &Replayed<M>) -> String {
        self.model.draw_state(&solution.state, solution.choices())
    }

    fn heap_bytes(&self, solution: &Replayed<M>) -> usize {
        // The player holds a second state, a second list of steps, the wishes and the undos.
        let (model, state) = (self.model, &solution.state);
        let choice = size_of::<M::Choice>() + owned_by::<M::Choice, M>(model, state);
        let undo = size_of::<M::Undo>() + model.undo_bytes(state);
        let step = 2 * choice + 3 * size_of::<usize>() + undo;
        2 * model.heap_bytes(state) + solution.choices().len() * step
    }
}

impl<M: Backtrack> Clone for Replayed<M> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            steps: self.steps.clone(),
            player: Mutex::new(None),
        }
    }
}

impl<M: Backtrack> fmt::Debug for Replayed<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Replayed").field(&self.choices()).finish()
    }
}

impl<M: Backtrack> fmt::Debug for Replay<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Replay").field(&self.start).finish()
    }
}
