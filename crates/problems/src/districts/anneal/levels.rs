//! One round. It merges units in pairs until a few are left for each district, anneals that coarse
//! map, and then each finer one in turn. A flip on a coarse map moves a whole region at once.
//!
//! A *sweep* is one walk, with a step for each unit of the rim. Between sweeps the temperature
//! falls, and each district's price rises if it misses the limits and falls if it does not. At a
//! fixed price, flips often find no plan at all.

use super::draft::{District, Division, Draft, Limits};
use super::graph::Graph;
use super::model::Moves;
use search_core::local::{self, Random};
use search_core::{Settings, Stop};
use std::collections::VecDeque;

/// Merging ends at this many units for each district.
const COARSEST: usize = 18;
/// Recombination leaves ragged borders. So a map with more units for each district than this uses it
/// only while it is stuck without a plan.
const MOST_FOR_TREES: usize = 40;
/// Temperatures, in mean borders: the first on the coarsest map, the first on others, and the last.
const HOTTEST: f64 = 1.5;
const HOT: f64 = 0.8;
const COLD: f64 = 0.2;
/// A sweep changes a price by up to this share.
const PRICE_STEP: f64 = 0.04;
/// With recombinations, a move takes this many times as long on average.
const TREE_COST: u64 = 5;

pub(super) struct Round<'r, 'a> {
    pub districts: usize,
    pub limits: Limits,
    /// The sweeps on each level.
    pub sweeps: usize,
    pub random: Random,
    pub settings: &'r mut Settings<'a>,
    /// Is told of the steps of each sweep.
    pub count_steps: &'r mut dyn FnMut(u64, &mut Settings<'a>),
}

impl Round<'_, '_> {
    /// Leaves the best plan of `graph` that it meets in `found`, also when it is stopped.
    pub fn run(&mut self, graph: &Graph, found: &mut Option<Division>) -> Result<(), Stop> {
        let mut levels = self.coarsen(graph)?;
        let coarsest = levels.last().map_or(graph, |(coarse, _)| coarse);
        let mut district = spread(coarsest, self.districts, &mut self.random);
        let mut hot = HOTTEST;
        while let Some((coarse, pair_of)) = levels.pop() {
            let (draft, result) = self.anneal(&coarse, district, hot, false);
            result?;
            district = pair_of
                .iter()
                .map(|&pair| draft.now.district[pair])
                .collect();
            hot = HOT;
        }
        let (draft, result) = self.anneal(graph, district, hot, true);
        *found = draft.best;
        result
    }

    /// Ever coarser maps, each with the place in it of the units of the one before.
    fn coarsen(&mut self, graph: &Graph) -> Result<Vec<(Graph, Vec<usize>)>, Stop> {
        let mut levels: Vec<(Graph, Vec<usize>)> = Vec::new();
        loop {
            self.settings.check()?;
            let fine = levels.last().map_or(graph, |(coarse, _)| coarse);
            if fine.units() <= COARSEST * self.districts {
                return Ok(levels);
            }
            let (coarse, pair_of) = fine.coarser(&mut self.random);
            // Around a hub, few units find a mate.
            if 10 * coarse.units() >= 9 * fine.units() {
                return Ok(levels);
            }
            levels.push((coarse, pair_of));
        }
    }

    fn anneal(
        &mut self,
        graph: &Graph,
        district: Vec<District>,
        hot: f64,
        is_finest: bool,
    ) -> (Draft, Result<(), Stop>) {
        // A coarse map need only come within a unit of the limits. Finer ones make up the rest.
        let slack = if is_finest { 0 } else { graph.mean_people() };
        let limits = Limits {
            low: (self.limits.low - slack).max(0),
            high: self.limits.high.saturating_add(slack),
        };
        let mean_edges = graph.mean_edges();
        let usual_price = mean_edges / graph.mean_people() as f64;
        let mut draft = Draft::new(graph, district, limits, vec![usual_price; self.districts]);
        if is_finest {
            draft.keep_if_best();
        }

        let mut moves = Moves::new(graph, is_finest);
        let is_small = graph.units() <= MOST_FOR_TREES * self.districts;
        let moves_per_tree = 2 * graph.units() / self.districts;
        for sweep in 0..self.sweeps {
            let done = sweep as f64 / self.sweeps as f64;
            let temperature = mean_edges * hot * (COLD / hot).powf(done);
            let is_stuck = is_finest && draft.best.is_none() && done > 0.5;
            adjust_prices(&mut draft, usual_price, is_stuck);

            let mut steps = draft.rim.len() as u64;
            let mut cost = 1;
            moves.moves_per_tree = (is_small || is_stuck).then_some(moves_per_tree);
            if moves.moves_per_tree.is_some() {
                steps = steps.min(steps / TREE_COST + moves_per_tree as u64 / 2);
                cost = TREE_COST;
            }

            let seed = self.random.below(u32::MAX as usize) as u64;
            let search = local::search(&moves)
                .settings(self.settings)
                .start_from(draft);
            let stop;
            (draft, stop, _) = search
                .seed(seed)
                .steps(steps)
                .walk(temperature)
                .into_parts();
            if let Some(stop) = stop {
                return (draft, Err(stop));
            }
            (self.count_steps)(steps * cost, self.settings);
        }
        (draft, Ok(()))
    }
}

fn adjust_prices(draft: &mut Draft, usual: f64, is_stuck: bool) {
    // With many districts prices fall slowly, so that all are still often within the limits at once.
    let patience = (draft.price.len() as f64 / 6.0).max(1.0);
    for (price, &people) in draft.price.iter_mut().zip(&draft.people) {
        if draft.limits.excess(people) > 0 {
            *price *= 1.0 + PRICE_STEP;
        } else if !is_stuck {
            *price *= 1.0 - PRICE_STEP / patience;
        }
        *price = price.clamp(usual / 10.0, usual * 10_000.0);
    }
}

/// Connected districts of any size, which spread breadth-first from random units.
pub(super) fn spread(graph: &Graph, districts: usize, random: &mut Random) -> Vec<District> {
    let mut units = Vec::from_iter(0..graph.units());
    random.shuffle(&mut units);
    let mut queue = VecDeque::from_iter(units.into_iter().take(districts));
    let mut district = vec![None; graph.units()];
    for (number, &unit) in queue.iter().enumerate() {
        district[unit] = Some(number as District);
    }
    while let Some(unit) = queue.pop_front() {
        for border in graph.borders(unit) {
            if district[border.to()].is_none() {
                district[border.to()] = district[unit];
                queue.push_back(border.to());
            }
        }
    }
    district.into_iter().flatten().collect()
}
