//! What is known before a search begins: the user's own solution, and the score to beat.

use super::traits::ScoredTree;
use crate::run::{Direction, FindStart, HeadStart, Run, Stop};

/// Makes `best` the better of itself and the score of `start`. Returns that solution, if it wins.
pub(crate) fn take_start<W, S: PartialOrd>(
    direction: Direction,
    best: &mut Option<S>,
    start: Option<FindStart<'_, W, S>>,
    run: &mut Run<'_>,
) -> Result<Option<W>, Stop> {
    // A NaN is no score to beat.
    best.take_if(|score| !direction.improves(score, None));
    if let Some(find_start) = start {
        let start = find_start(run)?;
        if direction.improves(&start.score, best.as_ref()) {
            *best = Some(start.score);
            return Ok(Some(start.solution));
        }
    }
    Ok(None)
}

/// Walks down from the root. At each node it takes the first choice that `leads_on`, given the
/// depth and the state, and it ends where `has_arrived`.
///
/// It fails with [`Stop::BadStart`] if no choice leads on, or if the end is no solution.
pub(crate) fn find_start<T: ScoredTree>(
    tree: T,
    has_arrived: impl Fn(usize, &T::State) -> bool,
    leads_on: impl Fn(usize, &T::State, &T::Choice) -> bool,
    run: &mut Run<'_>,
) -> Result<HeadStart<T::Solution, T::Score>, Stop> {
    // A limit that has passed already still allows a beat of this, for a solution to show.
    let first_beat = run.fresh_beat();
    let mut state = tree.root();
    let mut path = Vec::new();
    let mut choices = Vec::new();
    while !has_arrived(path.len(), &state) {
        let mut next = None;
        for (index, choice) in tree.choices(&state).enumerate() {
            if first_beat.has_passed() {
                run.tick()?;
            }
            if leads_on(path.len(), &state, &choice) {
                next = Some((index, choice));
                break;
            }
        }
        let (index, choice) = next.ok_or(Stop::BadStart)?;
        path.push(index);
        choices.push(choice.clone());
        tree.apply(&mut state, choice);
    }
    if !tree.is_solution(&state) {
        return Err(Stop::BadStart);
    }
    let score = tree.score(&state);
    Ok(HeadStart {
        solution: tree.solution(&state, choices),
        score,
        path: Some(path),
    })
}
