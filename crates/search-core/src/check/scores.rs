//! Tests that each solution has one score, which can be compared.

use super::report::{Broken, FaultKind, unstable};
use super::rounding::is_rounding;

/// A score as `Debug` prints it, and whether it is NaN.
pub(super) type PrintedScore = (String, bool);

pub(super) fn is_nan<S: PartialOrd>(score: &S) -> bool {
    score.partial_cmp(score).is_none()
}

/// Tests that two visits found the same score. `None` stands for a state that has none.
pub(super) fn test_same_score(
    first: &Option<PrintedScore>,
    second: &Option<PrintedScore>,
) -> Result<(), Broken> {
    if first == second {
        return Ok(());
    }
    let first = describe(first);
    let second = describe(second);
    if is_rounding(&first, &second) {
        return Ok(());
    }
    Err(unstable(&first, &second))
}

pub(super) fn test_not_nan(score: &Option<PrintedScore>) -> Result<(), Broken> {
    match score {
        Some((score, true)) => Err((FaultKind::Score, format!("this solution scores {score}"))),
        _ => Ok(()),
    }
}

fn describe(score: &Option<PrintedScore>) -> String {
    match score {
        Some((score, _)) => format!("a solution that scores {score}"),
        None => "no solution".to_owned(),
    }
}
