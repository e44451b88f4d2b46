//! The path with the least total: a state keeps only the lightest way to reach it.
//!
//! This is [`textbook::lightest`](super::textbook::lightest) without a copy of the path in each
//! state. The paths that a layer keeps are numbered in the model's order. That number, the *rank*,
//! settles ties, and a path is stored as a link to the rank of the path that it extends.

use super::layer::{Found, Layer};
use super::model::Weighted;
use crate::Stop;
use crate::run::{Direction, Run};

/// The last step of a path. The model's order of paths is by parent, and then by choice.
#[derive(Clone, Copy)]
struct Link {
    /// The rank of the path that this one extends.
    parent: u32,
    /// Which choice it makes, counted from 1, or [`ENDED`].
    choice: u32,
}

/// The path has reached a solution, and is only carried along to be compared with longer ones.
const ENDED: u32 = 0;

/// A path into the next layer: its cost, and below that its link. Of two, the lesser is better.
///
/// It is one number so that the lesser is picked without a branch, which would often be mispredicted.
#[derive(Clone, Copy)]
struct Arrival(i128);

impl Arrival {
    #[inline]
    fn new(cost: i64, parent: u32, choice: u32) -> Self {
        Self(i128::from(cost) << 64 | i128::from(parent) << 32 | i128::from(choice))
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    fn cost(self) -> i64 {
        (self.0 >> 64) as i64
    }

    fn link(self) -> Link {
        Link {
            parent: (self.0 >> 32) as u32,
            choice: self.0 as u32,
        }
    }
}

/// The best path to a state of the current layer.
#[derive(Clone, Copy, Default)]
struct Kept {
    /// Its total, negated if the greatest is wanted.
    cost: i64,
    rank: u32,
}

impl Kept {
    /// This path, ended at its state.
    #[inline]
    fn end(self) -> Arrival {
        Arrival::new(self.cost, self.rank, ENDED)
    }

    /// This path, one choice longer. It is `None` if a number overflows.
    #[inline]
    fn extend(self, choice_index: usize, weight: i64, direction: Direction) -> Option<Arrival> {
        let cost = match direction {
            Direction::Minimize => self.cost.checked_add(weight)?,
            Direction::Maximize => self.cost.checked_sub(weight)?,
        };
        let choice = u32::try_from(choice_index + 1).ok()?;
        Some(Arrival::new(cost, self.rank, choice))
    }
}

/// The first path with the least or the greatest total: the position of each choice, and the total.
pub(super) fn best_path<M: Weighted>(
    model: &M,
    direction: Direction,
    run: &mut Run<'_>,
) -> Result<Option<(Vec<usize>, i64)>, Stop> {
    let mut layer = Layer::root(model, run)?;
    // The best path to each state of this layer and of the next, and to any solution so far.
    let mut kept = Vec::new();
    let mut arrivals: Vec<Arrival> = Vec::new();
    let mut best: Option<Kept> = None;
    // For each layer below the root, its links by rank.
    let mut links = Vec::new();
    run.push(&mut kept, Kept::default())?;
    while !layer.is_empty() {
        let mut ended = best.map(Kept::end);
        layer.descend(
            |state, choice| model.weight(state, choice),
            run,
            #[inline(always)]
            |found, run| {
                match found {
                    Found::Solution(position) => {
                        let arrival = kept[position].end();
                        ended = Some(ended.map_or(arrival, |other| other.min(arrival)));
                    }
                    Found::Step(step) => {
                        let arrival = kept[step.from]
                            .extend(step.choice_index, step.weight, direction)
                            .ok_or(Stop::Overflow)?;
                        match arrivals.get_mut(step.to) {
                            Some(other) => *other = arrival.min(*other),
                            // A new state always takes the next position.
                            None => run.push(&mut arrivals, arrival)?,
                        }
                    }
                }
                Ok(())
            },
        )?;

        // The best solution is ranked with the others, in the last position.
        if let Some(arrival) = ended {
            run.push(&mut arrivals, arrival)?;
        }
        let ranked = rank(&arrivals, &mut kept, run)?;
        run.push(&mut links, ranked)?;
        best = ended.and(kept.last().copied());
        arrivals.clear();
    }
    layer.free(run);

    let Some(best) = best else {
        return Ok(None);
    };
    let total = match direction {
        Direction::Minimize => best.cost,
        Direction::Maximize => best.cost.checked_neg().ok_or(Stop::Overflow)?,
    };
    Ok(Some((follow(&links, best.rank, run)?, total)))
}

/// Replaces the paths in `kept` by the `arrivals` that extend them. Returns their links by rank.
///
/// This is a counting sort by parent which, unlike the library's sort, a time limit can stop.
fn rank(arrivals: &[Arrival], kept: &mut Vec<Kept>, run: &mut Run<'_>) -> Result<Vec<Link>, Stop> {
    // Count the children of each parent.
    let mut places: Vec<u32> = Vec::new();
    run.pad(&mut places, kept.len(), 0)?;
    for arrival in arrivals {
        run.tick()?;
        places[arrival.link().parent as usize] += 1;
    }

    // Turn each count into the place of the parent's first child.
    let mut start = 0;
    for place in &mut places {
        run.tick()?;
        start += std::mem::replace(place, start);
    }

    // Put each arrival's position with those of its siblings.
    let mut order: Vec<u32> = Vec::new();
    run.pad(&mut order, arrivals.len(), 0)?;
    for (position, arrival) in arrivals.iter().enumerate() {
        run.tick()?;
        let place = &mut places[arrival.link().parent as usize];
        order[*place as usize] = position as u32;
        *place += 1;
    }

    // Sort the siblings by their choices, and number them all.
    let mut links = Vec::new();
    run.grow_to(&mut links, arrivals.len())?;
    kept.clear();
    run.pad(kept, arrivals.len(), Kept::default())?;
    for &end in &places {
        run.tick()?;
        let siblings = &mut order[links.len()..end as usize];
        siblings.sort_unstable_by_key(|&position| arrivals[position as usize].link().choice);
        for &position in &*siblings {
            let arrival = arrivals[position as usize];
            let cost = arrival.cost();
            let rank = links.len() as u32;
            kept[position as usize] = Kept { cost, rank };
            links.push(arrival.link());
        }
    }
    run.free(places);
    run.free(order);
    Ok(links)
}

/// The position of each choice on the path that has `rank` in the last layer.
fn follow(links: &[Vec<Link>], mut rank: u32, run: &mut Run<'_>) -> Result<Vec<usize>, Stop> {
    let mut path = Vec::new();
    for layer in links.iter().rev() {
        run.tick()?;
        let link = layer[rank as usize];
        if link.choice != ENDED {
            run.push(&mut path, link.choice as usize - 1)?;
        }
        rank = link.parent;
    }
    run.reverse(&mut path)?;
    Ok(path)
}
