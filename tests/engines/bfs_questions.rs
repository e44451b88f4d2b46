//! Search from both ends, dense layers, all routes and components, against listing every walk.

use crate::common::seeded;
use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::collection::vec;
use proptest::prelude::*;
use search_core::bfs::{self, Cell, Grid, textbook};
use search_core::check::{Checker, FaultKind};
use search_core::{Event, Stop, Tables};

const NODES: usize = 9;

type Edges = Vec<(usize, usize)>;

fn edges() -> impl Strategy<Value = Edges> {
    vec((0..NODES, 0..NODES), 0..20)
}

fn some_nodes() -> impl Strategy<Value = Vec<usize>> {
    vec(0..NODES, 0..3)
}

fn digraph(edges: &Edges) -> DiGraph<(), (), usize> {
    let mut graph = DiGraph::from_edges(edges);
    while graph.node_count() < NODES {
        graph.add_node(());
    }
    graph
}

fn ids(nodes: &[usize]) -> Vec<NodeIndex<usize>> {
    nodes.iter().copied().map(NodeIndex::new).collect()
}

fn numbers(nodes: &[NodeIndex<usize>]) -> Vec<usize> {
    nodes.iter().map(|node| node.index()).collect()
}

/// Lengthens every walk that repeats no node, until some end at a goal.
fn shortest_walks(edges: &Edges, sources: &[usize], goals: &[usize]) -> Vec<Vec<usize>> {
    let mut walks = sources.iter().unique().map(|&at| vec![at]).collect_vec();
    let has_arrived = |walk: &Vec<usize>| goals.contains(walk.last().unwrap());
    while !walks.is_empty() && !walks.iter().any(has_arrived) {
        walks = itertools::iproduct!(&walks, edges)
            .filter(|(walk, (from, to))| walk.last() == Some(from) && !walk.contains(to))
            .map(|(walk, &(_, to))| [walk.as_slice(), &[to]].concat())
            .collect();
    }
    walks.retain(has_arrived);
    walks
}

