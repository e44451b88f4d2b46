//! Every way to ask agrees with the brute force, and with every other.

use crate::brute_force;
use crate::cases::cases;
use search_core::backtrack::{self, Backtrack, Optimize};
use search_core::check::Checker;
use search_core::merge;
use search_core::shard::{self, Shard, ShardId};
use search_cover::{Problem, State, textbook};
use std::collections::HashMap;

fn owned(options: Vec<&usize>) -> Vec<usize> {
    options.into_iter().copied().collect()
}

fn sorted<'p>(solutions: impl IntoIterator<Item = Vec<&'p usize>>) -> Vec<Vec<usize>> {
    let mut solutions: Vec<_> = solutions.into_iter().map(owned).collect();
    solutions.sort();
    solutions
}

#[test]
fn backtracking_finds_the_solutions_and_the_cheapest() {
    let mut solvable = 0;
    for (seed, case) in cases(20) {
        let expected = brute_force::solutions(&case);
        let problem = case.problem();
        let search = || backtrack::search(&problem);
        let found = search()
            .solutions()
            .map(|solution| problem.options(&solution.unwrap()));
        assert_eq!(sorted(found), expected, "seed {seed}");
        assert_eq!(
            search().count().finished(),
            Ok(expected.len() as u64),
            "seed {seed}"
        );

        let least = expected.iter().map(|solution| case.cost(solution)).min();
        let best = search().best().finished().unwrap();
        assert_eq!(
            best.as_ref().map(|best| *best.score()),
            least,
            "seed {seed}"
        );
        let witness = best.map(|best| owned(problem.options(best.solution())));
        assert_eq!(
            witness.map(|options| case.cost(&options)),
            least,
            "seed {seed}"
        );
        solvable += usize::from(expected.len() > 1);
    }
    assert!(
        solvable > 150,
        "only {solvable} cases have several solutions"
    );
}

#[test]
fn merging_finds_the_solutions_and_the_cheapest() {
    for (seed, case) in cases(8) {
        let expected = brute_force::solutions(&case);
        let problem = case.problem();
        let merging = problem.merging();
        let search = || merge::search(&merging);
        let found = search()
            .solutions()
            .map(|solution| merging.options(&solution.unwrap()));
        assert_eq!(sorted(found), expected, "seed {seed}");
        assert_eq!(
            search().count().finished(),
            Ok(expected.len() as u128),
            "seed {seed}"
        );

        let least = expected.iter().map(|solution| case.cost(solution)).min();
        let lightest = search().lightest().finished().unwrap();
        assert_eq!(
            lightest.map(|best| *best.score() as u64),
            least,
            "seed {seed}"
        );
    }
}

#[test]
fn the_textbook_finds_the_solutions() {
    for (seed, case) in cases(8) {
        if case.options.len() < 100 {
            let expected = brute_force::solutions(&case);
            assert_eq!(
                sorted(textbook::solutions(&case.problem())),
                expected,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn samples_are_uniform() {
    let mut tested = 0;
    for (seed, case) in cases(3) {
        let expected = brute_force::solutions(&case);
        if !(3..12).contains(&expected.len()) {
            continue;
        }
        let problem = case.problem();
        let merging = problem.merging();
        let mut times = HashMap::new();
        for sample in merge::search(&merging).samples(200 * expected.len() as u64, seed) {
            *times
                .entry(owned(merging.options(&sample.unwrap())))
                .or_insert(0) += 1;
        }
        assert_eq!(times.len(), expected.len(), "seed {seed}");
        for solution in expected {
            assert!(
                (140..260).contains(&times[&solution]),
                "seed {seed}: {times:?}"
            );
        }
        tested += 1;
    }
    assert!(tested >= 5);
}

#[test]
fn threads_and_shards_give_the_counts_and_witnesses_of_one_thread() {
    for (seed, case) in cases(2) {
        let problem = case.problem();
        let search = || backtrack::search(&problem);
        let count = search().count().finished().unwrap();
        let first = search().first().finished().unwrap();
        let best = search().best().finished().unwrap();

        assert_eq!(
            search().threads(3).count().finished(),
            Ok(count),
            "seed {seed}"
        );
        assert_eq!(
            search().threads(3).first().finished().unwrap(),
            first,
            "seed {seed}"
        );
        assert_eq!(
            search().threads(3).best().finished().unwrap(),
            best,
            "seed {seed}"
        );

        let shards = || ShardId::all(3).map(|id| search().shard(id, "case"));
        let counts: Vec<Shard> = shards().map(|shard| shard.count()).collect();
        assert_eq!(shard::merge_count(&counts), Ok(count), "seed {seed}");
        let firsts: Vec<Shard> = shards().map(|shard| shard.first()).collect();
        assert_eq!(
            shard::merge_first(search(), &firsts).unwrap(),
            first,
            "seed {seed}"
        );
        let bests: Vec<Shard> = shards().map(|shard| shard.best()).collect();
        assert_eq!(
            shard::merge_best(search(), &bests).unwrap(),
            best,
            "seed {seed}"
        );
    }
}

/// Walks the tree with the children in one order or the other. Returns a line for each node, in the
/// first order, and the least cost. On the way it holds each bound against that cost.
fn walk(
    problem: &Problem<usize, usize>,
    state: &mut State,
    is_reversed: bool,
) -> (Vec<String>, Option<u64>) {
    let bound = problem.bound(state);
    let mut least = problem.is_solution(state).then(|| problem.score(state));
    let mut ranks: Vec<u32> = problem.choices(state).collect();
    let mut below = vec![Vec::new(); ranks.len()];
    if is_reversed {
        ranks.reverse();
    }
    for rank in ranks {
        let undo = problem.apply(state, rank);
        let (lines, cost) = walk(problem, state, is_reversed);
        problem.undo(state, undo);
        below[rank as usize] = lines;
        least = least.into_iter().chain(cost).min();
    }
    assert!(least.is_none() || bound <= least, "{bound:?} > {least:?}");
    let mut lines = vec![format!(
        "{} {} {bound:?}",
        problem.label_step(state, &0),
        below.len()
    )];
    lines.extend(below.into_iter().flatten());
    (lines, least)
}

#[test]
fn the_tree_does_not_depend_on_earlier_visits_and_every_bound_holds() {
    for (seed, case) in cases(6) {
        let problem = case.problem();
        let mut state = problem.root();
        let forwards = walk(&problem, &mut state, false);
        assert!(walk(&problem, &mut state, true) == forwards, "seed {seed}");
        assert_eq!(state, problem.root(), "seed {seed}");
    }
}

#[test]
fn the_checker_passes_both_models() {
    let checker = Checker::new().budget(300);
    for (seed, case) in cases(3) {
        let problem = case.problem();
        if let Err(fault) = checker.optimize(&problem) {
            panic!("seed {seed}: {fault}");
        }
        if let Err(fault) = checker.weighted(&problem.merging()) {
            panic!("seed {seed}: {fault}");
        }
    }
}
