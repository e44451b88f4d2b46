use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::Options;
use problems::gerrymandering::{self, Instance, Plan};
use proptest::prelude::*;
use search_core::Stop;
use std::ops::ControlFlow;

fn is_connected(side: &[usize], borders: &[(usize, usize)]) -> bool {
    let mut reached = side.iter().copied().take(1).collect_vec();
    let touches = |a: usize, b: usize| borders.contains(&(a, b)) || borders.contains(&(b, a));
    while let Some(&next) = side
        .iter()
        .find(|&&next| !reached.contains(&next) && reached.iter().any(|&old| touches(old, next)))
    {
        reached.push(next);
    }
    !side.is_empty() && reached.len() == side.len()
}

/// Each plan as its difference and the side of district 0.
fn brute_force(people: &[u64], borders: &[(usize, usize)]) -> Vec<(u64, Vec<usize>)> {
    let plans = (0..people.len())
        .powerset()
        .filter(|side| side.contains(&0))
        .filter_map(|side| {
            let rest = (0..people.len())
                .filter(|district| !side.contains(district))
                .collect_vec();
            let [ours, theirs] = [&side, &rest]
                .map(|side| side.iter().map(|&district| people[district]).sum::<u64>());
            (is_connected(&side, borders) && is_connected(&rest, borders))
                .then_some((ours.abs_diff(theirs), side))
        });
    plans.sorted().collect()
}

fn described(plan: &Plan, districts: usize) -> (u64, Vec<usize>) {
    (
        plan.difference(),
        (0..districts)
            .filter(|&district| plan.side_of(district) == 0)
            .collect(),
    )
}

fn maps() -> impl Strategy<Value = (Vec<u64>, Vec<(usize, usize)>)> {
    (1..=10usize).prop_flat_map(|size| {
        (
            prop::collection::vec(0..20u64, size),
            prop::collection::vec((0..size, 0..size), 0..3 * size),
        )
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_methods_agree_with_brute_force((people, borders) in maps(), limit in prop::option::of(0..30u64)) {
        let (map, all) = (Instance::new(people.clone(), borders.clone()).unwrap(), brute_force(&people, &borders));
        for options in both_methods() {
            let plan = gerrymandering::solve(&map, options).finished().unwrap().map(|plan| described(&plan, people.len()));
            prop_assert_eq!(plan.as_ref().map(|plan| plan.0), all.first().map(|plan| plan.0));
            prop_assert!(plan.is_none_or(|plan| all.contains(&plan)));
        }
        let within = all.into_iter().filter(|plan| limit.is_none_or(|limit| plan.0 <= limit)).collect_vec();
        for options in both_methods() {
            prop_assert_eq!(gerrymandering::count(&map, limit, options).finished(), Ok(within.len() as u128));
        }
        // With so little memory, merging gives way to growing.
        for options in both_methods().into_iter().chain([Options::new().memory_limit(3000)]) {
            let mut listed = Vec::new();
            let outcome = gerrymandering::list(&map, limit, options, |plan| {
                listed.push(described(&plan, people.len()));
                ControlFlow::Continue(())
            });
            prop_assert_eq!(outcome.finished(), Ok(within.len() as u64));
            prop_assert_eq!(&listed.into_iter().sorted().collect_vec(), &within);
        }
    }
}

fn grid(side: usize, people: impl Fn(usize) -> u64) -> Instance {
    let borders = (0..side * side).flat_map(|at| [(at, at + 1), (at, at + side)]);
    let borders = borders.filter(|&(a, b)| b < side * side && (b == a + side || b % side > 0));
    Instance::new((0..side * side).map(people), borders).unwrap()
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
