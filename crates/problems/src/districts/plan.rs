//! The witness: which unit is in which district.

use super::instance::Instance;
use petgraph::unionfind::UnionFind;

/// A division of the map. Its districts are numbered from 0, in the order of their first units.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    districts: Vec<u16>,
    populations: Vec<u64>,
    cut_edges: usize,
}

impl Plan {
    /// The plan in which units with equal labels share a district.
    pub(super) fn new(task: &Instance<'_>, labels: Vec<impl Into<u16>>) -> Self {
        let mut labels: Vec<u16> = labels.into_iter().map(Into::into).collect();
        let mut numbers = vec![None; task.districts];
        let mut populations = Vec::with_capacity(task.districts);
        for (unit, label) in labels.iter_mut().enumerate() {
            let district = *numbers[usize::from(*label)].get_or_insert(populations.len());
            if district == populations.len() {
                populations.push(0);
            }
            populations[district] += task.people(unit);
            *label = district as u16;
        }

        let mut cut_edges = 0;
        for border in task.map.graph().raw_edges() {
            if labels[border.source().index()] != labels[border.target().index()] {
                cut_edges += 1;
            }
        }
        Self {
            districts: labels,
            populations,
            cut_edges,
        }
    }

    /// Whether the plan has the wanted number of districts, each connected and within the tolerance.
    pub(super) fn is_valid(&self, task: &Instance<'_>) -> bool {
        let mut regions = UnionFind::new(task.units());
        let mut count = task.units();
        for border in task.map.graph().raw_edges() {
            let (a, b) = (border.source().index(), border.target().index());
            if self.districts[a] == self.districts[b] && regions.union(a, b) {
                count -= 1;
            }
        }
        let is_balanced = self
            .populations
            .iter()
            .all(|people| task.populations().contains(people));
        is_balanced && self.populations.len() == task.districts && count == task.districts
    }

    /// The district of the unit with this index in the map's graph.
    pub fn district_of(&self, unit: usize) -> usize {
        usize::from(self.districts[unit])
    }

    /// The population of each district.
    pub fn populations(&self) -> &[u64] {
        &self.populations
    }

    /// The number of borders between units of different districts.
    pub fn cut_edges(&self) -> usize {
        self.cut_edges
    }
}
