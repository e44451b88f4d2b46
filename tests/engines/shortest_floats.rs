//! Cheapest routes where floats round.

use search_core::check::{Checker, FaultKind};
use search_core::shortest::{self, Cost, Shortest, textbook};
use search_core::{Stop, backtrack};

fn roads<C: Cost>(roads: &[(u32, u32, C)]) -> impl Shortest<Node = u32, Cost = C> {
    shortest::from_fn([0], move |&at| {
        let leaving = roads.iter().filter(move |road| road.0 == at);
        leaving.map(|&(_, to, cost)| (to, cost))
    })
}

fn count<C: Cost>(list: &[(u32, u32, C)], goals: &[u32]) -> Result<u128, Stop> {
    let routes = shortest::search(&roads(list)).all_routes_to(|at| goals.contains(at));
    Ok(routes.finished()?.unwrap().count().unwrap())
}

#[test]
fn an_estimate_that_passes_the_check_changes_no_answer() {
    let mut counted = 0;
    for (width, height) in [(9, 9), (40, 30), (200, 3), (500, 2)] {
        for unit in [1e-9f32, 1.0, 1e9] {
            let (east, north) = (0.7 * unit, 0.11 * unit);
            let model = shortest::from_fn([(0u32, 0u32)], |&(x, y)| {
                let steps = [((x + 1, y), east), ((x, y + 1), north)];
                steps
                    .into_iter()
                    .filter(|&((x, y), _)| x <= width && y <= height)
            });
            let is_goal = |&at: &(u32, u32)| at == (width, height);
            let estimate =
                |&(x, y): &(u32, u32)| (width - x) as f32 * east + (height - y) as f32 * north;
            Checker::new().heuristic(&model, estimate, is_goal).unwrap();

            let guided = || shortest::search(&model).heuristic(estimate);
            let least = shortest::search(&model).cost_to(is_goal).so_far().unwrap();
            assert_eq!(guided().cost_to(is_goal).so_far(), Some(least));
            assert_eq!(guided().route_to(is_goal).so_far().unwrap().cost(), least);
            assert_eq!(
                guided().max_cost(least).cost_to(is_goal).so_far(),
                Some(least)
            );
            assert_eq!(
                guided()
                    .max_cost(least.next_down())
                    .cost_to(is_goal)
                    .finished(),
                Ok(None)
            );

            let routes =
                (1..=u128::from(height)).fold(1, |ways, i| ways * (u128::from(width) + i) / i);
            match guided().all_routes_to(is_goal).finished() {
                Ok(all) => {
                    assert_eq!(all.unwrap().count(), Some(routes));
                    counted += 1;
                }
                Err(stop) => assert_eq!(stop, Stop::Imprecise),
            }
        }
    }
    assert!(counted >= 6);
}

#[test]
fn a_gap_that_rounding_may_explain_ends_the_count() {
    // 256 small steps, or one large one to the same node or to another goal.
    for end in [256, 999] {
        let with_direct = |cost: f32| {
            let mut list: Vec<_> = (0..256).map(|at| (at, at + 1, 0.25)).collect();
            list.push((0, end, cost));
            count(&list, &[256, 999])
        };
        assert_eq!(with_direct(64.0), Ok(2));
        assert_eq!(with_direct(64.001), Err(Stop::Imprecise));
        assert_eq!(with_direct(64.1), Ok(1));
    }
}

#[test]
fn a_cycle_that_is_lost_in_rounding_is_not_called_free() {
    let with_cycle = |cost: f32| {
        count(
            &[(0, 1, 1e9), (1, 2, cost), (2, 1, cost), (2, 3, 0.0)],
            &[3],
        )
    };
    assert_eq!(with_cycle(1.0), Err(Stop::Imprecise));
    assert_eq!(with_cycle(0.0), Err(Stop::ZeroCostCycle));
}

#[test]
fn the_checker_refuses_an_estimate_if_sums_drift_beyond_the_slack() {
    // After the first step, each 1.0 is rounded away. The estimates are exact.
    let cost = |at| if at == 0 { 16_777_216f32 } else { 1.0 };
    let line: Vec<_> = (0..2000).map(|at| (at, at + 1, cost(at))).collect();
    // A direct road to another goal ties with the line.
    let fork = [&line[..], &[(0, 2001, cost(0))]].concat();
    let estimate = |&at: &u32| if at == 0 { 0.0 } else { 2000.0 - at as f32 };
    for list in [line, fork] {
        let fault = Checker::new()
            .heuristic(&roads(&list), estimate, |&at| at >= 2000)
            .unwrap_err();
        assert!(fault.to_string().contains("wider type"), "{fault}");
    }
}

#[test]
fn the_checker_finds_faults_at_any_scale() {
    for unit in [1e-20, 1e-7, 1.0, 1e20] {
        let list = [(0, 1, unit), (1, 2, unit)];
        let check = |guess: f64| {
            let estimate = |&at: &u32| if at == 0 { guess * unit } else { 0.0 };
            Checker::new().heuristic(&roads(&list), estimate, |&at| at == 2)
        };
        assert!(check(2.0).is_ok());
        assert_eq!(check(2.000_001).unwrap_err().kind(), FaultKind::Estimate);

        // Both children have one key, but only the second leads to the least score.
        let children = |&at: &usize| {
            [vec![1, 2], vec![9], vec![5]]
                .get(at)
                .cloned()
                .unwrap_or_default()
        };
        let tree = backtrack::from_fn(0, children, |&at| at > 2).minimize(|&at| at as f64 * unit);
        assert!(
            Checker::new()
                .dominance(&tree.with_dominance_key(|_| ()))
                .is_err()
        );
    }
}

#[test]
fn an_infinite_step_is_no_step() {
    let list = [(0, 1, f64::INFINITY), (0, 2, 1.5), (1, 2, -1.0)];
    let model = roads(&list);
    let explored = shortest::search(&model).explore().finished().unwrap();
    assert_eq!([1, 2].map(|at| explored.cost(&at)), [None, Some(1.5)]);
    assert_eq!(count(&list, &[1, 2]), Ok(1));
    assert_eq!(textbook::costs(&model).len(), 2);
    assert_eq!(textbook::route_to(&model, |&at| at == 1, |_| 0.0), None);
    assert!(Checker::new().shortest(&model).is_ok());
}

#[test]
fn the_highest_cap_is_still_a_cap() {
    let model = roads(&[(0, 1, 200u8), (1, 2, 200), (1, 3, 7)]);
    let search = || shortest::search(&model);
    assert_eq!(
        search().cost_to(|&at| at == 3).finished(),
        Err(Stop::Overflow)
    );
    assert_eq!(
        search().max_cost(u8::MAX).cost_to(|&at| at == 3).finished(),
        Ok(Some(207))
    );
}
