//! The tables and the queue of cheapest routes: large, kept, full of nodes that own memory, or fed
//! by a model that changes.

use search_core::check::Checker;
use search_core::shortest;
use search_core::{Stop, Tables};
use std::cell::Cell;
use std::rc::Rc;

#[test]
fn a_table_beyond_the_cache_loses_no_step() {
    // A tree, so each step is the only way to its node.
    const NODES: u32 = 90_000;
    let tree = shortest::from_fn([0], |&at| {
        (at * 300 + 1..NODES).take(300).map(|next| (next, 1))
    });
    let explored = shortest::search(&tree).explore().finished().unwrap();
    assert_eq!(explored.costs().count(), NODES as usize);
}

#[test]
fn kept_tables_forget_the_last_batch_of_a_search() {
    // Both sources are in one batch. One is the goal, and the other reaches a distant number.
    let model = |sources: [usize; 2], cost: u32| {
        shortest::from_fn(sources, move |_| [(90_000, cost)]).with_index(100_000, |&at| at)
    };
    let mut tables = Tables::new();
    for sources in [[0, 1], [1, 0]] {
        let mut cost_to = |cost, goal| {
            let model = model(sources, cost);
            let search = shortest::search_dense(&model).with_tables(&mut tables);
            search.cost_to(|&at| at == goal).finished()
        };
        assert_eq!(cost_to(1, 0), Ok(Some(0)));
        assert_eq!(cost_to(5, 90_000), Ok(Some(5)));
    }

    // The large table was cleaned and not thrown away, so it counts in the next search.
    let small = shortest::from_fn([0], |_| [(0, 1u32)]).with_index(1, |&at| at);
    let search = shortest::search_dense(&small).with_tables(&mut tables);
    assert_eq!(
        search.memory_limit(100_000).cost_to(|_| true).stop(),
        Some(Stop::MemoryLimit)
    );
}

#[test]
fn keys_below_the_current_bucket_leave_in_order() {
    // Only the source has an estimate, so the rest of the search is Dijkstra's.
    const SIDE: usize = 25;
    let toll = |at: usize| 10 + (at * at % 7) as u32;
    let grid = shortest::from_fn([0], |&at| {
        let east = (at % SIDE + 1 < SIDE).then_some(at + 1);
        let south = (at / SIDE + 1 < SIDE).then_some(at + SIDE);
        east.into_iter().chain(south).map(|next| (next, toll(next)))
    });
    let is_goal = |&at: &usize| at == SIDE * SIDE - 1;
    let least = shortest::search(&grid).cost_to(is_goal).so_far().unwrap();
    let guided = shortest::search(&grid).heuristic(|&at| if at == 0 { least } else { 0 });
    let outcome = guided.cost_to(is_goal);
    assert!(outcome.stats().nodes() <= (SIDE * SIDE) as u64);
    assert_eq!(outcome.finished(), Ok(Some(least)));
}

#[test]
fn keys_may_fall_from_the_highest_bucket_to_the_lowest() {
    // There is no goal, so no estimate is too high.
    let line = shortest::from_fn([0], |&at| (at < 5).then_some((at + 1, 1u64)));
    let guided = shortest::search(&line).heuristic(|&at| if at == 0 { u64::MAX } else { 0 });
    let outcome = guided.cost_to(|_| false);
    assert_eq!(outcome.stats().nodes(), 6);
    assert_eq!(outcome.finished(), Ok(None));
}

#[test]
fn the_memory_limit_counts_what_nodes_own() {
    const LIMIT: usize = 1 << 20;
    type Node = (usize, Vec<u8>);
    let node = |at: usize| (at, vec![0u8; 10_000]);
    let fan = |width: usize| {
        let steps = move |from: &Node| (from.0 + 1..500).take(width).map(move |at| (node(at), 1));
        let model = shortest::from_fn([node(0)], steps).with_heap_bytes(|node| node.1.capacity());
        model.with_index(500, |node| node.0)
    };
    let (line, star) = (fan(1), fan(500));
    let is_goal = |node: &Node| node.0 == 499;
    let hashed = |model, limit| shortest::search(model).memory_limit(limit);
    let dense = |model| shortest::search_dense(model).memory_limit(LIMIT);
    let full = Some(Stop::MemoryLimit);

    assert_eq!(hashed(&line, LIMIT).cost_to(is_goal).stop(), full);
    assert_eq!(dense(&star).cost_to(is_goal).stop(), full);
    assert_eq!(dense(&line).explore().stop(), full);
    // A dense search for a cost keeps only its queue.
    assert_eq!(dense(&line).cost_to(is_goal).finished(), Ok(Some(499)));
    // A route is a second copy of its nodes.
    assert_eq!(hashed(&line, 7 * LIMIT).cost_to(is_goal).stop(), None);
    assert_eq!(hashed(&line, 7 * LIMIT).route_to(is_goal).stop(), full);
    assert_eq!(hashed(&line, 7 * LIMIT).all_routes_to(is_goal).stop(), full);
}

#[test]
fn steps_that_change_end_the_count() {
    let count = |later: &[(usize, i32)]| {
        let calls = Cell::new(0);
        let model = shortest::from_fn([0], |&at| match at {
            0 if calls.replace(calls.get() + 1) % 2 == 0 => vec![(1, 1), (2, 2)],
            0 => later.to_vec(),
            _ => vec![(2, 1)],
        });
        let model = model.with_index(3, |&at| at);
        let hashed = shortest::search(&model)
            .all_routes_to(|&at| at == 2)
            .finished();
        let dense = shortest::search_dense(&model)
            .all_routes_to(|&at| at == 2)
            .finished();
        assert_eq!(hashed, dense);
        hashed.map(|routes| routes.unwrap().count())
    };
    assert_eq!(count(&[(2, 2), (1, 1)]), Ok(Some(2)));
    let changes: [&[_]; 6] = [
        &[],
        &[(1, 1)],
        &[(1, 1), (2, 3)],
        &[(1, 1), (2, -2)],
        &[(1, 2), (2, 1)],
        &[(1, 1), (2, 2), (77, 1)],
    ];
    for later in changes {
        assert_eq!(count(later), Err(Stop::ModelChanged), "{later:?}");
    }
}

#[test]
fn the_checker_keeps_no_step_that_leaves_its_sample() {
    // Each node holds a token, so the token's count is the number of nodes alive.
    let token = Rc::new(());
    let wide = shortest::from_fn([(1u64, token.clone())], |(at, token)| {
        let width = if *at < 1 << 50 { 30 } else { 0 };
        Vec::from_iter((0..width).map(|to| ((at * 32 + to, token.clone()), 1)))
    });
    let mut most_alive = 0;
    let estimate = |_: &_| {
        most_alive = most_alive.max(Rc::strong_count(&token) as u64);
        0
    };
    let coverage = Checker::new()
        .budget(500)
        .heuristic(&wide, estimate, |node| node.0 == 32)
        .unwrap();
    assert!(most_alive < 5 * coverage.nodes(), "{most_alive}");
}
