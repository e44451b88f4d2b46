use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::Options;
use problems::gerrymandering::textbook::Textbook;
use problems::gerrymandering::{self, Growth, Instance, Plan};
use proptest::prelude::*;
use search_core::check::Checker;
use search_core::{Settings, Stop};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A plan as its difference, and the districts on the side of district 0.
type Split = (u64, Vec<usize>);

pub fn is_connected(side: &[usize], borders: &[(usize, usize)]) -> bool {
    let touches = |a, b| borders.contains(&(a, b)) || borders.contains(&(b, a));
    let mut reached = side.iter().copied().take(1).collect_vec();
    // Each round reaches at least one more district, if any can be reached.
    for _ in side {
        for &next in side {
            if !reached.contains(&next) && reached.iter().any(|&old| touches(old, next)) {
                reached.push(next);
            }
        }
    }
    !side.is_empty() && reached.len() == side.len()
}

/// Every plan, the most even first.
fn brute_force(people: &[u64], borders: &[(usize, usize)]) -> Vec<Split> {
    let districts = 0..people.len();
    let population = |side: &[usize]| side.iter().map(|&at| people[at]).sum::<u64>();
    let mut plans = Vec::new();
    for side in districts.clone().powerset() {
        let rest = districts
            .clone()
            .filter(|at| !side.contains(at))
            .collect_vec();
        if side.contains(&0) && is_connected(&side, borders) && is_connected(&rest, borders) {
            plans.push((population(&side).abs_diff(population(&rest)), side));
        }
    }
    plans.sort();
    plans
}

fn split_of(plan: &Plan, map: &Instance) -> Split {
    let districts = 0..map.graph().node_count();
    let side = districts.filter(|&district| plan.side_of(district) == 0);
    (plan.difference(), side.collect())
}

fn compare_with_brute_force(people: &[u64], borders: &[(usize, usize)], limit: Option<u64>) {
    let map = Instance::new(people.to_vec(), borders.to_vec()).unwrap();
    let mut plans = brute_force(people, borders);
    let least_difference = plans.first().map(|&(difference, _)| difference);
    for options in both_methods() {
        let best = gerrymandering::solve(&map, options).finished().unwrap();
        assert_eq!(best.as_ref().map(Plan::difference), least_difference);
        assert!(best.is_none_or(|plan| plans.contains(&split_of(&plan, &map))));
    }

    for nodes in [1, 4] {
        for options in both_methods() {
            let settings = Settings::new().node_limit(nodes).total_node_limit(6);
            let options = options.settings(settings);
            let outcome = gerrymandering::solve_with_bound(&map, options);
            let ((plan, bound), stop, _) = outcome.into_parts();
            assert!(stop.is_some() || plan.map(|plan| plan.difference()) == least_difference);
            assert!(least_difference.is_none_or(|least| bound <= least));
        }
    }

    plans.retain(|&(difference, _)| limit.is_none_or(|limit| difference <= limit));
    for options in both_methods() {
        let count = gerrymandering::count(&map, limit, options).finished();
        assert_eq!(count, Ok(plans.len() as u128));
    }

    // With so little memory, merging gives way to growing.
    let little_memory = Options::new().memory_limit(4500);
    for options in both_methods().into_iter().chain([little_memory]) {
        let mut listed = Vec::new();
        let outcome = gerrymandering::list(&map, limit, options, |plan| {
            listed.push(split_of(&plan, &map));
            ControlFlow::Continue(())
        });
        listed.sort();
        assert_eq!(outcome.finished(), Ok(plans.len() as u64));
        assert_eq!(listed, plans);
    }
}

