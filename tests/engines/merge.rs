//! Merging and meeting in the middle against the list of all paths.

use crate::common::seeded;
use crate::models::Uniform;
use proptest::prelude::*;
use search_core::backtrack::{self, Branch};
use search_core::merge::{self, Merge, Weighted};
use search_core::{Best, Stop};
use std::collections::BTreeMap;
use std::time::Duration;

/// A machine of five states, run for up to `depth` steps. An arc is a next state and a weight.
#[derive(Clone, Debug)]
pub struct Machine {
    arcs: Vec<Vec<(usize, i64)>>,
    accepts: [bool; 5],
    depth: usize,
}

pub type Path = Vec<(usize, i64)>;

impl Machine {
    pub fn paths(&self, path: Path) -> Vec<Path> {
        let at = path.last().map_or(0, |arc| arc.0);
        let arcs = self.arcs[at].iter().filter(|_| path.len() < self.depth);
        let longer = arcs.flat_map(|&arc| self.paths([&path[..], &[arc]].concat()));
        self.accepts[at]
            .then(|| path.clone())
            .into_iter()
            .chain(longer)
            .collect()
    }
}

impl Branch for Machine {
    type State = Path;
    type Choice = (usize, i64);

    fn root(&self) -> Path {
        Vec::new()
    }
    fn choices(&self, path: &Path) -> impl Iterator<Item = (usize, i64)> + use<'_> {
        self.arcs[self.key(path)]
            .iter()
            .copied()
            .take(if path.len() < self.depth { 9 } else { 0 })
    }
    fn child(&self, path: &Path, arc: (usize, i64)) -> Path {
        [&path[..], &[arc]].concat()
    }
    fn is_solution(&self, path: &Path) -> bool {
        self.accepts[self.key(path)]
    }
}

impl Merge for Machine {
    type Key = usize;
    fn key(&self, path: &Path) -> usize {
        path.last().map_or(0, |arc| arc.0)
    }
}

impl Weighted for Machine {
    fn weight(&self, _: &Path, arc: &(usize, i64)) -> i64 {
        arc.1
    }
}

pub fn machines() -> impl Strategy<Value = Machine> {
    let arcs = prop::collection::vec(prop::collection::vec((0..5usize, -9..10i64), 0..4), 5);
    (arcs, any::<[bool; 5]>(), 0..7usize).prop_map(|(arcs, accepts, depth)| Machine {
        arcs,
        accepts,
        depth,
    })
}

/// Machines with many ties, with totals close together, and with totals far apart.
fn reweighted_machines() -> impl Strategy<Value = Machine> {
    let scales = prop::sample::select(vec![(1, 1), (2, 1), (10, 1), (10, 1 << 50)]);
    (machines(), scales).prop_map(|(mut machine, (modulus, factor))| {
        for (_, weight) in machine.arcs.iter_mut().flatten() {
            *weight = *weight % modulus * factor;
        }
        machine
    })
}

