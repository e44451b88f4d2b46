//! Finds an order of the units that keeps the frontier narrow. That is a search problem of its own,
//! and the beam solves it well.

use super::sweep::WIDEST;
use crate::districts::instance::Instance;
use crate::districts::question::{Excess, TooWide, Unanswered};
use crate::gerrymandering::{Ranked, greedy_order};
use search_core::backtrack::{Branch, Optimize};
use search_core::beam::{self, Dominance};
use search_core::subset::BitSet;
use search_core::{Direction, Settings, Stop};

/// A set of units, by rank.
type Units = u128;

/// The beam cannot make up for a greedy order that is wider than this.
const HOPELESS_WIDTH: usize = WIDEST + 8;
const WIDEST_BEAM: usize = 512;

/// A narrow order, and its reverse unless that is too wide. Both depend on the order of the file
/// only where populations are equal.
pub(super) fn narrow_orders(
    task: &Instance<'_>,
    settings: &mut Settings<'_>,
) -> Result<Vec<Vec<usize>>, Unanswered> {
    settings.reserve(Ranked::bytes(task.map) + 128 * task.units())?;
    let ranked = Ranked::new(task.map, settings)?;
    let greedy = greedy_order(&ranked, usize::MAX, settings)?.expect("no order is too wide");
    let units = |ranks: &[usize]| ranks.iter().map(|&rank| ranked.original(rank)).collect();
    let mut order: Vec<usize> = units(&greedy);

    let greedy_width = width(task, &order);
    if task.units() <= Units::CAPACITY && greedy_width <= HOPELESS_WIDTH {
        // A narrow map is solved so soon that a wide beam would not pay.
        let beam_width = WIDEST_BEAM.min(1 << greedy_width);
        let better: Vec<usize> = units(&beam_order(&ranked, beam_width, settings)?);
        if width(task, &better) <= greedy_width.max(WIDEST) {
            order = better;
        }
    }

    let reverse = order.iter().rev().copied().collect();
    let mut orders = vec![order, reverse];
    let narrowest = width(task, &orders[0]).min(width(task, &orders[1]));
    orders.retain(|order| width(task, order) <= WIDEST);
    if orders.is_empty() {
        return Err(Unanswered::Refused(TooWide(Excess::Frontier {
            width: narrowest,
            widest: WIDEST,
        })));
    }
    Ok(orders)
}

/// The most units that are ever on the frontier.
fn width(task: &Instance<'_>, order: &[usize]) -> usize {
    let mut places = vec![0; order.len()];
    for (place, &unit) in order.iter().enumerate() {
        places[unit] = place;
    }
    // A unit is on the frontier from its own step to that of its last neighbour.
    let mut leaving = vec![0; order.len()];
    let mut width = 0;
    let mut widest = 0;
    for (place, &unit) in order.iter().enumerate() {
        let neighbors = task.neighbors(unit).map(|neighbor| places[neighbor]);
        leaving[neighbors.fold(place, usize::max)] += 1;
        width += 1;
        width -= leaving[place];
        widest = widest.max(width);
    }
    widest
}

fn beam_order(
    ranked: &Ranked<'_>,
    width: usize,
    settings: &mut Settings<'_>,
) -> Result<Vec<usize>, Stop> {
    let neighbors = (0..ranked.len()).map(|unit| Units::from_items(ranked.neighbors(unit)));
    let model = Orders {
        neighbors: neighbors.collect(),
    };
    settings.note("A beam search orders the units so that the frontier stays narrow. Its score is not about cut edges.");
    let outcome = beam::search(&model)
        .settings(settings)
        .fixed_width(width)
        .best();
    let (best, stop, _) = outcome.into_parts();
    match (best, stop) {
        (Some(best), None | Some(Stop::BeamWidth)) => Ok(best.solution().choices().to_vec()),
        (_, stop) => Err(stop.expect("every beginning of an order can be completed")),
    }
}

/// The model: a choice is the next unit.
struct Orders {
    neighbors: Vec<Units>,
}

#[derive(Clone, Debug, PartialEq)]
struct Beginning {
    unplaced: Units,
    frontier: Units,
    /// The unplaced units that touch the frontier.
    near: Units,
    cost: i64,
}

/// Each unit on the frontier about triples the work of a step.
fn step_cost(frontier: Units) -> i64 {
    3i64.pow(frontier.len().min(HOPELESS_WIDTH) as u32)
}

impl Branch for Orders {
    type State = Beginning;
    type Choice = usize;

    fn root(&self) -> Beginning {
        Beginning {
            unplaced: Units::full(self.neighbors.len()),
            frontier: 0,
            near: 0,
            cost: 0,
        }
    }

    fn choices(&self, order: &Beginning) -> impl Iterator<Item = usize> + use<'_> {
        // With no frontier, a new part of the map begins anywhere.
        if order.frontier == 0 {
            return order.unplaced.into_items();
        }
        order.near.into_items()
    }

    fn child(&self, order: &Beginning, unit: usize) -> Beginning {
        let unplaced = order.unplaced & !(1 << unit);
        let mut frontier = order.frontier | 1 << unit;
        for other in (order.frontier & self.neighbors[unit] | 1 << unit).into_items() {
            if self.neighbors[other].is_disjoint(&unplaced) {
                frontier.remove(other);
            }
        }
        Beginning {
            unplaced,
            frontier,
            near: (order.near | self.neighbors[unit]) & unplaced,
            cost: order.cost + step_cost(frontier),
        }
    }

    fn is_solution(&self, order: &Beginning) -> bool {
        order.unplaced == 0
    }
}

impl Optimize for Orders {
    type Score = i64;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, order: &Beginning) -> i64 {
        order.cost
    }
}

impl Dominance for Orders {
    type Key = Units;

    fn key(&self, order: &Beginning) -> Units {
        order.unplaced
    }

    /// A frontier stays about as wide for the next few steps.
    fn rank(&self, order: &Beginning) -> i64 {
        order.cost + 4 * step_cost(order.frontier)
    }
}