fn maps() -> impl Strategy<Value = (Vec<u64>, Vec<(usize, usize)>)> {
    (1..=10usize).prop_flat_map(|size| {
        let people = prop::collection::vec(0..20u64, size);
        let borders = prop::collection::vec((0..size, 0..size), 0..3 * size);
        (people, borders)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_methods_agree_with_brute_force(
        (people, borders) in maps(),
        limit in prop::option::of(0..30u64),
    ) {
        compare_with_brute_force(&people, &borders, limit);
    }
}

#[test]
fn the_public_models_pass_the_checker() {
    let people = [4, 9, 2, 0, 7, 7, 1, 12, 3, 5];
    let ring = (0..7).map(|at| (at, (at + 1) % 7));
    let borders = ring.chain([(7, 0), (7, 3), (8, 5), (9, 8)]).collect_vec();
    // Fewer borders cut the map into several pieces.
    for count in 0..=borders.len() {
        let map = Instance::new(people, borders[..count].to_vec()).unwrap();
        let textbook = Checker::new().subset(&Textbook::new(&map));
        let growth = Checker::new().optimize(&Growth::new(&map));
        assert!(textbook.unwrap().is_complete());
        assert!(growth.unwrap().is_complete());
    }
}

fn grid(side: usize, people: impl Fn(usize) -> u64) -> Instance {
    let cells = 0..side * side;
    let mut borders = Vec::new();
    for at in cells.clone() {
        if at % side > 0 {
            borders.push((at - 1, at));
        }
        if at >= side {
            borders.push((at - side, at));
        }
    }
    Instance::new(cells.map(people), borders).unwrap()
}

/// OEIS A068416 and A348456.
#[test]
fn square_grids_have_their_published_counts() {
    let count = |side, limit| {
        gerrymandering::count(&grid(side, |_| 1), limit, Options::new())
            .finished()
            .unwrap()
    };
    assert_eq!(
        [2, 3, 4, 8].map(|side| count(side, None)),
        [6, 53, 627, 127_561_384_993]
    );
    assert_eq!([2, 4, 6].map(|side| count(side, Some(0))), [2, 70, 80_518]);
}

/// Growing cannot prove this: there are 127 billion plans, and none reaches the bound of 1.
#[test]
fn a_map_without_a_near_perfect_split_is_proved_by_merging() {
    let map = grid(8, |at| if at == 0 { 21 } else { 10 });
    let plan = gerrymandering::solve(&map, Options::new())
        .finished()
        .unwrap()
        .unwrap();
    assert_eq!(plan.difference(), 9);
}

#[test]
fn a_map_that_is_too_wide_to_count_stops() {
    assert_eq!(
        gerrymandering::count(&grid(40, |_| 1), None, Options::new()).finished(),
        Err(Stop::MemoryLimit)
    );
}

#[test]
fn width_and_memory_are_told_apart() {
    let try_count = |side, options| gerrymandering::try_count(&grid(side, |_| 1), None, options);
    assert_eq!(
        try_count(8, Options::new().memory_limit(3000)).finished(),
        Err(Stop::MemoryLimit)
    );
    assert_eq!(try_count(40, Options::new()).finished(), Ok(None));
}

/// Enough districts for a map to be shrunk before it is searched.
const LARGE: usize = 130;

proptest! {
    #![proptest_config(seeded(300))]

    /// A tail of empty districts makes a map large. Each of its borders cuts off nobody.
    #[test]
    fn shrinking_agrees_with_brute_force(
        (mut people, mut borders) in maps(),
        limit in 0..120u64,
    ) {
        let mut differences = brute_force(&people, &borders).into_iter().map(|plan| plan.0).collect_vec();
        let size = people.len();
        if is_connected(&(0..size).collect_vec(), &borders) {
            differences.extend([people.iter().sum::<u64>(); LARGE]);
        }
        people.extend([0; LARGE]);
        borders.extend((size..size + LARGE).map(|at| (at - 1, at)));
        let map = Instance::new(people, borders).unwrap();

        let best = gerrymandering::solve(&map, Options::new()).finished().unwrap();
        prop_assert_eq!(best.as_ref().map(Plan::difference), differences.iter().copied().min());
        prop_assert!(best.is_none_or(|plan| has_connected_sides(&plan, &map)));
        let within = differences.iter().filter(|&&difference| difference <= limit).count();
        let count = gerrymandering::count(&map, Some(limit), Options::new());
        prop_assert_eq!(count.finished(), Ok(within as u128));
    }
}

fn has_connected_sides(plan: &Plan, map: &Instance) -> bool {
    let mut graph = map.graph().clone();
    graph.retain_edges(|graph, border| {
        let (a, b) = graph.edge_endpoints(border).unwrap();
        plan.side_of(a.index()) == plan.side_of(b.index())
    });
    petgraph::algo::connected_components(&graph) == 2
}

/// Populations from 1 to `most` without a pattern.
fn scattered(at: usize, most: u64) -> u64 {
    (at as u64 + 7).pow(3) % 1_000_003 % most + 1
}

/// The sides of a ring are arcs. With many people no sample is perfect, and merging decides.
#[test]
fn a_large_ring_is_cut_at_its_best_arc() {
    for most in [10, 1_000_000] {
        let people = (0..LARGE).map(|at| scattered(at, most)).collect_vec();
        let ring = (0..LARGE).map(|at| (at, (at + 1) % LARGE));
        let map = Instance::new(people.clone(), ring).unwrap();
        let arcs = (0..LARGE)
            .array_combinations()
            .map(|[a, b]| (a, b))
            .map(|(from, to)| people[from..to].iter().sum());
        let least = arcs
            .map(|arc: u64| (2 * arc).abs_diff(map.population()))
            .min();
        let best = gerrymandering::solve(&map, Options::new())
            .finished()
            .unwrap();
        assert_eq!(best.as_ref().map(Plan::difference), least);
    }
}

#[test]
fn large_easy_maps_take_few_nodes() {
    let people = |at| scattered(at, 1000);
    let size = 10_000;
    let tree = |parent: fn(usize) -> usize| {
        Instance::new((0..size).map(people), (1..size).map(|at| (parent(at), at))).unwrap()
    };
    for map in [tree(|_| 0), tree(|at| at - 1), tree(|at| at / 3)] {
        assert!(gerrymandering::solve(&map, Options::new()).stats().nodes() < 10);
        let count = gerrymandering::count(&map, None, Options::new());
        assert!(count.stats().nodes() < 10);
        assert_eq!(count.finished(), Ok(size as u128 - 1));
    }

    let map = grid(100, people);
    let plan = gerrymandering::solve(&map, Options::new())
        .finished()
        .unwrap()
        .unwrap();
    assert_eq!(plan.difference(), map.population() % 2);
    assert!(has_connected_sides(&plan, &map));
}

#[test]
fn the_limits_cover_the_preparation() {
    let map = grid(100, |_| 1);
    let cancelled = AtomicBool::new(true);
    for (options, stop) in [
        (Options::new().cancel_on(&cancelled), Stop::Cancelled),
        (Options::new().memory_limit(200_000), Stop::MemoryLimit),
    ] {
        let outcome = gerrymandering::solve(&map, options);
        assert_eq!(outcome.stats().nodes(), 0);
        assert_eq!(outcome.finished(), Err(stop));
    }
}

/// No plan reaches the bound of 1, and the map is too wide to prove that.
#[test]
fn a_stopped_solve_has_its_best_plan() {
    let map = grid(40, |at| if at == 0 { 21 } else { 10 });
    let options = Options::new().time_limit(Duration::from_secs(1));
    let (plan, stop, _) = gerrymandering::solve(&map, options).into_parts();
    assert_eq!(stop, Some(Stop::TimeLimit));
    assert!(has_connected_sides(&plan.unwrap(), &map));
}
