//! Which way a score is good, and the result of optimising it.

use std::cmp::Ordering;

/// Whether a lower or a higher score is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Lower is better.
    Minimize,
    /// Higher is better.
    Maximize,
}

impl Direction {
    /// Whether `score` is strictly better than `other`. False if either is NaN.
    #[inline]
    pub(crate) fn prefers<S: PartialOrd>(self, score: &S, other: &S) -> bool {
        match self {
            Self::Minimize => score < other,
            Self::Maximize => score > other,
        }
    }

    /// Replaces `best` by `score` if that is better.
    #[inline]
    pub(crate) fn keep_better<S: PartialOrd>(self, best: &mut Option<S>, score: S) {
        if self.improves(&score, best.as_ref()) {
            *best = Some(score);
        }
    }

    /// Orders two bounds, the more promising first. No bound and a NaN promise most.
    #[inline]
    pub(crate) fn order_bounds<S: PartialOrd>(self, a: &Option<S>, b: &Option<S>) -> Ordering {
        if let (Some(a), Some(b)) = (a, b)
            && let Some(order) = a.partial_cmp(b)
        {
            return if self == Self::Minimize {
                order
            } else {
                order.reverse()
            };
        }
        let is_number = |bound: &Option<S>| {
            bound
                .as_ref()
                .is_some_and(|bound| self.improves(bound, None))
        };
        is_number(a).cmp(&is_number(b))
    }

    /// Whether `bound` shows that nothing beats `best`. False if either is NaN.
    #[inline]
    pub(crate) fn rules_out<S: PartialOrd>(self, bound: &S, best: &S) -> bool {
        self.prefers(best, bound) || bound == best
    }

    /// Whether `score` should replace `best`. A NaN never does.
    #[inline]
    pub(crate) fn improves<S: PartialOrd>(self, score: &S, best: Option<&S>) -> bool {
        match best {
            Some(best) => self.prefers(score, best),
            // Only a NaN cannot be compared with itself.
            None => score.partial_cmp(score).is_some(),
        }
    }
}

/// The best solution of a run, with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best<W, S> {
    solution: W,
    score: S,
}

impl<W, S> Best<W, S> {
    pub(crate) fn new(solution: W, score: S) -> Self {
        Self { solution, score }
    }

    /// The solution that has the score.
    pub fn solution(&self) -> &W {
        &self.solution
    }

    /// Its score.
    pub fn score(&self) -> &S {
        &self.score
    }

    /// The solution and the score, by value.
    pub fn into_parts(self) -> (W, S) {
        (self.solution, self.score)
    }
}