/// For each node that the sources reach, the first source that any chain of edges ties it to.
fn first_tied_source(edges: &Edges, sources: &[usize]) -> Vec<Option<usize>> {
    let is_reached = |node| !shortest_walks(edges, sources, &[node]).is_empty();
    let both_ways = edges
        .iter()
        .filter(|&&(from, _)| is_reached(from))
        .flat_map(|&(from, to)| [(from, to), (to, from)])
        .unique()
        .collect();
    let is_tied = |source, node| !shortest_walks(&both_ways, &[source], &[node]).is_empty();
    (0..NODES)
        .map(|node| sources.iter().position(|&source| is_tied(source, node)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_ends_find_a_shortest_route_on_every_storage(
        edges in edges(),
        queries in vec((some_nodes(), some_nodes(), 0..2 * NODES), 3),
    ) {
        let graph = digraph(&edges);
        let mut tables = Tables::new();
        for (sources, goals, shut) in queries {
            let open = edges.iter().copied().filter(|&(_, to)| to != shut).collect();
            let walks = shortest_walks(&open, &sources, &goals);
            let distance = walks.first().map(|walk| walk.len() - 1);
            let model = bfs::graph(&graph, ids(&sources)).within(|node| node.index() != shut);
            let goals = || ids(&goals);
            let dense = || bfs::search_dense(&model);

            let (route, stop, stats) = bfs::search(&model).route_between(goals()).into_parts();
            prop_assert_eq!(stop, None);
            prop_assert_eq!(route.is_some(), distance.is_some());
            prop_assert!(route.iter().all(|route| walks.contains(&numbers(route))));

            // One node less stops the search, and leaves the tables fit for the next.
            if let Some(limit) = stats.nodes().checked_sub(1) {
                let search = dense().with_tables(&mut tables).node_limit(limit);
                prop_assert_eq!(search.route_between(goals()).stop(), Some(Stop::NodeLimit));
            }
            let kept = dense().with_tables(&mut tables).node_limit(stats.nodes());
            prop_assert_eq!(kept.route_between(goals()).finished(), Ok(route));
            prop_assert_eq!(dense().distance_between(goals()).finished(), Ok(distance));
            prop_assert_eq!(textbook::distance_between(&model, goals()), distance);
            prop_assert!(Checker::new().predecessors(&model, goals()).is_ok());
        }
    }

    #[test]
    fn all_routes_are_the_shortest_walks(
        edges in edges(), sources in some_nodes(), goals in some_nodes(), rivals in some_nodes(),
    ) {
        let graph = digraph(&edges);
        let model = bfs::graph(&graph, ids(&sources));
        let is_goal = |node: &NodeIndex<usize>| goals.contains(&node.index());
        let count = shortest_walks(&edges, &sources, &goals).len() as u128;
        prop_assert_eq!(textbook::count_routes_to(&model, is_goal), Some(count));

        // In a race, only the goals that the sources are strictly nearer to count.
        let length = |from: &[usize], to| shortest_walks(&edges, from, &[to]).first().map(Vec::len);
        let is_won = |&goal: &usize| length(&rivals, goal).is_none_or(|theirs| length(&sources, goal) < Some(theirs));
        let won = goals.iter().copied().filter(is_won).collect_vec();
        let walks = shortest_walks(&edges, &sources, &won);
        let on_any = walks.concat().into_iter().sorted().dedup().collect_vec();
        let expected = walks.first().map(|walk| (walk.len() - 1, walks.len() as u128, on_any));

        let hashed = bfs::search(&model).against(ids(&rivals)).all_routes_to(is_goal).finished();
        let dense = bfs::search_dense(&model).against(ids(&rivals)).all_routes_to(is_goal);
        prop_assert_eq!(&hashed, &dense.finished());
        let found = hashed.unwrap().map(|routes| {
            let nodes = numbers(routes.nodes()).into_iter().sorted().collect_vec();
            (routes.distance(), routes.count().unwrap(), nodes)
        });
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn dense_layers_count_the_nodes_at_each_distance(edges in edges(), sources in some_nodes()) {
        let lengths = (0..NODES).filter_map(|to| Some(shortest_walks(&edges, &sources, &[to]).pop()?.len()));
        let sizes = lengths.sorted().dedup_with_count().map(|(size, _)| size).collect_vec();
        let graph = digraph(&edges);
        let model = bfs::graph(&graph, ids(&sources));
        let just_enough = sizes.iter().sum::<usize>() as u64;
        let search = bfs::search_dense(&model).node_limit(just_enough);
        prop_assert_eq!(&search.layer_sizes().finished().unwrap(), &sizes);
        prop_assert_eq!(textbook::layer_sizes(&model), sizes);
    }

    #[test]
    fn components_are_the_nodes_that_edges_tie_together(
        edges in vec((0..NODES, 0..NODES), 0..9), sources in vec(0..NODES, 0..12),
    ) {
        let firsts = first_tied_source(&edges, &sources);
        let (sizes, order): (Vec<_>, Vec<_>) = firsts.iter().flatten().sorted().dedup_with_count().unzip();
        let graph = digraph(&edges);
        let model = bfs::graph(&graph, ids(&sources));
        let components = bfs::search_dense(&model).components().finished().unwrap();
        prop_assert_eq!((components.count(), components.sizes()), (sizes.len(), &sizes[..]));
        for (node, first) in firsts.iter().enumerate() {
            let number = order.iter().position(|&&source| Some(source) == *first);
            prop_assert_eq!(components.of(&NodeIndex::new(node)), number);
        }
    }

    #[test]
    fn the_checker_passes_only_predecessors_that_give_right_answers(
        edges in edges(), extra in vec((0..NODES, 0..NODES), 0..2), dropped in 0..2usize,
        source in 0..NODES, goal in 0..NODES,
    ) {
        let claimed = &edges.iter().skip(dropped).chain(&extra).collect_vec();
        let edges = &edges;
        let model = bfs::from_fn([source], |&at| edges.iter().filter(move |edge| edge.0 == at).map(|edge| edge.1))
            .with_predecessors(|&at| claimed.iter().filter(move |edge| edge.1 == at).map(|edge| edge.0));
        let walks = shortest_walks(edges, &[source], &[goal]);
        match Checker::new().predecessors(&model, [goal]) {
            Ok(_) => {
                let route = bfs::search(&model).route_between([goal]).finished().unwrap();
                prop_assert!(route.map_or(walks.is_empty(), |route| walks.contains(&route)));
            }
            Err(_) => prop_assert!(dropped + extra.len() > 0),
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_grid_with_diagonals_moves_as_a_king(rows in 1..19usize, columns in 1..19usize, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let floor = Grid::from_fn(rows, columns, |_| random.bool());
        let [start, goal] = [(); 2].map(|()| Cell::new(random.usize(..rows), random.usize(..columns)));
        let cells = &floor.cells().collect_vec();
        let king = |&from: &Cell| {
            let gap = move |to: &Cell| to.row().abs_diff(from.row()).max(to.column().abs_diff(from.column()));
            cells.iter().copied().filter(move |to| gap(to) == 1)
        };

        let plain = bfs::from_fn([start], king);
        let straight = floor.bfs([start]);
        let model = straight.clone().with_diagonals();
        let sizes = textbook::layer_sizes(&plain);
        prop_assert_eq!(&bfs::search_dense(&model).layer_sizes().finished().unwrap(), &sizes);
        prop_assert_eq!(bfs::search_blocks(&model).layer_sizes().finished(), Ok(sizes));
        let distance = textbook::distances(&plain).get(&goal).copied();
        prop_assert_eq!(bfs::search_dense(&model).distance_between([goal]).finished(), Ok(distance));
        Checker::new().blocks(&model).unwrap();
        Checker::new().predecessors(&model, [goal]).unwrap();
        Checker::new().predecessors(&straight, [goal]).unwrap();

        let everywhere = floor.bfs(floor.cells()).with_diagonals();
        let islands = bfs::search_dense(&everywhere).components().finished().unwrap();
        for (cell, island) in textbook::components(&bfs::from_fn(floor.cells(), king)) {
            prop_assert_eq!(islands.of(&cell), Some(island));
        }
    }
}

#[test]
fn a_count_of_routes_never_wraps() {
    // Each step can be taken in two ways.
    let doubling = bfs::from_fn([0], |&at| [at + 1, at + 1]);
    let routes = |goal| bfs::search(&doubling).all_routes_to(|&at| at == goal);
    assert_eq!(
        routes(127).finished().unwrap().unwrap().count(),
        Some(1 << 127)
    );
    let too_many = routes(128).finished().unwrap().unwrap();
    assert_eq!((too_many.count(), too_many.nodes().len()), (None, 129));
    assert_eq!(textbook::count_routes_to(&doubling, |&at| at == 128), None);

    // Routes that lead to no goal do not count, however many they are.
    let aside = bfs::from_fn([0], |&at: &i32| match at.signum() {
        0 => vec![1, -1],
        1 => vec![at + 1],
        _ => vec![at - 1, at - 1],
    });
    let routes = bfs::search(&aside).all_routes_to(|&at| at == 200);
    assert_eq!(routes.finished().unwrap().unwrap().count(), Some(1));
}

#[test]
fn dense_layers_need_far_less_than_a_byte_for_each_node() {
    let floor = Grid::from_fn(300, 300, |_| true);
    let model = floor.bfs([Cell::new(0, 0)]);
    let sizes = bfs::search_dense(&model).memory_limit(60_000).layer_sizes();
    assert_eq!(sizes.finished().unwrap().iter().sum::<usize>(), 90_000);
}

#[test]
fn the_observer_sees_each_wave_from_its_own_end() {
    let line = bfs::from_fn([0], |&at| [at - 1, at + 1]).reversible();
    let mut seen = Vec::new();
    let mut note = |event: Event| {
        if let Event::Reached {
            label,
            backward,
            distance,
            ..
        } = event
        {
            seen.push(format!("{label}:{}:{distance}", u8::from(backward)));
        }
    };
    let search = bfs::search(&line).observer(&mut note);
    assert_eq!(search.distance_between([3]).finished(), Ok(Some(3)));
    assert_eq!(
        seen.join(" "),
        "0:0:0 3:1:0 -1:0:1 1:0:1 2:1:1 4:1:1 -2:0:2"
    );
}

#[test]
fn the_checker_shows_the_shortest_way_to_a_wrong_predecessor() {
    let forgets_seven = bfs::from_fn([0], |&n| [(n + 1) % 20, (n + 3) % 20])
        .with_predecessors(|&n| [(n + 19) % 20, if n == 7 { 6 } else { (n + 17) % 20 }]);
    let check = |goals: &[i32]| {
        let report = Checker::new().predecessors(&forgets_seven, goals.to_vec());
        report.unwrap_err()
    };
    let fault = check(&[]);
    assert_eq!(fault.kind(), FaultKind::Predecessors);
    assert_eq!(fault.steps(), ["0", "1", "4"]);
    assert!(fault.is_shortest());
    assert!(fault.to_string().contains("4 steps to 7, but is not among"));
    assert_eq!(check(&[5]).steps(), ["5", "4"]);
}
