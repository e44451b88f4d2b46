//! Random pairs of 2×2×2 cubes, on the model of the example `cube`.

#[allow(dead_code)] // Its `main` is not needed here.
#[path = "../../../examples/cube.rs"]
mod example;

pub use example::{Cube, MoveTables};
use search_core::{Tables, bfs};

/// Pairs of positions from the top 31 bits of Knuth's MMIX generator. The yardstick numbers the
/// positions as the example does and draws the same ones.
pub fn random_pairs(count: usize, seed: u64) -> Vec<(u32, u32)> {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const INCREMENT: u64 = 1_442_695_040_888_963_407;
    let mut state = seed;
    let mut draw = || {
        state = state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        (state >> 33) as u32 % example::POSITIONS
    };
    (0..count).map(|_| (draw(), draw())).collect()
}

/// The sum of the pairs' distances, by dense searches from both ends.
pub fn total_in_kept_tables(tables: &MoveTables, pairs: &[(u32, u32)]) -> usize {
    let mut kept = Tables::new();
    let mut total = 0;
    for &(start, goal) in pairs {
        let cube = Cube { tables, start };
        let search = bfs::search_dense(&cube).with_tables(&mut kept);
        let distance = search.distance_between([goal]).so_far();
        total += distance.expect("there is a route");
    }
    total
}
