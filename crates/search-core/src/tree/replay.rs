//! Follows a path from the root, one step at a time.

use super::traits::Tree;
use crate::run::{Beat, Instant, Stop};
use std::time::Duration;

/// Called between two calls into the model. An error ends the work.
pub(crate) type Check<'c> = &'c mut dyn FnMut() -> Result<(), Stop>;

/// A state, and the choices that lead to it.
pub(crate) type Node<T> = (<T as Tree>::State, Vec<<T as Tree>::Choice>);

/// The node at `path`, or `None` if the tree has no such node.
pub(crate) fn replay<T: Tree>(
    tree: T,
    path: &[usize],
    check: Check<'_>,
) -> Result<Option<Node<T>>, Stop> {
    let mut state = tree.root();
    let mut choices = Vec::with_capacity(path.len());
    for &index in path {
        let Some(choice) = choice_at(tree, &state, index, check)? else {
            return Ok(None);
        };
        choices.push(choice.clone());
        tree.apply(&mut state, choice);
    }
    Ok(Some((state, choices)))
}

/// The node at `path`, which was a solution when it was found.
pub(crate) fn replay_solution<T: Tree>(
    tree: T,
    path: &[usize],
    check: Check<'_>,
) -> Result<Node<T>, Stop> {
    match replay(tree, path, check)? {
        Some((state, choices)) if tree.is_solution(&state) => Ok((state, choices)),
        _ => Err(Stop::ModelChanged),
    }
}

/// `choices.nth(index)`, except that it can be stopped.
pub(crate) fn choice_at<T: Tree>(
    tree: T,
    state: &T::State,
    index: usize,
    check: Check<'_>,
) -> Result<Option<T::Choice>, Stop> {
    check()?;
    for (position, choice) in tree.choices(state).enumerate() {
        if position == index {
            return Ok(Some(choice));
        }
        check()?;
    }
    Ok(None)
}

/// `choices.count()`, except that it can be stopped.
pub(crate) fn width<T: Tree>(tree: T, state: &T::State, check: Check<'_>) -> Result<usize, Stop> {
    let mut width = 0;
    for _ in tree.choices(state) {
        width += 1;
        check()?;
    }
    Ok(width)
}

/// The number of children of each node along `path`, for as many as `check` leaves time for.
pub(crate) fn widths_along<T: Tree>(tree: T, path: &[usize], check: Check<'_>) -> Vec<usize> {
    /// Shares below this do not show in a report of progress.
    const DEEPEST: usize = 200;
    let mut widths = Vec::new();
    let mut state = tree.root();
    for &index in path.iter().take(DEEPEST) {
        let Ok(width) = width(tree, &state, check) else {
            break;
        };
        widths.push(width);
        let Ok(Some(choice)) = choice_at(tree, &state, index, check) else {
            break;
        };
        tree.apply(&mut state, choice);
    }
    widths
}

/// How long a report of progress may take to work out.
pub(crate) const TIME_FOR_REPORT: Duration = Duration::from_millis(5);

/// A [`Check`] for work on the side, which must not hold up a slow model or a limit.
pub(crate) fn time_slice(slice: Duration) -> impl FnMut() -> Result<(), Stop> {
    let started = Instant::now();
    let mut beat = Beat::now();
    move || {
        if beat.has_passed() {
            if started.elapsed() >= slice {
                return Err(Stop::TimeLimit);
            }
            beat = Beat::now();
        }
        Ok(())
    }
}
