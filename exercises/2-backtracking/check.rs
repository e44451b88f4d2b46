//! The tests of exercise 2. They run on the starter and on the solution.

use super::Map;
use itertools::Itertools;
use search_core::backtrack;
use search_core::check::Checker;

#[test]
fn three_regions_that_all_touch_have_six_colorings() {
    let map = Map {
        neighbors: vec![vec![1, 2], vec![0, 2], vec![0, 1]],
        colors: 3,
    };
    if let Err(fault) = Checker::new().budget(1000).backtrack(&map) {
        panic!("{fault}");
    }
    let outcome = backtrack::search(&map).node_limit(1000).count();
    let nodes = outcome.stats().nodes();
    assert_eq!(outcome.finished(), Ok(6), "3 colours, then 2, then 1");
    assert_eq!(
        nodes,
        1 + 3 + 6 + 6,
        "offer only the colours that are allowed"
    );
}

#[test]
fn random_maps_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(2);
    for regions in 1..=7 {
        for colors in 1..=4 {
            let mut neighbors = vec![Vec::new(); regions];
            let mut borders = Vec::new();
            for high in 0..regions {
                for low in 0..high {
                    if random.bool() {
                        neighbors[low].push(high);
                        neighbors[high].push(low);
                        borders.push((low, high));
                    }
                }
            }
            let paintings = (0..regions).map(|_| 0..colors).multi_cartesian_product();
            let is_proper = |painted: &Vec<usize>| {
                borders
                    .iter()
                    .all(|&(low, high)| painted[low] != painted[high])
            };
            let expected = paintings.filter(is_proper).count();

            let map = Map { neighbors, colors };
            let count = backtrack::search(&map)
                .node_limit(100_000)
                .count()
                .finished();
            assert_eq!(
                count,
                Ok(expected as _),
                "the number of colourings of {map:?}"
            );
        }
    }
}
