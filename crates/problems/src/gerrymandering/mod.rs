//! Gerrymandering (Baekjoon 17471): split a map into two connected sides, as evenly as possible.
//!
//! A *plan* is a split into two sides that are both connected and not empty. A plan and its mirror
//! image are one plan.
//!
//! ```
//! use problems::{Options, gerrymandering};
//!
//! // Four districts in a row.
//! let map = gerrymandering::Instance::new([5, 1, 2, 3], [(0, 1), (1, 2), (2, 3)])?;
//! let plan = gerrymandering::solve(&map, Options::new()).finished()?.unwrap();
//! assert_eq!(plan.difference(), 1);
//! assert_eq!(gerrymandering::count(&map, None, Options::new()).finished()?, 3);
//! assert_eq!(gerrymandering::count(&map, Some(1), Options::new()).finished()?, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attributes;
mod frontier;
mod growth;
mod instance;
mod json;
mod judge;
mod networkx;
mod order;
mod plan;
mod ranked;
mod solver;
mod textbook;

pub use growth::{Growth, Move, Side, Undo};
pub use instance::{District, Instance};
pub use plan::Plan;
pub use solver::{count, list, solve};

#[cfg(test)]
mod tests {
    use super::frontier::Frontier;
    use super::textbook::Textbook;
    use super::*;
    use search_core::check::Checker;

    #[test]
    fn all_three_models_pass_the_checker() {
        let ring_with_spokes: Vec<_> = (0..7)
            .map(|at| (at, (at + 1) % 7))
            .chain([(7, 0), (7, 3), (8, 5), (9, 8)])
            .collect();
        // Fewer edges cut the map into several pieces.
        for edges in 0..=ring_with_spokes.len() {
            let map = Instance::new(
                [4, 9, 2, 0, 7, 7, 1, 12, 3, 5],
                ring_with_spokes[..edges].to_vec(),
            )
            .unwrap();
            assert!(
                Checker::new()
                    .subset(&Textbook::new(&map))
                    .unwrap()
                    .is_complete()
            );
            assert!(
                Checker::new()
                    .optimize(&Growth::new(&map))
                    .unwrap()
                    .is_complete()
            );
            assert!(
                Checker::new()
                    .weighted(&Frontier::new(&map).unwrap())
                    .unwrap()
                    .is_complete()
            );
        }
    }
}
