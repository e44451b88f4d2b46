//! The checker on weighted models.

use search_core::check::{Checker, FaultKind};
use search_core::shortest;
use std::cell::Cell;

#[test]
fn an_estimate_is_a_fault_exactly_if_it_is_above_the_least_cost() {
    const NODES: usize = 6;
    const FAR: u32 = 1000;
    let mut random = fastrand::Rng::with_seed(1);
    let mut faults = 0;
    for _ in 0..300 {
        let edges: Vec<_> = (0..10)
            .map(|_| {
                (
                    random.usize(..NODES),
                    random.usize(..NODES),
                    random.u32(..5),
                )
            })
            .collect();
        // Bellman-Ford: the fewest steps from the first node, and the least cost to the last.
        let mut depth = [FAR; NODES];
        let mut left = [FAR; NODES];
        depth[0] = 0;
        left[NODES - 1] = 0;
        for &(from, to, cost) in edges.iter().cycle().take(NODES * edges.len()) {
            depth[to] = depth[to].min(depth[from] + 1);
            left[from] = left[from].min(left[to] + cost);
        }
        // Random estimates are seldom consistent.
        let estimates = left.map(|left| random.u32(..=left.min(20) + 1));
        let nearest_fault = (0..NODES)
            .filter(|&node| depth[node] < FAR && estimates[node] > left[node])
            .map(|node| depth[node] as usize)
            .min();

        let model = shortest::from_fn([0], |&node| {
            let leaving = edges.iter().filter(move |edge| edge.0 == node);
            leaving.map(|&(_, to, cost)| (to, cost))
        });
        let report =
            Checker::new().heuristic(&model, |&node| estimates[node], |&node| node == NODES - 1);
        let fault = report.err();
        assert_eq!(
            fault.as_ref().map(|fault| fault.steps().len() - 1),
            nearest_fault
        );
        if let Some(fault) = fault {
            assert_eq!(fault.kind(), FaultKind::Estimate);
            assert!(fault.is_shortest());
            faults += 1;
        }
    }
    assert!((50..250).contains(&faults));
}

#[test]
fn a_float_estimate_may_be_high_by_rounding_only() {
    let model = shortest::from_fn([0], |&at| (at < 10).then_some((at + 1, 0.1)));
    let check = |step: f64| {
        Checker::new().heuristic(&model, |&at| step * f64::from(10 - at), |&at| at == 10)
    };
    // Ten steps of 0.1 add up to less than 1.
    assert!(check(0.1).unwrap().is_complete());
    for step in [0.1001, f64::INFINITY, f64::NAN] {
        assert_eq!(check(step).unwrap_err().kind(), FaultKind::Estimate);
    }
}

#[test]
fn an_estimate_on_an_endless_model_is_sampled() {
    let line = shortest::from_fn([0i32], |&at| [(at - 1, 2), (at + 1, 2)]);
    let checker = Checker::new().budget(50);
    let check = |step: i32| checker.heuristic(&line, |&at| step * (5 - at).abs(), |&at| at == 5);
    assert!(!check(2).unwrap().is_complete());
    assert!(!check(3).unwrap_err().is_shortest());
}

#[test]
fn a_bad_cost_comes_with_the_fewest_steps() {
    for bad in [-1.0, f64::NAN] {
        let cost = |n| if n == 6 { bad } else { 0.0 };
        let model = shortest::from_fn([1], |&n| [(n + 1, cost(n)), (n * 3, 1.0)]);
        let fault = Checker::new().shortest(&model).unwrap_err();
        assert_eq!(fault.kind(), FaultKind::Cost);
        assert_eq!(fault.steps(), ["1", "2", "6"]);
    }

    let calls = Cell::new(0);
    let rising = shortest::from_fn([0], |_| [(0, calls.replace(calls.get() + 1))]);
    let fault = Checker::new().shortest(&rising).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Unstable);
}

#[test]
fn the_nearer_of_a_bad_index_and_a_bad_cost_is_reported() {
    let check = |bound: usize, bad_node: usize| {
        let cost = |at| if at == bad_node { -1 } else { 1 };
        let ring = shortest::from_fn([0], |&at| [((at + 1) % 9, cost(at))]);
        Checker::new().shortest_dense(&ring.with_index(bound, |&at| at))
    };
    assert!(check(9, 99).unwrap().is_complete());
    assert_eq!(check(8, 99).unwrap_err().kind(), FaultKind::Index);
    assert_eq!(check(3, 5).unwrap_err().kind(), FaultKind::Index);
    assert_eq!(check(5, 3).unwrap_err().kind(), FaultKind::Cost);
}
