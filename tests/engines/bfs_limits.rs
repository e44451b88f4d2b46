//! What BFS says when it is stopped, when its nodes own memory, and when its model changes.

use petgraph::graph::NodeIndex;
use petgraph::stable_graph::StableUnGraph;
use search_core::bfs::{self, Cell, Grid, Predecessors};
use search_core::{Outcome, Stop, shortest};
use std::cell::RefCell;
use std::collections::HashSet;

#[test]
fn the_lower_bound_rises_to_the_distance() {
    let floor = Grid::from_fn(9, 9, |_| true);
    let goal = Cell::new(6, 5);
    let goals = Grid::from_fn(9, 9, |cell| cell == goal);
    let model = floor.bfs([Cell::new(1, 1)]);
    let questions: [&dyn Fn(u64) -> Outcome<Option<usize>>; 5] = [
        &|most| {
            bfs::search(&model)
                .node_limit(most)
                .distance_to(|&at| at == goal)
        },
        &|most| {
            bfs::search_dense(&model)
                .node_limit(most)
                .distance_to(|&at| at == goal)
        },
        &|most| {
            bfs::search_blocks(&model)
                .node_limit(most)
                .distance_to(|at| goals.block(at))
        },
        &|most| {
            bfs::search(&model)
                .node_limit(most)
                .distance_between([goal])
        },
        &|most| {
            bfs::search_dense(&model)
                .node_limit(most)
                .distance_between([goal])
        },
    ];
    for ask in questions {
        let stopped = (0..)
            .map(ask)
            .take_while(|outcome| outcome.stop().is_some());
        let mut bounds: Vec<_> = stopped
            .map(|outcome| outcome.lower_bound().unwrap())
            .collect();
        bounds.push(ask(81).lower_bound().unwrap());
        bounds.dedup();
        assert_eq!(bounds, Vec::from_iter(0..=9));
    }
}

#[test]
fn a_layer_that_was_cut_short_may_still_hold_the_goal() {
    let star = bfs::from_fn([0], |&at| (1..=9).filter(move |_| at == 0));
    let outcome = bfs::search(&star).node_limit(5).distance_to(|&at| at == 9);
    assert_eq!(outcome.lower_bound(), Some(1));
}

#[test]
fn the_lower_bound_is_none_only_without_a_route() {
    let ring = bfs::from_fn([0], |&at| [(at + 1) % 8]);
    let bound = |goal, most| {
        let search = bfs::search(&ring).node_limit(most);
        search.distance_to(|&at| at == goal).lower_bound()
    };
    assert_eq!(bound(6, 99), Some(6));
    assert_eq!(bound(6, 3), Some(3));
    assert_eq!(bound(8, 99), None);
}

/// A node that owns `BLOCK` bytes.
type Heavy = (usize, Vec<u8>);
const BLOCK: usize = 10_000;

fn heavy(at: usize) -> Heavy {
    (at, vec![0; BLOCK])
}

/// The nodes `0..size`, in which a step goes up to `stride` either way.
fn heavy_line(size: usize, stride: usize) -> impl bfs::Dense<Node = Heavy> + Predecessors {
    let near =
        move |&(at, _): &Heavy| (at.saturating_sub(stride)..size.min(at + stride + 1)).map(heavy);
    bfs::from_fn([heavy(0)], near)
        .with_heap_bytes(|node| node.1.capacity())
        .with_index(size, |node| node.0)
        .reversible()
}

/// How many whole blocks the run held at once.
fn blocks<T>(outcome: Outcome<T>) -> usize {
    assert_eq!(outcome.stop(), None);
    outcome.stats().peak_bytes() / BLOCK
}

