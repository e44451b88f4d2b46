//! Games of two players.

use super::Render;
use search_core::{backtrack, game};
use search_trace::Trace;

/// What the second player pays the first, for each row and column.
const PRIZES: [[i32; 3]; 4] = [[6, 4, 8], [3, 1, 9], [7, 5, 9], [8, 2, 6]];

/// Alpha-beta with no table. One player picks a row, and then the other picks a column.
pub fn alpha_beta(render: Render) -> String {
    let pick = |picks: &Vec<usize>| {
        let options = if picks.is_empty() { 4 } else { 3 };
        Vec::from_iter((0..options).map(|pick| [&picks[..], &[pick]].concat()))
    };
    let model = backtrack::from_fn(Vec::new(), pick, |picks| picks.len() == 2)
        .with_labels(|picks| match picks[..] {
            [row] => format!("row {}", ["A", "B", "C", "D"][row]),
            [_, column] => ["left", "middle", "right"][column].to_owned(),
            _ => String::new(),
        })
        .with_players(
            |picks| picks.len() % 2,
            |picks| match picks[..] {
                [row, column] => PRIZES[row][column],
                _ => 0,
            },
        );
    let mut trace = Trace::new();
    _ = game::search(&model).observer(&mut trace).value();
    render(
        &trace,
        "Alpha-beta: one picks a row, and the other a prize in it",
    )
}

const COINS: [i32; 6] = [2, 5, 1, 3, 4, 2];

#[derive(Clone, Debug)]
struct Row {
    /// The coins that are left are `from..to`.
    from: usize,
    to: usize,
    /// How far the player to move is ahead.
    lead: i32,
    /// The end from which the last coin was taken.
    end: &'static str,
}

/// Alpha-beta with a table. The players take turns to take the coin at either end of a row.
pub fn coins(render: Render) -> String {
    let take = |&Row { from, to, lead, .. }: &Row| {
        [
            Row {
                from: from + 1,
                to,
                lead: -lead - COINS[from],
                end: "left",
            },
            Row {
                from,
                to: to - 1,
                lead: -lead - COINS[to - 1],
                end: "right",
            },
        ]
    };
    let left = |row: &Row| &COINS[row.from..row.to];
    let start = Row {
        from: 0,
        to: COINS.len(),
        lead: 0,
        end: "",
    };
    let model = backtrack::from_fn(start, take, |row| row.from == row.to)
        .with_labels(|row| row.end.to_owned())
        .with_drawing(|row| format!("{:?}\nlead {}", left(row), row.lead))
        .with_players(|row| (COINS.len() - left(row).len()) % 2, |row| row.lead)
        .with_key(|row| (row.from, row.to))
        .with_bounds(|row| {
            let rest: i32 = left(row).iter().sum();
            (row.lead - rest, row.lead + rest)
        });
    let mut trace = Trace::new();
    _ = game::search(&model).observer(&mut trace).value();
    render(
        &trace,
        "Alpha-beta with a table: take the coin at either end",
    )
}
