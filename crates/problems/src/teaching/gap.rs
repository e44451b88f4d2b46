//! What a solver knows so far: the best lesson, and a bound that no lesson beats.

use super::lesson::Lesson;

pub(super) struct Gap {
    pub best: Option<Lesson>,
    pub bound: usize,
}

impl Gap {
    /// The words of the best lesson, or 0 without one.
    pub fn words(&self) -> usize {
        self.best.as_ref().map_or(0, Lesson::word_count)
    }

    /// Whether the best lesson is proved.
    pub fn is_closed(&self) -> bool {
        self.best.is_some() && self.words() == self.bound
    }

    /// Of two equally good lessons, the later is kept.
    pub fn keep_better(&mut self, found: Option<Lesson>) {
        let lessons = [self.best.take(), found].into_iter().flatten();
        self.best = lessons.max_by_key(Lesson::word_count);
    }

    pub fn keep_tighter(&mut self, bound: Option<usize>) {
        if let Some(bound) = bound {
            self.bound = self.bound.min(bound);
        }
    }
}
