//! Three ways to shrink a large map before it is searched. Each is a few passes over the map.

use super::contraction::Contraction;
use super::depth_first::DepthFirstTree;
use super::memory::holding;
use crate::gerrymandering::instance::Instance;
use search_core::{Settings, Stop};

/// A map of up to this many districts is searched as it is.
const SMALL_DISTRICTS: usize = 128;
/// How many districts a [`sample`] leaves single on each side of each of its two cuts.
const MARGIN: usize = 16;

/// Whether `map` is worth shrinking. One without borders cannot shrink.
pub(super) fn is_large(map: &Instance) -> bool {
    map.graph().node_count() > SMALL_DISTRICTS && map.graph().edge_count() > 0
}

/// A map with the same least difference. It is a block, or it has no borders.
///
/// A *block* is a largest part that no one district holds together. A plan cuts only one block, and
/// whatever hangs from a district of that block goes with it. The most even plan cuts the block in
/// the middle of the population, since a cut further out only moves less.
pub(super) fn core<'m>(
    map: &'m Instance,
    settings: &mut Settings<'_>,
) -> Result<Contraction<'m>, Stop> {
    holding(settings, DepthFirstTree::bytes(map), |settings| {
        let Some(tree) = DepthFirstTree::new(map, 0, settings)? else {
            // A plan cannot cut an island, or there would be three pieces.
            return Contraction::new(map, settings, |_, _| true);
        };
        if let Some(centroid) = centroid(map, &tree) {
            return around_centroid(map, centroid, settings);
        }
        let in_block = middle_block(map, &tree);
        Contraction::new(map, settings, |a, b| !(in_block[a] && in_block[b]))
    })
}

fn is_majority(map: &Instance, people: u64) -> bool {
    2 * people > map.population()
}

/// A district without which no piece of the map has a majority of the people.
fn centroid(map: &Instance, tree: &DepthFirstTree) -> Option<usize> {
    // Without a district, the pieces are its branches and the rest.
    let count = tree.preorder.len();
    let mut rest = vec![map.population(); count];
    let mut largest_branch = vec![0; count];
    for district in 0..count {
        rest[district] -= map.district(district).population;
        if tree.is_branch(district) {
            let parent = tree.parent[district];
            rest[parent] -= tree.people[district];
            largest_branch[parent] = tree.people[district].max(largest_branch[parent]);
        }
    }
    (0..count).find(|&district| !is_majority(map, rest[district].max(largest_branch[district])))
}

/// The side without the centroid lies within one piece, and is at best the most populous piece.
/// So two groups are enough: that piece, and all else.
fn around_centroid<'m>(
    map: &'m Instance,
    centroid: usize,
    settings: &mut Settings<'_>,
) -> Result<Contraction<'m>, Stop> {
    let star = Contraction::new(map, settings, |a, b| a != centroid && b != centroid)?;
    let groups = 0..star.map.graph().node_count();
    let pieces = groups.filter(|&group| group != star.group[centroid]);
    let largest = pieces.max_by_key(|&piece| star.map.district(piece).population);
    let in_largest = |district: usize| Some(star.group[district]) == largest;
    let halves = Contraction::new(map, settings, |a, b| in_largest(a) == in_largest(b));
    star.release(settings);
    halves
}

/// For each district, whether it is in the block at the top of the deepest branch with a majority.
fn middle_block(map: &Instance, tree: &DepthFirstTree) -> Vec<bool> {
    let has_majority = |&&top: &&usize| tree.is_branch(top) && is_majority(map, tree.people[top]);
    let deepest = tree.preorder.iter().rfind(has_majority);
    let &top = deepest.expect("the root would be a centroid");

    let mut in_block = vec![false; tree.preorder.len()];
    in_block[top] = true;
    for &district in &tree.preorder {
        if in_block[tree.parent[district]] && !tree.is_branch(district) {
            in_block[district] = true;
        }
    }
    in_block[tree.parent[top]] = true;
    in_block
}

/// A small map that has some of the most even plans of `block`. Each `start` gives others.
///
/// Cutting an st-order at half the people gives a nearly even plan. Its two sides meet at the cut,
/// and at the two ends of the order. The districts there stay single, and the others are joined.
pub(super) fn sample<'m>(
    block: &'m Instance,
    start: usize,
    settings: &mut Settings<'_>,
) -> Result<Contraction<'m>, Stop> {
    holding(settings, DepthFirstTree::bytes(block), |settings| {
        let tree = DepthFirstTree::new(block, start, settings)?;
        let order = tree.expect("a block is connected").st_order();
        let mut people = 0;
        let mut cut = 0;
        while 2 * people < block.population() {
            people += block.district(order[cut]).population;
            cut += 1;
        }

        let mut fixed_side = vec![None; order.len()];
        for (side, districts) in [(0u8, &order[..cut]), (1, &order[cut..])] {
            for &district in districts.iter().skip(MARGIN).rev().skip(MARGIN) {
                fixed_side[district] = Some(side);
            }
        }
        let joins = |a: usize, b: usize| fixed_side[a].is_some() && fixed_side[a] == fixed_side[b];
        Contraction::new(block, settings, joins)
    })
}

/// The map with its bridges contracted, and how many plans within `max_difference` that loses.
///
/// Cutting a bridge is a plan, and no other plan cuts it.
pub(super) fn without_bridges<'m>(
    map: &'m Instance,
    max_difference: u64,
    settings: &mut Settings<'_>,
) -> Result<(Contraction<'m>, usize), Stop> {
    holding(settings, DepthFirstTree::bytes(map), |settings| {
        let Some(tree) = DepthFirstTree::new(map, 0, settings)? else {
            // A plan cannot cut an island, or there would be three pieces.
            return Ok((Contraction::new(map, settings, |_, _| true)?, 0));
        };
        let mut plans = 0;
        for &district in &tree.preorder {
            let difference = (2 * tree.people[district]).abs_diff(map.population());
            if tree.is_below_bridge(district) && difference <= max_difference {
                plans += 1;
            }
        }
        let hangs_from = |a: usize, b: usize| tree.parent[a] == b && tree.is_below_bridge(a);
        let is_bridge = |a, b| hangs_from(a, b) || hangs_from(b, a);
        Ok((Contraction::new(map, settings, is_bridge)?, plans))
    })
}
