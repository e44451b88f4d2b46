//! The three BFS engines against distances found by relaxing edges.

use crate::common::seeded;
use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::stable_graph::StableUnGraph;
use proptest::prelude::*;
use search_core::Tables;
use search_core::bfs::{self, Bfs, Cell, Explored, Grid, Storage};

/// For each node, the distance to its nearest source and that source's position.
fn relax(nodes: usize, edges: &[(usize, usize)], sources: &[usize]) -> Vec<Option<(usize, usize)>> {
    let mut labels: Vec<_> = (0..nodes)
        .map(|node| {
            sources
                .iter()
                .position(|&source| source == node)
                .map(|at| (0, at))
        })
        .collect();
    loop {
        let before = labels.clone();
        for &(from, to) in edges {
            labels[to] = labels[from]
                .map(|(distance, source)| (distance + 1, source))
                .into_iter()
                .chain(labels[to])
                .min();
        }
        if labels == before {
            return labels;
        }
    }
}

/// The same for the model's own wave, with the rival's sources listed first.
fn race(
    nodes: usize,
    edges: &[(usize, usize)],
    rivals: &[usize],
    own: &[usize],
) -> Vec<Option<(usize, usize)>> {
    let labels = relax(nodes, edges, &[rivals, own].concat());
    labels
        .into_iter()
        .map(|label| Some((label?.0, label?.1.checked_sub(rivals.len())?)))
        .collect()
}

fn sizes(labels: &[Option<(usize, usize)>]) -> Vec<usize> {
    labels
        .iter()
        .flatten()
        .map(|label| label.0)
        .sorted()
        .dedup_with_count()
        .map(|(count, _)| count)
        .collect()
}

fn check<M: Bfs<Node = NodeIndex<usize>>, S: Storage<M>>(
    explored: Explored<M, S>,
    labels: &[Option<(usize, usize)>],
    edges: &[(usize, usize)],
    sources: &[usize],
) {
    assert_eq!(explored.layer_sizes(), sizes(labels));
    for (node, label) in labels.iter().enumerate() {
        let id = NodeIndex::new(node);
        assert_eq!(
            explored.distance(&id).zip(explored.nearest_source(&id)),
            *label
        );
        let route = explored
            .route(&id)
            .unwrap_or_default()
            .iter()
            .map(|node| node.index())
            .collect_vec();
        assert_eq!(
            route.first().map(|&first| (route.len() - 1, first)),
            label.map(|(distance, source)| (distance, sources[source]))
        );
        assert!(route.last().is_none_or(|&last| last == node));
        assert!(
            route
                .into_iter()
                .tuple_windows()
                .all(|step| edges.contains(&step))
        );
    }
}

fn some(range: std::ops::Range<usize>) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(range, 0..4)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hashed_and_dense_agree_on_directed_graphs(
        edges in prop::collection::vec((0..40usize, 0..40usize), 0..120), sources in some(0..40), rivals in some(0..40), goal in 0..40usize,
    ) {
        let graph = DiGraph::<(), (), usize>::from_edges(edges.iter().chain(&[(39, 39)]));
        let ids = |nodes: &[usize]| nodes.iter().map(|&node| NodeIndex::new(node)).collect_vec();
        let (model, labels) = (bfs::graph(&graph, ids(&sources)), race(40, &edges, &rivals, &sources));
        check(bfs::search(&model).against(ids(&rivals)).explore().finished().unwrap(), &labels, &edges, &sources);
        let dense = || bfs::search_dense(&model).against(ids(&rivals));
        check(dense().explore().finished().unwrap(), &labels, &edges, &sources);
        // The kept tables are dirty from another search, which had a limit.
        let mut tables = Tables::new();
        let other = bfs::graph(&graph, ids(&[goal]));
        _ = bfs::search_dense(&other).with_tables(&mut tables).node_limit(30).explore();
        let kept = dense().with_tables(&mut tables).node_limit(40).explore();
        check(kept.finished().unwrap(), &labels, &edges, &sources);
        let distance = labels[goal].map(|label| label.0);
        prop_assert_eq!(dense().distance_to(|node| node.index() == goal).finished(), Ok(distance));
        prop_assert_eq!(dense().route_to(|node| node.index() == goal).finished().unwrap().map(|route| route.len() - 1), distance);
        prop_assert_eq!(dense().layer_sizes().finished(), Ok(sizes(&labels)));
        let is_reached = relax(40, &edges, &[&rivals[..], &sources].concat())[goal].is_some();
        prop_assert_eq!(dense().explore().so_far().reached_by_rival(&NodeIndex::new(goal)), is_reached && distance.is_none());
    }

    #[test]
    fn blocks_agree_on_grids(rows in 1..20usize, columns in 1..20usize, seed: u64, sources in some(0..400), rivals in some(0..400), goal in 0..400usize) {
        let (cells, mut random) = (rows * columns, fastrand::Rng::with_seed(seed));
        let is_floor = (0..cells).map(|_| random.u8(..4) > 0).collect_vec();
        let cell = |at: usize| Cell::new(at % cells / columns, at % cells % columns);
        let is_step = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
        let edges = (0..cells).cartesian_product(0..cells).filter(|&(a, b)| is_floor[b] && is_step(cell(a), cell(b))).collect_vec();
        let on_grid = |nodes: &[usize]| nodes.iter().map(|at| at % cells).collect_vec();
        let labels = race(cells, &edges, &on_grid(&rivals), &on_grid(&sources));

        let floor = Grid::from_fn(rows, columns, |cell| is_floor[cell.row() * columns + cell.column()]);
        let grid_of = |nodes: &[usize]| Grid::from_fn(rows, columns, |here| nodes.iter().any(|&at| cell(at) == here));
        let (model, rival, goals) = (floor.bfs(sources.iter().map(|&at| cell(at))), grid_of(&rivals), grid_of(&[goal]));
        let blocks = || bfs::search_blocks(&model).against(rival.blocks());
        let distance = labels[goal % cells].map(|label| label.0);
        prop_assert_eq!(blocks().layer_sizes().finished(), Ok(sizes(&labels)));
        prop_assert_eq!(bfs::search_dense(&model).against(rival.cells()).layer_sizes().finished(), Ok(sizes(&labels)));
        prop_assert_eq!(blocks().distance_to(|block| goals.block(block)).finished(), Ok(distance));
        let route = blocks().route_to(|block| goals.block(block)).finished().unwrap().unwrap_or_default();
        prop_assert_eq!(route.last().map(|&last| (route.len() - 1, last)), distance.map(|steps| (steps, cell(goal))));
        prop_assert!(route.iter().tuple_windows().all(|(&a, &b)| is_step(a, b)));
        for (minute, here) in route.iter().enumerate() {
            prop_assert_eq!(labels[here.row() * columns + here.column()].map(|label| label.0), Some(minute));
        }
    }
}

