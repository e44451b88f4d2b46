//! The tests of exercise 11. They run on the starter and on the solution.

use super::{Chomp, Position};
use search_core::backtrack::Branch;
use search_core::game::{self, Game};

#[test]
fn a_bite_takes_what_is_below_and_to_the_right() {
    let bar = Chomp([5, 4, 3, 1]);
    let after = Position {
        rows: [5, 2, 2, 1],
        player: 1,
    };
    assert_eq!(bar.child(&bar.root(), (1, 2)), after);
    assert_eq!(
        bar.child(&after, (0, 4)).player,
        0,
        "the player after two moves"
    );
}

#[test]
fn whoever_is_left_with_the_poison_has_lost() {
    for (rows, lead) in [([1, 0, 0, 0], -1), ([2, 1, 0, 0], 0)] {
        for player in [0, 1] {
            let position = Position { rows, player };
            assert_eq!(
                Chomp(rows).lead(&position),
                lead,
                "the lead in {position:?}"
            );
        }
    }
}

#[test]
fn two_rows_are_lost_only_if_the_top_is_one_longer() {
    for top in 1..=5 {
        for bottom in 0..=top {
            let bar = Chomp([top, bottom, 0, 0]);
            let value = game::search(&bar)
                .node_limit(200_000)
                .value()
                .finished()
                .unwrap();
            let expected = if top == bottom + 1 { -1 } else { 1 };
            assert_eq!(value.exact(), Some(expected), "the value of {bar:?}");
        }
    }
}

#[test]
fn with_a_key_a_large_bar_takes_few_nodes() {
    let value = game::search(&Chomp([10; 4]))
        .node_limit(200_000)
        .value()
        .finished();
    let value = value.expect("200,000 nodes are enough if no position is searched again and again");
    assert_eq!(
        value.exact(),
        Some(1),
        "the first player wins every full bar"
    );
}
