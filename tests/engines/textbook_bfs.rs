//! The breadth-first engines against their textbook version.

use crate::common::seeded;
use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::*;
use search_core::bfs::{self, Cell, Grid, textbook};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn node_searches_give_the_textbook_distances_and_route(
        edges in prop::collection::vec((0..40u32, 0..40u32), 0..120),
        sources in prop::collection::vec(0..40usize, 0..4),
        goals in prop::collection::vec(0..40usize, 0..3),
    ) {
        let graph = DiGraph::<(), ()>::from_edges(edges.iter().chain(&[(39, 39)]));
        let model = bfs::graph(&graph, sources.into_iter().map(NodeIndex::new));

        let distances = textbook::distances(&model);
        let hashed = bfs::search(&model).explore().finished().unwrap();
        let dense = bfs::search_dense(&model).explore().finished().unwrap();
        for node in graph.node_indices() {
            prop_assert_eq!(hashed.distance(&node), distances.get(&node).copied());
            prop_assert_eq!(dense.distance(&node), distances.get(&node).copied());
        }

        let is_goal = |node: &NodeIndex| goals.contains(&node.index());
        let route = Ok(textbook::route_to(&model, is_goal));
        prop_assert_eq!(&bfs::search(&model).route_to(is_goal).finished(), &route);
        prop_assert_eq!(&bfs::search_dense(&model).route_to(is_goal).finished(), &route);
    }

    #[test]
    fn a_block_search_gives_the_textbook_layers(
        rows in 1..30usize,
        columns in 1..30usize,
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let floor = Grid::from_fn(rows, columns, |_| random.u8(..4) > 0);
        let sources = [(); 2].map(|()| Cell::new(random.usize(..rows), random.usize(..columns)));
        let model = floor.bfs(sources);

        let counts = textbook::distances(&model).into_values().counts();
        let sizes = (0..counts.len()).map(|distance| counts[&distance]).collect_vec();
        prop_assert_eq!(bfs::search_blocks(&model).layer_sizes().finished(), Ok(sizes));
    }
}
