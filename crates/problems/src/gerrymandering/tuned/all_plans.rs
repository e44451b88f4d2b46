//! Picks the models and the engines that count, list and sample plans.

use super::frontier::Frontier;
use super::growth::{GROWTH_NODES, Growth};
use super::memory::holding;
use super::probe::is_vast;
use super::shrink;
use crate::gerrymandering::instance::Instance;
use crate::gerrymandering::plan::Plan;
use crate::listing::Listing;
use search_core::{Settings, Stop, backtrack, merge};
use std::ops::RangeInclusive;

/// The number of plans within `max_difference`, or `None` if the map is too wide to count.
pub fn count(
    map: &Instance,
    max_difference: u64,
    settings: &mut Settings<'_>,
) -> Result<Option<u128>, Stop> {
    if !shrink::is_large(map) {
        return count_by_search(map, max_difference, settings);
    }
    let (rest, at_bridges) = shrink::without_bridges(map, max_difference, settings)?;
    settings.note(format_args!(
        "The plans that cut a single border are counted without a search: {at_bridges}."
    ));
    let Some(elsewhere) = count_by_search(&rest.map, max_difference, settings)? else {
        return Ok(None);
    };
    let plans = elsewhere.checked_add(at_bridges as u128);
    plans.map(Some).ok_or(Stop::Overflow)
}

fn count_by_search(
    map: &Instance,
    max_difference: u64,
    settings: &mut Settings<'_>,
) -> Result<Option<u128>, Stop> {
    let merged = holding(settings, Frontier::bytes(map), |settings| {
        let Some(frontier) = Frontier::new(map, settings)? else {
            return Ok(None);
        };
        note_paths(map, max_difference, settings);
        let search = merge::search(&frontier).settings(settings);
        let outcome = match allowed_totals(map, max_difference) {
            Some(totals) => search.count_within(totals),
            None => search.count(),
        };
        outcome.finished().map(Some)
    })?;
    if merged.is_some() {
        return Ok(merged);
    }

    // The map is too wide to merge, but it may have few enough plans to meet one by one.
    holding(settings, Growth::bytes(map), |settings| {
        let growth = Growth::prepare(map, settings)?.with_max_difference(max_difference);
        // A node may walk the whole map, so on a large one it takes long to use up the budget.
        if shrink::is_large(map) && is_vast(&growth, settings)? {
            return Ok(None);
        }
        let search = backtrack::search(&growth).settings(settings);
        let outcome = search.node_limit(GROWTH_NODES).count();
        match outcome.finished() {
            Ok(count) => Ok(Some(u128::from(count))),
            Err(Stop::NodeLimit) => Ok(None),
            Err(stop) => Err(stop),
        }
    })
}

/// Shows `listing` each plan within `max_difference`.
pub fn list(
    map: &Instance,
    max_difference: u64,
    settings: &mut Settings<'_>,
    listing: &mut Listing<'_, Plan>,
) -> Result<(), Stop> {
    // Merging goes straight to the plans that are even enough.
    if let Some(totals) = allowed_totals(map, max_difference) {
        match list_by_merging(map, totals, settings, listing) {
            Ok(true) => return Ok(()),
            // Merging needs all its memory before the first plan, so growing can take over.
            Ok(false) | Err(Stop::MemoryLimit) => {}
            Err(stop) => return Err(stop),
        }
    }

    holding(settings, Growth::bytes(map), |settings| {
        let growth = Growth::prepare(map, settings)?.with_max_difference(max_difference);
        let solutions = backtrack::search(&growth).settings(settings).solutions();
        listing.show(solutions, |side| growth.plan(side.state()))
    })
}

/// Returns whether the map was narrow enough.
fn list_by_merging(
    map: &Instance,
    totals: RangeInclusive<i64>,
    settings: &mut Settings<'_>,
    listing: &mut Listing<'_, Plan>,
) -> Result<bool, Stop> {
    holding(settings, Frontier::bytes(map), |settings| {
        let Some(frontier) = Frontier::new(map, settings)? else {
            return Ok(false);
        };
        note_paths(map, totals.end().unsigned_abs(), settings);
        let search = merge::search(&frontier).settings(settings);
        let solutions = search.solutions_within(totals);
        listing.show(solutions, |path| frontier.plan(path.choices()))?;
        Ok(true)
    })
}

/// Shows `listing` uniformly random plans within `max_difference`. Returns whether the map was narrow
/// enough.
pub fn sample(
    map: &Instance,
    max_difference: u64,
    count: u64,
    seed: u64,
    settings: &mut Settings<'_>,
    listing: &mut Listing<'_, Plan>,
) -> Result<bool, Stop> {
    holding(settings, Frontier::bytes(map), |settings| {
        let Some(frontier) = Frontier::new(map, settings)? else {
            return Ok(false);
        };
        note_paths(map, max_difference, settings);
        let search = merge::search(&frontier).settings(settings);
        let samples = match allowed_totals(map, max_difference) {
            Some(totals) => search.samples_within(totals, count, seed),
            None => search.samples(count, seed),
        };
        listing.show(samples, |path| frontier.plan(path.choices()))?;
        Ok(true)
    })
}

/// The totals of [`Frontier`] that are within `max_difference`, or `None` if all are.
fn allowed_totals(map: &Instance, max_difference: u64) -> Option<RangeInclusive<i64>> {
    if max_difference >= map.population() {
        return None;
    }
    let most = max_difference as i64;
    Some(-most..=most)
}

/// Tells the observer what the paths of the merged graph stand for.
fn note_paths(map: &Instance, max_difference: u64, settings: &mut Settings<'_>) {
    settings.note("Each layer puts one district on a side. Each finished path is one split into two connected sides.");
    if allowed_totals(map, max_difference).is_some() {
        settings.note("The layers hold every split, however uneven. The engine then adds up the populations along the paths, and keeps only those that are even enough.");
    }
}
