//! Turns paths through the layers into the model's own solutions, one at a time.

use super::model::Merge;
use crate::backtrack::{Backtrack, ChoiceTree, Solution};
use crate::run::{Run, Source};
use crate::tree::replay;
use crate::{Solutions, Stop};

pub(super) type SolutionOf<M> = Solution<<M as Backtrack>::State, <M as Backtrack>::Choice>;

/// Gives paths, each as the position of every choice.
pub(super) trait PathSource {
    /// No path has more choices than this.
    fn most_choices(&self) -> usize;

    fn next_path(&mut self, run: &mut Run<'_>) -> Result<Option<&[usize]>, Stop>;
}

/// The graph kept one state for each key. Making the choices again gives this path's own.
pub(super) fn solution_at<M: Merge>(
    model: &M,
    path: &[usize],
    run: &mut Run<'_>,
) -> Result<SolutionOf<M>, Stop> {
    let node = replay(ChoiceTree(model), path, &mut || run.tick())?;
    let (state, choices) = node
        .expect("two states with one key have different futures; search_core::check shows where");
    Ok(Solution::new(state, choices))
}

/// Lists the paths that `prepare` gives. It is called when the first solution is asked for.
pub(super) fn list<'a, M: Merge, P: PathSource + 'a>(
    model: &'a M,
    run: Run<'a>,
    prepare: impl Fn(&mut Run<'_>) -> Result<P, Stop> + 'a,
) -> Solutions<'a, SolutionOf<M>> {
    let listing = Listing {
        model,
        prepare,
        paths: None,
    };
    Solutions::new(listing, run)
}

struct Listing<'m, M, F, P> {
    model: &'m M,
    prepare: F,
    paths: Option<P>,
}

impl<M, F, P> Source<SolutionOf<M>> for Listing<'_, M, F, P>
where
    M: Merge,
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
        Ok(Some(solution_at(self.model, path, run)?))
    }
}
