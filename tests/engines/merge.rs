//! Merging and meeting in the middle against the list of all paths.

use crate::common::seeded;
use crate::models::Uniform;
use proptest::prelude::*;
use search_core::Stop;
use search_core::backtrack::Branch;
use search_core::merge::{self, Merge, Weighted};
use std::time::Duration;

/// A machine of five states, run for up to `depth` steps. An arc is a next state and a weight.
#[derive(Clone, Debug)]
struct Machine {
    arcs: Vec<Vec<(usize, i64)>>,
    accepts: [bool; 5],
    depth: usize,
}

type Path = Vec<(usize, i64)>;

impl Machine {
    fn paths(&self, path: Path) -> Vec<Path> {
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

fn machines() -> impl Strategy<Value = Machine> {
    let arcs = prop::collection::vec(prop::collection::vec((0..5usize, -9..10i64), 0..4), 5);
    (arcs, any::<[bool; 5]>(), 0..7usize).prop_map(|(arcs, accepts, depth)| Machine {
        arcs,
        accepts,
        depth,
    })
}

proptest! {
    #![proptest_config(seeded(400))]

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
