//! The witness: which unit is in which district.

use super::instance::{Instance, MOST_DISTRICTS};

/// A division of the map. Its districts are numbered from 0, in the order of their first units.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    districts: Vec<u8>,
    populations: Vec<u64>,
    cut_edges: usize,
}

impl Plan {
    /// The plan in which units with equal labels share a district.
    pub(super) fn new(task: &Instance<'_>, mut labels: Vec<u8>) -> Self {
        let mut numbers = [None; MOST_DISTRICTS];
        let mut populations = Vec::with_capacity(task.districts);
        for (unit, label) in labels.iter_mut().enumerate() {
            let district = *numbers[usize::from(*label)].get_or_insert(populations.len());
            if district == populations.len() {
                populations.push(0);
            }
            populations[district] += task.people(unit);
            *label = district as u8;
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
