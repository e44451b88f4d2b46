//! The checker on the moves.

use super::draft::{Draft, Limits};
use super::graph::{Border, Graph};
use super::levels::spread;
use super::model::{Move, Moves};
use search_core::check::Checker;
use search_core::local::{self, Local, Random};

#[test]
fn flips_and_recombinations_change_the_score_as_they_say() {
    const SIDE: usize = 9;
    let mut random = Random::new(1);
    let mut grid = Graph::new();
    for unit in 0..SIDE * SIDE {
        let steps_to = |other: usize| {
            (unit / SIDE).abs_diff(other / SIDE) + (unit % SIDE).abs_diff(other % SIDE)
        };
        let neighbors = (0..SIDE * SIDE).filter(|&other| steps_to(other) == 1);
        grid.add_unit(
            random.below(50) as i64,
            neighbors.map(|other| Border::new(other, 1)),
        );
    }
    let (graph, _) = grid.coarser(&mut random);
    let mut moves = Moves::new(&graph, true);
    moves.moves_per_tree = Some(4);

    let draft = |district| {
        Draft::new(
            &graph,
            district,
            Limits {
                low: 450,
                high: 550,
            },
            vec![0.1, 0.2, 0.3, 0.4],
        )
    };
    let propose = |draft: &Draft, random: &mut Random| {
        moves
            .propose(draft, random)
            .filter(|proposed| moves.allows(draft, proposed))
    };
    let model = local::from_fn(
        |random| draft(spread(&graph, 4, random)),
        propose,
        |draft, proposed: &Move| moves.apply(draft, proposed),
    )
    // The score comes from scratch, so the running totals are tested too.
    .minimize(|state| moves.score(&draft(state.now.district.clone())))
    .with_change(|draft, proposed| moves.change(draft, proposed).unwrap());
    Checker::new().budget(5000).local(&model).unwrap();
}