#[test]
fn other_petgraph_graphs_work_as_they_are() {
    let map = UnGraphMap::<&str, ()>::from_edges([("a", "b"), ("b", "c")]);
    assert_eq!(
        bfs::search_dense(&bfs::graph(&map, ["c"]))
            .route_to(|&node| node == "a")
            .finished(),
        Ok(Some(vec!["c", "b", "a"]))
    );

    let mut with_hole =
        StableUnGraph::<(), ()>::from_edges([(0, 1), (1, 3), (0, 2), (2, 4), (4, 3)]);
    with_hole.remove_node(NodeIndex::new(1));
    assert_eq!(
        bfs::search_dense(&bfs::graph(&with_hole, [NodeIndex::new(0)]))
            .layer_sizes()
            .finished(),
        Ok(vec![1; 4])
    );
}

#[test]
fn a_cell_off_the_grid_is_never_reached() {
    let floor = Grid::from_fn(3, 3, |_| true);
    let model = floor.bfs([Cell::new(0, 0)]);
    let explored = bfs::search_dense(&model).explore().so_far();
    for cell in [Cell::new(0, 3), Cell::new(0, 24), Cell::new(usize::MAX, 0)] {
        assert_eq!(
            (floor.contains(cell), explored.distance(&cell)),
            (false, None)
        );
    }
}

#[test]
fn a_race_ends_when_the_models_own_wave_dies() {
    // A wall in column 1 shuts the runner in. The rival has a long corridor.
    let floor = Grid::from_fn(1, 1000, |cell| cell.column() != 1);
    let rival = Grid::from_fn(1, 1000, |cell| cell.column() == 2);
    let model = floor.bfs([Cell::new(0, 0)]);
    let outcomes = [
        bfs::search(&model)
            .against(rival.cells())
            .distance_to(|_| false),
        bfs::search_dense(&model)
            .against(rival.cells())
            .distance_to(|_| false),
        bfs::search_blocks(&model)
            .against(rival.blocks())
            .distance_to(|_| 0),
    ];
    for outcome in outcomes {
        // The two sources, and at most one step of the rival.
        assert!(outcome.stats().nodes() <= 3);
        assert_eq!(outcome.finished(), Ok(None));
    }
}

#[test]
fn a_node_that_is_not_in_the_graph_is_never_reached() {
    let map = DiGraphMap::<&str, ()>::from_edges([("a", "b"), ("b", "c")]);
    let model = bfs::graph(&map, ["z", "a"]);
    let explored = bfs::search_dense(&model).against(["y"]).explore().so_far();
    assert_eq!(explored.distance(&"z"), None);
    assert_eq!(explored.distance(&"c"), Some(2));
    assert_eq!(explored.nearest_source(&"c"), Some(1));

    let graph = DiGraph::<(), ()>::from_edges([(0, 1)]);
    let absent = NodeIndex::new(7);
    let model = bfs::graph(&graph, [absent]);
    let explored = bfs::search_dense(&model).explore().finished().unwrap();
    assert_eq!(explored.route(&absent), None);
}

#[test]
fn each_kind_of_graph_tells_which_nodes_it_has() {
    use petgraph::visit::{NodeFiltered, Reversed};
    use search_core::bfs::Dense;

    // Node 1 has no neighbours, and node 9 is missing.
    fn check(model: impl Dense<Node = u32>) {
        assert_eq!(
            [0, 1, 9].map(|node| model.has_index(&node)),
            [true, true, false]
        );
    }
    let map = DiGraphMap::<u32, ()>::from_edges([(0, 1)]);
    check(bfs::graph(&map, []));
    check(bfs::graph(Reversed(&map), []));
    check(bfs::graph(&NodeFiltered::from_fn(&map, |_| true), []));
    let rows = petgraph::csr::Csr::<(), ()>::from_sorted_edges(&[(0, 1)]).unwrap();
    check(bfs::graph(&rows, []));
}

#[test]
fn kept_tables_are_made_once() {
    let mut tables = Tables::new();
    let mut bytes_to_search = |side: usize| {
        let walls = Grid::new(side, side);
        let model = walls.bfs([Cell::new(0, 0)]);
        let search = bfs::search_dense(&model).with_tables(&mut tables);
        allocation_counter::measure(|| assert_eq!(search.explore().stats().nodes(), 1)).bytes_total
    };
    assert!(bytes_to_search(100) > 40_000);
    assert!(bytes_to_search(500) > 1_000_000);
    assert!(bytes_to_search(500) < 2000);
    assert!(bytes_to_search(100) < 2000);
}
