//! A table of every frontier of a sweep, with the people that each district can still gain from it.
//!
//! With populations in the key, millions of states share one frontier. So each frontier gets a
//! number, its moves are worked out once, and [`Balanced`](super::balanced::Balanced) looks them up.

use super::frontier::Frontier;
use super::sweep::{Placement, Slots, Step, Sweep};
use crate::reserved::Reserved;
use hashbrown::HashMap;
use search_core::{Settings, Stop};
use std::fmt::Debug;
use std::hash::Hash;

/// An unsigned integer that can hold the population of a district. The smaller, the more states fit.
pub(super) trait People:
    Copy + Debug + Default + Hash + Ord + Into<u64> + TryFrom<u64>
{
    /// `people` must fit.
    #[inline]
    fn of(people: u64) -> Self {
        Self::try_from(people).unwrap_or_else(|_| unreachable!("no district has so many people"))
    }
}

impl People for u8 {}
impl People for u32 {}
impl People for u64 {}

/// A placement, from one frontier to one in the next layer. `N` is at least the number of districts.
#[derive(Clone, Copy)]
pub(super) struct Move<const N: usize> {
    /// The number of the next frontier.
    pub to: u32,
    pub members: Slots,
    pub district: u8,
    /// How many districts are closed afterwards. They have the first numbers.
    pub closed: u8,
    /// For each district afterwards, the number that it had before.
    pub was: [u8; N],
}

/// For each district, the least and the most people that it gains in any completion.
#[derive(Clone, Copy)]
pub(super) struct Gains<P, const N: usize> {
    pub least: [P; N],
    pub most: [P; N],
}

/// The frontiers before one step.
pub(super) struct Layer<P, const N: usize> {
    moves: Vec<Move<N>>,
    /// Where the moves of each frontier begin, and then where the last ones end.
    starts: Vec<u32>,
    /// For each frontier; `None` if it has no completion.
    pub gains: Vec<Option<Gains<P, N>>>,
}

impl<P, const N: usize> Layer<P, N> {
    #[inline]
    pub fn moves(&self, frontier: usize) -> &[Move<N>] {
        &self.moves[self.starts[frontier] as usize..self.starts[frontier + 1] as usize]
    }
}

/// A layer for each step, and one for the end.
pub(super) fn layers<P: People, const N: usize>(
    sweep: &Sweep<'_>,
    settings: &mut Settings<'_>,
) -> Result<Vec<Layer<P, N>>, Stop> {
    let mut layers = settings.table(sweep.steps.len() + 1)?;
    let mut frontiers = settings.table(1)?;
    frontiers.push(Frontier::default());
    for step in &sweep.steps {
        let layer = expand(&mut frontiers, step, sweep.task.districts, settings)?;
        layers.push(layer);
    }

    // At the end nobody is left to gain, and every district must have been opened.
    let nobody = Gains {
        least: [P::default(); N],
        most: [P::default(); N],
    };
    let is_whole = |frontier: &Frontier| usize::from(frontier.opened) == sweep.task.districts;
    let gains = frontiers.iter().map(|end| is_whole(end).then_some(nobody));
    layers.push(Layer {
        moves: Vec::new(),
        starts: vec![0; frontiers.len() + 1],
        gains: gains.collect(),
    });
    settings.free(frontiers);

    for (depth, step) in sweep.steps.iter().enumerate().rev() {
        let frontiers = layers[depth].starts.len() - 1;
        let mut gains = settings.table(frontiers)?;
        for frontier in 0..frontiers {
            settings.tick(N)?;
            let moves = layers[depth].moves(frontier);
            gains.push(gains_of(moves, &layers[depth + 1], step, sweep.task.high));
        }
        layers[depth].gains = gains;
    }
    Ok(layers)
}

/// Lists the moves of `frontiers`, and replaces those with the next ones.
fn expand<P, const N: usize>(
    frontiers: &mut Vec<Frontier>,
    step: &Step,
    districts: usize,
    settings: &mut Settings<'_>,
) -> Result<Layer<P, N>, Stop> {
    let mut moves = Vec::new();
    let mut starts = settings.table(frontiers.len() + 1)?;
    let mut next = Vec::new();
    let mut numbers = HashMap::new();
    starts.push(0);
    for frontier in frontiers.iter() {
        settings.tick(N * N)?;
        settings.grow(&mut moves, districts)?;
        settings.grow(&mut next, districts)?;
        if numbers.capacity() < next.capacity() {
            // While the table grows, it holds its old memory too.
            let old_bytes = numbers.allocation_size();
            let ample_bytes = 3 * next.capacity().max(8) * size_of::<(Frontier, u32)>();
            settings.reserve(ample_bytes)?;
            numbers.reserve(next.capacity() - numbers.len());
            settings.release(old_bytes + ample_bytes);
            settings.reserve(numbers.allocation_size())?;
        }
        for placement in frontier.placements(0, districts) {
            let Some(after) = frontier.place(step, placement) else {
                continue;
            };
            let renumbered = after.renumbered();
            let to = *numbers.entry(renumbered).or_insert(next.len() as u32);
            if to as usize == next.len() {
                next.push(renumbered);
            }
            moves.push(Move::new(placement, &after, to));
        }
        starts.push(u32::try_from(moves.len()).map_err(|_| Stop::Overflow)?);
    }
    settings.release(numbers.allocation_size());
    settings.free(std::mem::replace(frontiers, next));
    settings.release((moves.capacity() - moves.len()) * size_of::<Move<N>>());
    moves.shrink_to_fit();
    Ok(Layer {
        moves,
        starts,
        gains: Vec::new(),
    })
}

impl<const N: usize> Move<N> {
    /// `after` is not yet renumbered.
    fn new(placement: Placement, after: &Frontier, to: u32) -> Self {
        let opened = &after.districts[..usize::from(after.opened)];
        let mut was = std::array::from_fn(|district| district as u8);
        was[..opened.len()].sort_unstable_by_key(|&district| opened[usize::from(district)]);
        Self {
            to,
            members: placement.members,
            district: placement.district,
            closed: opened.iter().filter(|&&members| members == 0).count() as u8,
            was,
        }
    }

    /// The people that this move gives to the district with the number `before`.
    #[inline]
    pub fn people_for(&self, before: u8, step: &Step) -> u64 {
        if before == self.district {
            step.people
        } else {
            0
        }
    }
}

/// The gains of a frontier, from those that its `moves` lead to. None is above `high`.
fn gains_of<P: People, const N: usize>(
    moves: &[Move<N>],
    below: &Layer<P, N>,
    step: &Step,
    high: u64,
) -> Option<Gains<P, N>> {
    let mut found = None;
    for chosen in moves {
        let Some(later) = &below.gains[chosen.to as usize] else {
            continue;
        };
        let gain = |later: &[P; N], district: usize| {
            later[district].into() + chosen.people_for(chosen.was[district], step)
        };
        if (0..N).any(|district| gain(&later.least, district) > high) {
            continue;
        }
        let gains = found.get_or_insert(Gains {
            least: [P::of(high); N],
            most: [P::default(); N],
        });
        for district in 0..N {
            let before = usize::from(chosen.was[district]);
            let least = P::of(gain(&later.least, district));
            let most = P::of(gain(&later.most, district).min(high));
            gains.least[before] = gains.least[before].min(least);
            gains.most[before] = gains.most[before].max(most);
        }
    }
    found
}
