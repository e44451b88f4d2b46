//! All layers of the 8-puzzle, with hashed positions.

use crate::timer::compare;
use hashbrown::HashSet;
use search_core::bfs;
use std::hint::black_box;

/// Four bits for each place's tile, and the blank's place above them.
const START: u64 = 0x8_7654_3210;
const NEXT_TO: [&[u64]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

fn slides(board: u64) -> impl Iterator<Item = u64> {
    let blank: u64 = board >> 36;
    NEXT_TO[blank as usize].iter().map(move |&place| {
        let tile: u64 = board >> (4 * place) & 15;
        board ^ tile << (4 * place) ^ tile << (4 * blank) ^ (blank ^ place) << 36
    })
}

fn by_hand(start: u64) -> Vec<usize> {
    let mut seen: HashSet<u64> = HashSet::from([start]);
    let (mut layer, mut next, mut sizes): (Vec<u64>, Vec<u64>, Vec<usize>) =
        (vec![start], Vec::new(), Vec::new());
    while !layer.is_empty() {
        sizes.push(layer.len());
        layer
            .drain(..)
            .flat_map(slides)
            .filter(|&board| seen.insert(board))
            .for_each(|board| next.push(board));
        std::mem::swap(&mut layer, &mut next);
    }
    sizes
}

/// `bfs_reach` gives no distances. Each move changes the parity of the blank's place, so a change
/// of parity marks a new layer.
fn by_pathfinding(start: u64) -> Vec<usize> {
    let mut sizes: Vec<usize> = vec![0];
    for board in pathfinding::prelude::bfs_reach(start, |&board| slides(board)) {
        if (board >> 36) as usize % 2 == sizes.len() % 2 {
            sizes.push(0);
        }
        *sizes.last_mut().expect("there is a first layer") += 1;
    }
    sizes
}

pub fn run() {
    compare(
        "8-puzzle layers",
        &[
            ("hand-written", &|| by_hand(black_box(START))),
            ("search-core", &|| {
                bfs::search(&bfs::from_fn([black_box(START)], |&board| slides(board)))
                    .layer_sizes()
                    .so_far()
            }),
            ("pathfinding", &|| by_pathfinding(black_box(START))),
        ],
    );
}