#[test]
fn what_nodes_own_is_counted_once_for_each_copy_that_is_kept() {
    let line = heavy_line(30, 1);
    let search = || bfs::search_dense(&line);
    let is_last = |node: &Heavy| node.0 == 29;
    assert_eq!(blocks(search().explore()), 30);
    assert_eq!(blocks(bfs::search(&line).explore()), 30);
    assert_eq!(blocks(search().route_to(is_last)), 60);
    assert_eq!(blocks(search().all_routes_to(is_last)), 60);
    // The list of both ends starts with room for 448 nodes, which is a block more.
    assert_eq!(blocks(search().distance_between([heavy(29)])), 31);
    assert_eq!(blocks(search().route_between([heavy(29)])), 61);
    // These keep two layers.
    assert_eq!(blocks(search().layer_sizes()), 2);
    assert_eq!(blocks(search().components()), 2);
}

#[test]
fn what_nodes_own_meets_the_memory_limit() {
    let wide = heavy_line(200, 60);
    let search = || bfs::search_dense(&wide).memory_limit(40 * BLOCK);
    let stops = [
        search().layer_sizes().stop(),
        search().components().stop(),
        search().distance_between([heavy(199)]).stop(),
    ];
    assert_eq!(stops, [Some(Stop::MemoryLimit); 3]);

    let (explored, stop, _) = search().explore().into_parts();
    assert_eq!(stop, Some(Stop::MemoryLimit));
    let reached = (0..200).filter_map(|at| explored.distance(&heavy(at)));
    assert!((35..=40).contains(&reached.count()));
}

#[test]
fn routes_are_not_counted_over_layers_that_no_longer_hold() {
    // Two routes, 0 1 3 4 and 0 2 3 4. From the second call on, `node` has other neighbours.
    let count = |node: usize, later: &[usize]| {
        let steps: [&[usize]; 6] = [&[1, 2], &[3], &[3], &[4], &[], &[]];
        let asked = RefCell::new(HashSet::new());
        let model = bfs::from_fn([0], |&at| {
            let is_first_call = asked.borrow_mut().insert(at);
            if at == node && !is_first_call {
                later
            } else {
                steps[at]
            }
            .to_vec()
        });
        let routes = bfs::search(&model).all_routes_to(|&at| at == 4).finished();
        routes.map(|routes| routes.unwrap().count())
    };
    assert_eq!(count(0, &[2, 1]), Ok(Some(2)));
    assert_eq!(count(3, &[]), Err(Stop::ModelChanged));
    assert_eq!(count(0, &[1, 1]), Err(Stop::ModelChanged));
    assert_eq!(count(1, &[3, 4]), Err(Stop::ModelChanged));
    assert_eq!(count(1, &[3, 5]), Err(Stop::ModelChanged));
}

#[test]
fn waves_that_meet_behind_a_front_stop_the_run() {
    // Only the way back knows of the step from 0 to 5.
    let model = bfs::from_fn([0], |&at| if at == 0 { vec![1, 2] } else { vec![] })
        .with_predecessors(|&at| (at == 5).then_some(0))
        .with_index(6, |&at| at);
    let search = || bfs::search_dense(&model);
    assert_eq!(
        search().distance_between([5]).finished(),
        Err(Stop::ModelChanged)
    );
    assert_eq!(
        search().route_between([5]).finished(),
        Err(Stop::ModelChanged)
    );
}

#[test]
fn a_removed_source_that_is_filtered_out_is_never_reached() {
    let mut path = StableUnGraph::<(), u8>::from_edges([(0, 1, 4), (1, 2, 5)]);
    let nodes = [0, 1, 2].map(NodeIndex::new);
    path.remove_node(nodes[0]);
    let sources = || {
        nodes[..2]
            .iter()
            .copied()
            .filter(|&node| path.contains_node(node))
    };

    let model = bfs::graph(&path, sources());
    let explored = bfs::search_dense(&model).explore().finished().unwrap();
    assert_eq!(
        nodes.map(|node| explored.distance(&node)),
        [None, Some(0), Some(1)]
    );
    let model = shortest::graph(&path, sources(), |edge| *edge.weight());
    let explored = shortest::search_dense(&model).explore().finished().unwrap();
    assert_eq!(
        nodes.map(|node| explored.cost(&node)),
        [None, Some(0), Some(5)]
    );
}
