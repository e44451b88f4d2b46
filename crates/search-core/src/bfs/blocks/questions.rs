//! The questions that a block search answers.

use super::bit_parallel::{Front, race, size};
use super::route::Trail;
use crate::bfs::model::Blocks;
use crate::bits::BitSet;
use crate::run::Run;
use crate::{Outcome, Search, Stop};
use std::ops::ControlFlow::{Break, Continue};

/// Prepares a bit-parallel breadth-first search, which moves 64 nodes at a time. It is the fastest
/// and smallest of the three, but it does not know which source is nearest. Goals and rivals are
/// given as blocks too.
///
/// # Complexity
///
/// For N numbers, O(N / 64) memory, and as much time to set up. Then each layer takes one
/// [`spread`](Blocks::spread) for each block that it touches: at worst one for each node, and at
/// best one for 64.
///
/// # Panics
///
/// The run panics on a block that lies past the model's bound.
///
/// # Examples
///
/// ```
/// use search_core::bfs::{self, Cell, Grid};
///
/// let floor = Grid::from_fn(9, 9, |_| true);
/// let fire = Grid::from_fn(9, 9, |cell| cell.row() == 0);
/// let (model, exits) = (floor.bfs([Cell::new(4, 4)]), floor.border());
///
/// let race = bfs::search_blocks(&model).against(fire.blocks());
/// let route = race.route_to(|block| exits.block(block)).finished()?.unwrap();
/// assert_eq!(route.last(), Some(&Cell::new(8, 4)));
/// # Ok::<(), search_core::Stop>(())
/// ```
#[doc(alias("bit-parallel BFS", "bitboard"))]
pub fn search_blocks<'a, M: Blocks>(model: &M) -> Search<'a, BlockSpace<'_, M>> {
    Search::new(BlockSpace {
        model,
        rivals: Vec::new(),
    })
}

/// What [`search_blocks`] runs: a model and any rival.
#[derive(Debug)]
pub struct BlockSpace<'m, M> {
    model: &'m M,
    rivals: Front,
}

/// # Breadth-first search, block by block
impl<M: Blocks> Search<'_, BlockSpace<'_, M>> {
    /// Makes the search a race against a second wave, which starts from `sources` and moves by the
    /// same steps. A node belongs to the wave that reaches it first, and the rival wins ties.
    pub fn against(mut self, sources: impl IntoIterator<Item = (usize, u64)>) -> Self {
        self.problem.rivals.extend(sources);
        self
    }

    /// The number of steps to the nearest goal. `goals` gives the goal nodes of a block.
    pub fn distance_to(self, goals: impl Fn(usize) -> u64) -> Outcome<Option<usize>> {
        let (space, mut run) = self.start();
        let mut distance = 0;
        let result = race(space.model, space.rivals, &mut run, |layer, run| {
            if first_goal(layer, &goals, run)?.is_some() {
                return Ok(Break(distance));
            }
            distance += 1;
            Ok(Continue(()))
        });
        run.conclude(result).with_lower_bound(distance)
    }

    /// A shortest route from a source to the nearest goal, with both ends.
    ///
    /// This keeps 16 bytes for each block of each layer. Of several shortest routes it always
    /// picks the same one, though not the one that a node-by-node search picks.
    pub fn route_to(self, goals: impl Fn(usize) -> u64) -> Outcome<Option<Vec<M::Node>>> {
        let (space, mut run) = self.start();
        let mut trail = Trail::default();
        let goal = race(
            space.model,
            space.rivals,
            &mut run,
            |layer, run| match first_goal(layer, &goals, run)? {
                Some(goal) => Ok(Break(goal)),
                None => trail.push(layer, run).map(Continue),
            },
        );
        let route = match goal {
            Ok(Some(goal)) => trail.route(space.model, goal, &mut run).map(Some),
            Ok(None) => Ok(None),
            Err(stop) => Err(stop),
        };
        run.conclude(route)
    }

    /// The number of nodes at each distance, from 0 to the greatest.
    pub fn layer_sizes(self) -> Outcome<Vec<usize>> {
        let (space, mut run) = self.start();
        let mut sizes = Vec::new();
        let result = race::<M, ()>(space.model, space.rivals, &mut run, |layer, run| {
            run.push(&mut sizes, size(layer) as usize).map(Continue)
        });
        run.finish(sizes, result.err())
    }
}

/// The index of a goal in `layer`.
#[inline]
fn first_goal(
    layer: &Front,
    goals: impl Fn(usize) -> u64,
    run: &mut Run<'_>,
) -> Result<Option<usize>, Stop> {
    for &(block, nodes) in layer {
        run.tick()?;
        if let Some(bit) = (nodes & goals(block)).first() {
            return Ok(Some(block * 64 + bit));
        }
    }
    Ok(None)
}
