//! Turns paths through the layers into the model's own solutions, one at a time.

use super::model::Merge;
use crate::backtrack::{Backtrack, ChoiceTree, HeapBytes, Solution, owned_by};
use crate::run::{Run, Source};
use crate::tree::choice_at;
use crate::{Solutions, Stop};

pub(super) type SolutionOf<M> = Solution<<M as Backtrack>::State, <M as Backtrack>::Choice>;

/// The position of every choice, and the total of their weights.
pub(super) type Path<'p> = (&'p [usize], i64);

/// Gives paths.
pub(super) trait PathSource {
    /// No path has more choices than this.
    fn most_choices(&self) -> usize;

    fn next_path(&mut self, run: &mut Run<'_>) -> Result<Option<Path<'_>>, Stop>;
}

/// The graph kept one state for each key. Making the choices again gives this path's own.
///
/// If they no longer lead to a solution with this total, the model has broken a promise.
pub(super) fn solution_at<M: Merge>(
    model: &M,
    weigh: impl Fn(&M::State, &M::Choice) -> i64,
    (path, total): Path<'_>,
    run: &mut Run<'_>,
) -> Result<SolutionOf<M>, Stop> {
    let mut state = model.root();
    let mut choices = Vec::with_capacity(path.len());
    let mut heap = HeapBytes::default();
    let mut sum: i64 = 0;
    for &index in path {
        let choice = choice_at(ChoiceTree(model), &state, index, &mut || run.tick())?;
        let choice = choice.ok_or(Stop::ModelChanged)?;
        sum = sum.wrapping_add(weigh(&state, &choice));
        choices.push(choice.clone());
        model.apply(&mut state, choice);
        heap.add(owned_by::<M::Choice, M>(model, &state), run)?;
    }
    // From here on, the solution is the caller's.
    heap.clear(run);
    if !model.is_solution(&state) || sum != total {
        return Err(Stop::ModelChanged);
    }
    Ok(Solution::new(state, choices))
}

/// Lists the paths that `prepare` gives. It is called when the first solution is asked for.
pub(super) fn list<'a, M: Merge, P: PathSource + 'a>(
    model: &'a M,
    weigh: impl Fn(&M::State, &M::Choice) -> i64 + 'a,
    run: Run<'a>,
    prepare: impl Fn(&mut Run<'_>) -> Result<P, Stop> + 'a,
) -> Solutions<'a, SolutionOf<M>> {
    let listing = Listing {
        model,
        weigh,
        prepare,
        paths: None,
    };
    Solutions::new(listing, run)
}

struct Listing<'m, M, W, F, P> {
    model: &'m M,
    weigh: W,
    prepare: F,
    paths: Option<P>,
}

impl<M, W, F, P> Source<SolutionOf<M>> for Listing<'_, M, W, F, P>
where
    M: Merge,
    W: Fn(&M::State, &M::Choice) -> i64,
    F: Fn(&mut Run<'_>) -> Result<P, Stop>,
    P: PathSource,
{
    fn next(&mut self, run: &mut Run<'_>) -> Result<Option<SolutionOf<M>>, Stop> {
        let paths = match &mut self.paths {
            Some(paths) => paths,
            None => {
                let paths = (self.prepare)(run)?;
                // Count the longest solution now, so that the memory limit never cuts a list short.
                run.take(paths.most_choices() * size_of::<M::Choice>())?;
                self.paths.insert(paths)
            }
        };
        let Some(path) = paths.next_path(run)? else {
            return Ok(None);
        };
        Ok(Some(solution_at(self.model, &self.weigh, path, run)?))
    }
}
