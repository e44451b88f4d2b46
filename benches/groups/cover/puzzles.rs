//! The problems that are not packings.

use crate::instance::Instance;
use itertools::iproduct;
use std::collections::BTreeSet;

/// Each number from 1 to `n` stands twice in a row, with that many others in between.
pub fn langford(n: usize) -> Instance {
    let mut instance = Instance::new(3 * n, 0);
    for number in 1..=n {
        for first in 0..2 * n - number - 1 {
            let items = vec![number - 1, n + first, n + first + number + 1];
            instance.options.push((items, Vec::new()));
        }
    }
    instance
}

/// The rows and columns are primary, and the diagonals secondary.
pub fn queens(n: usize) -> Instance {
    let mut instance = Instance::new(2 * n, 4 * n);
    for (row, column) in iproduct!(0..n, 0..n) {
        let rising = 2 * n + row + column;
        let falling = 5 * n + row - column;
        let diagonals = vec![(rising, None), (falling, None)];
        instance
            .options
            .push((vec![2 * row, 2 * column + 1], diagonals));
    }
    instance
}

/// 4×4 squares with a word in each row and column. A cell's colour is its letter.
pub fn word_squares(word_count: usize) -> Instance {
    let mut random = fastrand::Rng::with_seed(1);
    let mut words = BTreeSet::new();
    while words.len() < word_count {
        // The lesser of two draws makes some letters common, as in a language.
        words.insert([(); 4].map(|()| random.u32(..26).min(random.u32(..26))));
    }
    let mut instance = Instance::new(8, 16);
    for (word, line) in iproduct!(words, 0..4) {
        let across = (0..4).map(|at| (8 + 4 * line + at, Some(word[at])));
        let down = (0..4).map(|at| (8 + 4 * at + line, Some(word[at])));
        instance.options.push((vec![2 * line], across.collect()));
        instance.options.push((vec![2 * line + 1], down.collect()));
    }
    instance
}

/// MacMahon's 24 squares, whose sides have three colours, in a 4×6 box. Sides that touch must match,
/// and the border has the colour 0. The first cells hold the squares that are `given`.
pub fn macmahon(given: &[[u32; 4]]) -> Instance {
    // Clockwise from the top.
    let all_sides = iproduct!(0..3, 0..3, 0..3, 0..3).map(<[u32; 4]>::from);
    let least_turn = |[a, b, c, d]: [u32; 4]| {
        let turns = [[b, c, d, a], [c, d, a, b], [d, a, b, c]];
        turns.into_iter().fold([a, b, c, d], Ord::min)
    };
    let squares = Vec::from_iter(
        all_sides
            .clone()
            .filter(|&sides| sides == least_turn(sides)),
    );

    // Each cell has an item for the edge above it, and one for the edge to its left.
    let mut instance = Instance::new(48, 48);
    for (cell, sides) in iproduct!(0..24, all_sides) {
        let (row, column) = (cell / 6, cell % 6);
        let edges = [
            (row > 0).then_some(48 + cell),
            (column < 5).then_some(72 + cell + 1),
            (row < 3).then_some(48 + cell + 6),
            (column > 0).then_some(72 + cell),
        ];
        let fits_border = (0..4).all(|side| edges[side].is_some() || sides[side] == 0);
        if fits_border && given.get(cell).is_none_or(|&square| square == sides) {
            let square = squares.binary_search(&least_turn(sides)).unwrap();
            let colours = (0..4).filter_map(|side| Some((edges[side]?, Some(sides[side]))));
            instance
                .options
                .push((vec![cell, 24 + square], colours.collect()));
        }
    }
    instance
}

/// A 25×25 sudoku with random clues from a full board. Every other cell has all 25 options.
pub fn sudoku(clues: usize, seed: u64) -> Instance {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut cells = Vec::from_iter(0..625);
    random.shuffle(&mut cells);

    let mut instance = Instance::new(4 * 625, 0);
    for (cell, digit) in iproduct!(0..625, 0..25) {
        let (row, column) = (cell / 25, cell % 25);
        let on_full_board = (5 * row + row / 5 + column) % 25;
        if digit == on_full_board || !cells[..clues].contains(&cell) {
            let houses = [row, 25 + column, 50 + row / 5 * 5 + column / 5];
            let mut items = vec![cell];
            items.extend(houses.map(|house| 625 + 25 * house + digit));
            instance.options.push((items, Vec::new()));
        }
    }
    instance
}
