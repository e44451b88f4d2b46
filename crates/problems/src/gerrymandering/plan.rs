//! The witness: which districts are on which side.

use super::instance::{District, Instance};
use search_core::subset::{BitSet, WideSet};

/// A split of the map into two connected sides. Side 0 holds the map's first district.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    second_side: WideSet,
    populations: [u64; 2],
}

impl Plan {
    /// The plan that has `districts` on one side, whichever that is.
    pub(super) fn new(map: &Instance, districts: impl IntoIterator<Item = usize>) -> Self {
        let mut second_side = WideSet::from_items(districts);
        if second_side.contains(0) {
            // That is side 0, so side 1 is all the others.
            let mut others = WideSet::full(map.graph().node_count());
            others.difference_with(&second_side);
            second_side = others;
        }
        let population = |index| map.district(index).population;
        let people = second_side.items().map(population).sum();
        Self {
            second_side,
            populations: [map.population() - people, people],
        }
    }

    /// The side, 0 or 1, of the district with this index in the map's graph.
    pub fn side_of(&self, district: usize) -> usize {
        usize::from(self.second_side.contains(district))
    }

    /// The districts of `map` on `side`, in file order.
    pub fn districts<'m>(
        &self,
        map: &'m Instance,
        side: usize,
    ) -> impl Iterator<Item = &'m District> {
        let districts = map.graph().node_weights().enumerate();
        districts
            .filter(move |&(index, _)| self.side_of(index) == side)
            .map(|(_, district)| district)
    }

    /// The population of each side.
    pub fn populations(&self) -> &[u64] {
        &self.populations
    }

    /// How far the two populations are apart: the task's answer.
    pub fn difference(&self) -> u64 {
        self.populations[0].abs_diff(self.populations[1])
    }
}
