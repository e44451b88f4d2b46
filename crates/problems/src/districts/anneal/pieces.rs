//! A map with islands is several connected maps, each with a whole number of districts.

use super::draft::Division;
use super::graph::{Border, Graph};
use crate::districts::instance::Instance;
use crate::districts::plan::Plan;

pub(super) struct Piece {
    /// The number that each unit has in the whole map.
    units: Vec<usize>,
    pub graph: Graph,
    pub districts: usize,
}

/// The pieces of a map that has no obstacle.
pub(super) fn pieces(task: &Instance<'_>) -> Vec<Piece> {
    let parts = task.parts();
    let mut place = vec![0; task.units()];
    for part in &parts {
        for (number, &unit) in part.units.iter().enumerate() {
            place[unit] = number;
        }
    }

    // Each part gets as few districts as it can do with. The others go where districts are largest.
    let ranges: Vec<_> = parts
        .iter()
        .filter_map(|part| task.districts_in(part))
        .collect();
    let mut counts: Vec<usize> = ranges.iter().map(|range| *range.start()).collect();
    for _ in counts.iter().sum()..task.districts {
        let open = (0..parts.len()).filter(|&part| counts[part] < *ranges[part].end());
        if let Some(part) = open.max_by_key(|&part| parts[part].people / counts[part] as u64) {
            counts[part] += 1;
        }
    }

    let mut pieces = Vec::new();
    for (part, districts) in parts.into_iter().zip(counts) {
        let mut graph = Graph::new();
        for &unit in &part.units {
            let borders = task
                .neighbors(unit)
                .map(|neighbor| Border::new(place[neighbor], 1));
            graph.add_unit(task.people(unit) as i64, borders);
        }
        pieces.push(Piece {
            units: part.units,
            graph,
            districts,
        });
    }
    pieces
}

/// The plan of the whole map, if each piece has a division.
pub(super) fn join(
    task: &Instance<'_>,
    pieces: &[Piece],
    divisions: Vec<Option<Division>>,
) -> Option<Plan> {
    let mut labels = vec![0; task.units()];
    let mut first_label = 0;
    for (piece, division) in pieces.iter().zip(divisions) {
        for (&unit, district) in piece.units.iter().zip(division?.district) {
            labels[unit] = first_label + district;
        }
        first_label += piece.districts as u16;
    }
    Some(Plan::new(task, labels))
}