fn with_total(path: Path) -> (i64, Path) {
    (path.iter().map(|arc| arc.1).sum(), path)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_lightest_and_the_heaviest_are_the_first_such_paths(machine in reweighted_machines()) {
        let all = || machine.paths(Vec::new()).into_iter().map(with_total);
        let lightest = all().min_by_key(|(total, _)| *total);
        let heaviest = all().min_by_key(|(total, _)| -total);
        prop_assert_eq!(&merge::textbook::lightest(&machine), &lightest);
        prop_assert_eq!(&merge::textbook::heaviest(&machine), &heaviest);

        let search = || merge::search(&machine);
        for (found, expected) in [(search().lightest(), lightest), (search().heaviest(), heaviest)] {
            let found = found.finished().unwrap();
            let found = found.map(|best| (*best.score(), best.solution().state().clone()));
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn counts_by_total_agree_with_the_list_of_paths(machine in reweighted_machines()) {
        let mut counts = BTreeMap::new();
        for (total, _) in machine.paths(Vec::new()).into_iter().map(with_total) {
            *counts.entry(total).or_insert(0) += 1;
        }
        let counts = Vec::from_iter(counts);
        prop_assert_eq!(&merge::textbook::count_by_total(&machine), &counts);
        prop_assert_eq!(merge::search(&machine).count_by_total().finished(), Ok(counts));
    }

    #[test]
    fn closures_merge_like_a_model_of_traits(machine in machines()) {
        let children = |path: &Path| {
            machine.choices(path).map(|arc| machine.child(path, arc)).collect::<Vec<_>>()
        };
        let model = backtrack::from_fn(Vec::new(), children, |path| machine.is_solution(path))
            .with_key(|path| machine.key(path))
            .with_weights(|path, child| child[path.len()].1);
        let by_closures = merge::search(&model).count_by_total();
        let by_traits = merge::search(&machine).count_by_total();
        prop_assert_eq!(by_closures.stats().nodes(), by_traits.stats().nodes());
        prop_assert_eq!(by_closures.finished(), by_traits.finished());
    }

    #[test]
    fn counts_agree_with_the_textbook(
        machine in machines(),
        low in -15..15i64,
        span in -2..12i64,
        middle in 0..8usize,
    ) {
        let count = merge::textbook::count(&machine);
        prop_assert_eq!(merge::search(&machine).count().finished(), Ok(count));

        let range = low..=low + span;
        let within = merge::textbook::count_within(&machine, range.clone(), middle);
        prop_assert_eq!(merge::search(&machine).count_within(range).finished(), Ok(within));
    }

    #[test]
    fn every_question_agrees_with_the_list_of_paths(machine in machines(), low in -15..15i64, span in -2..12i64) {
        let total = |path: &Path| path.iter().map(|arc| arc.1).sum::<i64>();
        let (all, range) = (machine.paths(Vec::new()), low..=low + span);
        let within: Vec<_> = all.iter().filter(|path| range.contains(&total(path))).cloned().collect();
        let search = || merge::search(&machine);
        prop_assert_eq!(search().count().finished(), Ok(all.len() as u128));
        prop_assert_eq!(search().count_within(i64::MIN..=i64::MAX).finished(), Ok(all.len() as u128));
        prop_assert_eq!(search().count_within(range.clone()).finished(), Ok(within.len() as u128));
        prop_assert_eq!(&search().solutions().map(|found| found.unwrap().into_parts().0).collect::<Vec<_>>(), &all);
        prop_assert_eq!(search().solutions_within(range).map(|found| found.unwrap().into_parts().1).collect::<Vec<_>>(), within);
        for target in [low, i64::MIN, i64::MAX] {
            let nearest = search().nearest(target).finished().unwrap().map(|best| (best.solution().state().clone(), *best.score()));
            prop_assert_eq!(nearest, all.iter().min_by_key(|path| total(path).abs_diff(target)).map(|path| (path.clone(), total(path))));
        }
    }
}

#[test]
fn a_count_never_wraps() {
    let coins = |depth| Uniform { depth, width: 2 };
    assert_eq!(merge::search(&coins(127)).count().finished(), Ok(1 << 127));
    assert_eq!(
        merge::search(&coins(128)).count().finished(),
        Err(Stop::Overflow)
    );
    assert_eq!(
        merge::search(&coins(300)).count_within(1..=1).finished(),
        Ok(300)
    );
    assert_eq!(
        merge::search(&coins(300))
            .count_within(150..=150)
            .finished(),
        Err(Stop::Overflow)
    );
}

#[test]
fn a_total_never_wraps() {
    let heavy = Machine {
        arcs: vec![vec![(0, i64::MAX)]; 5],
        accepts: [true; 5],
        depth: 2,
    };
    assert_eq!(
        merge::search(&heavy).count_within(-2..=-2).finished(),
        Err(Stop::Overflow)
    );
}

#[test]
fn the_best_total_is_exact_or_an_overflow() {
    let totals = |weight, depth| {
        let machine = Machine {
            arcs: vec![vec![(1, weight)]; 5],
            accepts: [false, true, false, false, false],
            depth,
        };
        let search = || merge::search(&machine);
        let score = |best: Option<Best<_, i64>>| *best.unwrap().score();
        [
            search().lightest().finished().map(score),
            search().heaviest().finished().map(score),
            search().count_by_total().finished().map(|all| all[0].0),
        ]
    };
    for weight in [i64::MAX, -i64::MAX] {
        assert_eq!(totals(weight, 1), [Ok(weight); 3]);
        assert_eq!(totals(weight, 2), [Err(Stop::Overflow); 3]);
    }
}

#[test]
fn each_total_has_a_count_of_its_own_that_never_wraps() {
    let counts = |depth| {
        merge::search(&Uniform { depth, width: 2 })
            .count_by_total()
            .finished()
    };
    // All of these together would overflow.
    assert_eq!(counts(130).unwrap()[..3], [(0, 1), (1, 130), (2, 8385)]);
    assert_eq!(counts(140), Err(Stop::Overflow));
}

#[test]
fn the_best_total_and_the_counts_by_total_keep_no_graph() {
    // Its 20,000 edges take 480 kB.
    let model = Uniform {
        depth: 200,
        width: 100,
    };
    let search = || merge::search(&model).memory_limit(100_000);
    assert_eq!(
        search().nearest(0).finished().err(),
        Some(Stop::MemoryLimit)
    );
    assert_eq!(
        *search().heaviest().finished().unwrap().unwrap().score(),
        200 * 99
    );

    let machine = Machine {
        arcs: vec![vec![(0, 0)]; 5],
        accepts: [true; 5],
        depth: 1000,
    };
    let search = || merge::search(&machine).memory_limit(60_000);
    assert_eq!(
        search().count_within(0..=0).finished(),
        Err(Stop::MemoryLimit)
    );
    assert_eq!(search().count_by_total().finished(), Ok(vec![(0, 1001)]));
}

#[test]
fn wide_layers_merge_like_the_textbook() {
    // The layers grow to 20,011 states and shrink again. A state is (depth, remainder).
    let children = |&(depth, value): &(u32, u32)| {
        let modulus = if depth < 6 { 20_011 } else { 7 };
        let digits = if depth < 9 { 0..6 } else { 0..0 };
        digits.map(move |digit| (depth + 1, (value * 6 + digit) % modulus))
    };
    let model = backtrack::from_fn((0, 0), children, |&(_, value)| value % 5 == 1)
        .with_key(|&(_, value)| value)
        .with_weights(|_, &(_, value)| i64::from(value % 3));
    let count = merge::search(&model).count().finished();
    assert_eq!(count, Ok(merge::textbook::count(&model)));
    let best = merge::search(&model).heaviest().finished().unwrap();
    let best = best.map(|best| (*best.score(), best.solution().choices().to_vec()));
    assert_eq!(best, merge::textbook::heaviest(&model));
    let merged = merge::search(&model).solutions().take(2000);
    assert!(merged.eq(backtrack::search(&model).solutions().take(2000)));
}

#[test]
fn listing_is_lazy() {
    let model = Uniform {
        depth: 100,
        width: 2,
    };
    let second = merge::search(&model)
        .solutions_within(50..=50)
        .nth(1)
        .unwrap()
        .unwrap();
    assert_eq!(second.choices()[48..52], [0, 1, 0, 1]);
}

#[test]
fn listing_never_enters_a_dead_end() {
    // State 1 starts 2^59 paths that lead nowhere. The only solution, state 2, comes after them.
    let mut arcs = vec![Vec::new(); 5];
    arcs[0] = vec![(1, 0), (2, 0)];
    arcs[1] = vec![(1, 0), (1, 1)];
    let machine = Machine {
        arcs,
        accepts: [false, false, true, false, false],
        depth: 60,
    };
    // The limit only turns a hang into a failure.
    let search = merge::search(&machine).time_limit(Duration::from_secs(10));
    let paths: Vec<_> = search
        .solutions()
        .map(|found| found.unwrap().into_parts().0)
        .collect();
    assert_eq!(paths, [[(2, 0)]]);
}
