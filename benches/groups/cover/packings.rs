//! Pieces in a box. A flat piece in a box of depth 1 may also be turned over.

use crate::instance::Instance;
use itertools::iproduct;
use std::collections::BTreeSet;

type Cube = [i32; 3];

/// A `/` begins a piece's next row, and a `|` its next layer.
const PENTOMINOES: [&str; 12] = [
    ".#./###/.#.",
    ".##/##./.#.",
    "#####",
    "####/#",
    "###/..##",
    "###/##",
    "###/.#/.#",
    "###/#.#",
    "###/#/#",
    "##/.##/..#",
    Y,
    "##/.#/.##",
];
const Y: &str = "####/.#";
const SOMA: [&str; 7] = [
    "##/#", "###/#", "###/.#", "##/.##", "##/#|#", "##/#|.#", "##/#|/#",
];

/// The twelve pentominoes in a 6×10 box.
pub fn pentominoes() -> Instance {
    each_once(&PENTOMINOES, [10, 6, 1])
}

/// The same in a 4×15 box. The centre of the X, which is item 0, stays in one quarter of it.
pub fn narrow_pentominoes() -> Instance {
    let mut instance = each_once(&PENTOMINOES, [15, 4, 1]);
    instance.options.retain(|(items, _)| {
        let centre = items[3] - PENTOMINOES.len();
        items[0] != 0 || (centre / 4 < 8 && centre % 4 < 2)
    });
    instance
}

/// The seven pieces of the Soma cube.
pub fn soma() -> Instance {
    each_once(&SOMA, [3, 3, 3])
}

/// As many Y pentominoes as fill the box.
pub fn y_pentominoes(rows: i32, columns: i32) -> Instance {
    let mut instance = Instance::new((rows * columns) as usize, 0);
    for cells in placements(Y, [rows, columns, 1]) {
        instance.options.push((cells, Vec::new()));
    }
    instance
}

/// The items are the pieces, and then the cells.
fn each_once(pieces: &[&str], sides: Cube) -> Instance {
    let volume = sides.iter().product::<i32>() as usize;
    let mut instance = Instance::new(pieces.len() + volume, 0);
    for (number, piece) in pieces.iter().enumerate() {
        for cells in placements(piece, sides) {
            let mut items = vec![number];
            items.extend(cells.iter().map(|cell| pieces.len() + cell));
            instance.options.push((items, Vec::new()));
        }
    }
    instance
}

/// The cells that the piece can fill, rising, for each way to put it into the box.
fn placements(piece: &str, [rows, columns, layers]: Cube) -> BTreeSet<Vec<usize>> {
    let cell = |[row, column, layer]: Cube| {
        let is_inside = (0..rows).contains(&row)
            && (0..columns).contains(&column)
            && (0..layers).contains(&layer);
        is_inside.then_some(((row * columns + column) * layers + layer) as usize)
    };
    let mut found = BTreeSet::new();
    for cubes in rotations(cubes(piece)) {
        let [a, b, c] = cubes[0];
        for (row, column, layer) in iproduct!(0..rows, 0..columns, 0..layers) {
            let moved = |&[x, y, z]: &Cube| cell([row + x - a, column + y - b, layer + z - c]);
            found.extend(cubes.iter().map(moved).collect::<Option<Vec<_>>>());
        }
    }
    found
}

/// All that quarter turns about two axes can make of the cubes. Each list is sorted.
fn rotations(cubes: Vec<Cube>) -> BTreeSet<Vec<Cube>> {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![cubes];
    while let Some(mut cubes) = waiting.pop() {
        cubes.sort();
        if seen.insert(cubes.clone()) {
            waiting.push(cubes.iter().map(|&[x, y, z]| [y, -x, z]).collect());
            waiting.push(cubes.iter().map(|&[x, y, z]| [x, z, -y]).collect());
        }
    }
    seen
}

fn cubes(piece: &str) -> Vec<Cube> {
    let mut cubes = Vec::new();
    for (layer, rows) in piece.split('|').enumerate() {
        for (row, symbols) in rows.split('/').enumerate() {
            for (column, _) in symbols.match_indices('#') {
                cubes.push([row as i32, column as i32, layer as i32]);
            }
        }
    }
    cubes
}
