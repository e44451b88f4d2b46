//! A smaller map, made by joining neighbouring districts into groups.
//!
//! A group is connected, so every plan of the smaller map is a plan of the original.

use super::memory::table_bytes;
use crate::gerrymandering::instance::{District, Instance};
use crate::gerrymandering::plan::Plan;
use petgraph::unionfind::UnionFind;
use search_core::{Settings, Stop};

/// A node of the graph, its two strings, and the counts that they are made from.
const BYTES_PER_GROUP: usize = 176;
/// An edge of the graph, and the list that it is made from.
const BYTES_PER_BORDER: usize = 32;

pub(super) struct Contraction<'m> {
    original: &'m Instance,
    /// Its districts are the groups.
    pub map: Instance,
    /// For each district of the original, its group.
    pub group: Vec<usize>,
    reserved: usize,
}

impl<'m> Contraction<'m> {
    /// Joins the two districts of each border for which `joins` holds. The memory stays reserved
    /// until [`release`](Self::release).
    pub fn new(
        original: &'m Instance,
        settings: &mut Settings<'_>,
        joins: impl Fn(usize, usize) -> bool,
    ) -> Result<Self, Stop> {
        let numbering_bytes = table_bytes(original, 40, 0);
        settings.reserve(numbering_bytes)?;
        let (group, leaders) = number_groups(original, joins);
        settings.check()?;

        let between_groups = borders(original)
            .map(|(a, b)| (group[a], group[b]))
            .filter(|(a, b)| a != b);
        let border_count = between_groups.clone().count();
        let map_bytes = BYTES_PER_GROUP * leaders.len() + BYTES_PER_BORDER * border_count;
        settings.reserve(map_bytes)?;
        let mut group_borders = Vec::with_capacity(border_count);
        group_borders.extend(between_groups);
        let districts = describe_groups(original, &group, &leaders);
        settings.check()?;

        let map = Instance::from_districts(districts, group_borders);
        let mut map = map.expect("a valid map stays valid as it shrinks");
        let users_districts = original.group_of.as_ref().map_or(group.len(), Vec::len);
        let drawing_bytes = users_districts * size_of::<usize>();
        settings.reserve(drawing_bytes)?;
        map.group_of = Some(match &original.group_of {
            Some(earlier) => earlier.iter().map(|&district| group[district]).collect(),
            None => group.clone(),
        });
        Ok(Self {
            original,
            map,
            group,
            reserved: numbering_bytes + map_bytes + drawing_bytes,
        })
    }

    /// The plan of the original that a plan of the groups stands for.
    pub fn expand(&self, plan: &Plan) -> Plan {
        let districts = 0..self.group.len();
        let on_side_1 = districts.filter(|&district| plan.side_of(self.group[district]) == 1);
        Plan::new(self.original, on_side_1)
    }

    /// Frees the tables, and gives their memory back to the limit.
    pub fn release(self, settings: &mut Settings<'_>) {
        settings.release(self.reserved);
    }
}

fn borders(map: &Instance) -> impl Iterator<Item = (usize, usize)> + Clone {
    let edges = map.graph().raw_edges().iter();
    edges.map(|edge| (edge.source().index(), edge.target().index()))
}

/// The group of each district, and the first district of each group.
fn number_groups(map: &Instance, joins: impl Fn(usize, usize) -> bool) -> (Vec<usize>, Vec<usize>) {
    let count = map.graph().node_count();
    let mut sets = UnionFind::new(count);
    for (a, b) in borders(map) {
        if joins(a, b) {
            sets.union(a, b);
        }
    }

    let mut group = Vec::with_capacity(count);
    let mut leaders = Vec::new();
    let mut group_of_set = vec![None; count];
    for district in 0..count {
        let number = group_of_set[sets.find_mut(district)].get_or_insert_with(|| {
            leaders.push(district);
            leaders.len() - 1
        });
        group.push(*number);
    }
    (group, leaders)
}

/// Each group as a district, which traces call after its leader.
fn describe_groups(map: &Instance, group: &[usize], leaders: &[usize]) -> Vec<District> {
    let leader = |&district: &usize| map.district(district).clone();
    let mut districts: Vec<_> = leaders.iter().map(leader).collect();
    let mut followers = vec![0usize; leaders.len()];
    for (district, &number) in group.iter().enumerate() {
        if district != leaders[number] {
            districts[number].population += map.district(district).population;
            followers[number] += 1;
        }
    }
    for (district, more) in districts.iter_mut().zip(followers) {
        if more > 0 {
            district.name = Some(format!("{} and {more} more", district.distinct_label()));
            district.has_namesake = false;
        }
    }
    districts
}
