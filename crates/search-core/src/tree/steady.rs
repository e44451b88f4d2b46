//! Notices a model whose choices change between calls, so that a path no longer names one node.
//!
//! Choices need not be comparable, so their `Debug` texts stand in for them. These are spot checks:
//! the [checker](crate::check) is thorough.

use super::replay::{Check, choice_at};
use super::traits::{ScoredTree, Tree};
use crate::run::Stop;
use std::fmt::Debug;
use std::io::Write;

/// A walk or a replay checks the order at one node on each of so many levels.
pub(super) const LEVELS_TO_CHECK: usize = 32;

const CHOICES_COMPARED: usize = 16;
const LONGEST_TEXT: usize = 1024;

/// Lists the first choices of `state` twice, and fails if one of them has moved or gone.
pub(super) fn check_order<T: Tree>(
    tree: T,
    state: &T::State,
    check: Check<'_>,
) -> Result<(), Stop> {
    let first = texts(tree, state, check)?;
    let second = texts(tree, state, check)?;
    if first.len() != second.len() {
        return Err(Stop::ModelChanged);
    }
    for (before, after) in first.iter().zip(&second) {
        // Another text alone proves nothing: two equal hash sets print differently.
        if before.is_some() && before != after && second.contains(before) {
            return Err(Stop::ModelChanged);
        }
    }
    Ok(())
}

/// Fails if the score `found` at `path` and the one `replayed` there belong to different nodes.
pub(super) fn check_score<T: ScoredTree>(
    tree: T,
    path: &[usize],
    found: &T::Score,
    replayed: &T::Score,
    check: Check<'_>,
) -> Result<(), Stop> {
    if found == replayed {
        return Ok(());
    }
    if is_whole_number(found) && is_whole_number(replayed) {
        return Err(Stop::ModelChanged);
    }
    // Floats may differ by the rounding in `undo`, so only the choices can tell.
    let mut state = tree.root();
    for &index in path.iter().take(LEVELS_TO_CHECK) {
        check_order(tree, &state, check)?;
        let choice = choice_at(tree, &state, index, check)?.ok_or(Stop::ModelChanged)?;
        tree.apply(&mut state, choice);
    }
    Ok(())
}

fn is_whole_number(score: &dyn Debug) -> bool {
    format!("{score:?}").parse::<i128>().is_ok()
}

fn texts<T: Tree>(
    tree: T,
    state: &T::State,
    check: Check<'_>,
) -> Result<Vec<Option<Vec<u8>>>, Stop> {
    let mut texts = Vec::new();
    for choice in tree.choices(state).take(CHOICES_COMPARED) {
        texts.push(short_text(&choice));
        check()?;
    }
    Ok(texts)
}

/// `None` if the text is long. A choice may be a huge state.
fn short_text(choice: &dyn Debug) -> Option<Vec<u8>> {
    let mut buffer = [0; LONGEST_TEXT];
    let mut unused = &mut buffer[..];
    write!(unused, "{choice:?}").ok()?;
    let len = LONGEST_TEXT - unused.len();
    Some(buffer[..len].to_vec())
}
