//! Remembers one solution while the walk moves on.
//!
//! The cheap way is to remember only its path, and to replay that at the end. A replay can take as
//! long as the search did, though, and a stopped run must return at once. So a run that may be
//! stopped also keeps a copy of the solution.

use super::replay::{Check, replay_solution};
use super::traits::{Tree, Walk};
use crate::run::{Beat, Run, Stop};

/// Public only because a sealed trait mentions it.
#[allow(missing_debug_implementations)]
pub struct Witness<T: Tree> {
    path: Option<Vec<usize>>,
    /// How many steps of `path` the walk's own path shares. A new solution copies only the rest,
    /// so that a chain of ever better solutions takes linear time.
    shared_depth: usize,
    /// Whether the other threads have yet to hear of this solution.
    is_news: bool,
    keeps_copy: bool,
    /// The choices that lead to the walk's current node, if copies are kept.
    trail: Vec<T::Choice>,
    /// The choices that lead to the solution, if copies are kept.
    choices: Vec<T::Choice>,
    copy: Option<SolutionCopy<T>>,
}

enum SolutionCopy<T: Tree> {
    /// A solution that came from elsewhere, complete.
    Whole(T::Solution),
    /// The state at `depth` on the solution's path, cloned during `beat`. The solution was found in
    /// the same beat, so the remaining choices are quick to apply again.
    Ancestor {
        state: T::State,
        depth: usize,
        beat: Beat,
    },
}

impl<T: Tree> Witness<T> {
    pub fn new(keeps_copy: bool) -> Self {
        Self {
            path: None,
            shared_depth: 0,
            is_news: false,
            keeps_copy,
            trail: Vec::new(),
            choices: Vec::new(),
            copy: None,
        }
    }

    pub fn path(&self) -> Option<&[usize]> {
        self.path.as_deref()
    }

    #[inline]
    pub fn records_choices(&self) -> bool {
        T::SOLUTION_HAS_CHOICES && self.keeps_copy
    }

    pub fn bytes_per_level(&self) -> usize {
        let choices = if self.records_choices() { 2 } else { 1 };
        // A vector that grows by itself may be twice as large as it needs.
        2 * (size_of::<usize>() + choices * size_of::<T::Choice>())
    }

    #[inline]
    pub fn choose(&mut self, depth: usize, choice: &T::Choice) {
        if self.records_choices() {
            self.trail.truncate(depth);
            self.trail.push(choice.clone());
        }
    }

    #[inline]
    pub fn climb(&mut self, depth: usize) {
        if depth < self.shared_depth {
            self.shared_depth = depth;
        }
    }

    /// Remembers the node at which `walk` stands.
    pub fn keep(&mut self, walk: &impl Walk<T>) {
        let path = self.path.get_or_insert_default();
        path.truncate(self.shared_depth);
        walk.complete_path(path);
        let depth = path.len();

        if self.records_choices() {
            self.choices.truncate(self.shared_depth);
            self.choices
                .extend_from_slice(&self.trail[self.shared_depth..depth]);
        }
        // Cloning a large state at each step of a descent would take quadratic time.
        if self.keeps_copy && !self.has_recent_ancestor() {
            let state = walk.state().clone();
            self.copy = Some(SolutionCopy::Ancestor {
                state,
                depth,
                beat: Beat::now(),
            });
        }
        self.shared_depth = depth;
        self.is_news = true;
    }

    fn has_recent_ancestor(&self) -> bool {
        match self.copy {
            Some(SolutionCopy::Ancestor { depth, beat, .. }) => {
                self.records_choices() && depth <= self.shared_depth && !beat.has_passed()
            }
            _ => false,
        }
    }

    /// Remembers a solution that is known before the walk begins.
    pub fn start_with(&mut self, path: Option<Vec<usize>>, solution: T::Solution) {
        self.path = path;
        self.copy = Some(SolutionCopy::Whole(solution));
        self.is_news = true;
    }

    /// Remembers a solution that another thread found.
    pub fn adopt(&mut self, path: Vec<usize>, solution: Option<T::Solution>) {
        self.path = Some(path);
        self.shared_depth = 0;
        self.is_news = false;
        self.copy = solution.map(SolutionCopy::Whole);
    }

    pub fn take_news(&mut self) -> Option<Vec<usize>> {
        if !self.is_news {
            return None;
        }
        self.is_news = false;
        self.path.clone()
    }

    /// The solution, once the run has ended. If its state is built again, `on_replay` may object to
    /// it. A replay that ends anywhere else sets `stop`.
    pub fn into_solution(
        mut self,
        tree: T,
        stop: &mut Option<Stop>,
        run: &mut Run<'_>,
        on_replay: OnReplay<'_, T>,
    ) -> Option<T::Solution> {
        self.trail = Vec::new();
        // A finished run prefers a replay. Its state has never been through an `undo`, so that
        // rounding errors in floats do not depend on the walk or on the number of threads.
        let has_copy = self.copy.is_some();
        if let Some(path) = &self.path
            && (stop.is_none() || !has_copy)
        {
            let check = &mut || if has_copy { run.tick() } else { Ok(()) };
            let replayed = replay_solution(tree, path, check).and_then(|(state, choices)| {
                on_replay(&state, path, check)?;
                Ok(tree.solution(&state, choices))
            });
            match replayed {
                Ok(solution) => return Some(solution),
                Err(Stop::ModelChanged) => *stop = Some(Stop::ModelChanged),
                // There is no time for a replay, so the copy must do.
                Err(_) => {}
            }
        }
        match self.copy? {
            SolutionCopy::Whole(solution) => Some(solution),
            SolutionCopy::Ancestor { state, depth, .. } => {
                Some(complete(tree, state, depth, self.choices))
            }
        }
    }

    /// Shows the copy of the solution to `look`, if there is one.
    pub fn with_solution(&self, tree: T, look: Look<'_, T>) -> Result<(), Stop> {
        match &self.copy {
            Some(SolutionCopy::Whole(solution)) => look(solution),
            Some(SolutionCopy::Ancestor { state, depth, .. }) => {
                look(&complete(tree, state.clone(), *depth, self.choices.clone()))
            }
            None => Ok(()),
        }
    }
}

/// Is shown a state that a replay has built, and its path.
type OnReplay<'r, T> =
    &'r mut dyn FnMut(&<T as Tree>::State, &[usize], Check<'_>) -> Result<(), Stop>;

pub(crate) type Look<'l, T> = &'l mut dyn FnMut(&<T as Tree>::Solution) -> Result<(), Stop>;

/// The solution that `choices` lead to, from the `state` that the first `depth` of them lead to.
fn complete<T: Tree>(
    tree: T,
    mut state: T::State,
    depth: usize,
    choices: Vec<T::Choice>,
) -> T::Solution {
    for choice in choices.iter().skip(depth) {
        tree.apply(&mut state, choice.clone());
    }
    tree.solution(&state, choices)
}
