//! Each kind of fault, planted in a real model, is found and named.

use crate::models::{Flaw, Knapsack, Queens};
use search_core::backtrack::{self, Backtrack, Branch};
use search_core::bfs::{self, Bfs, Blocks, Cell, Dense, Grid, GridBfs};
use search_core::check::{Checker, Coverage, Fault, FaultKind};
use search_core::merge::{Merge, Weighted};
use search_core::subset;
use std::collections::HashSet;

fn found(result: Result<Coverage, Fault>) -> (FaultKind, String) {
    let fault = result.unwrap_err();
    assert!(fault.is_shortest());
    (fault.kind(), fault.steps().join(", "))
}

#[test]
fn a_tight_bound_is_flagged_on_100_knapsacks_whose_answer_it_changes() {
    let best = |model: &Knapsack| {
        *subset::search_incremental(model)
            .best()
            .so_far()
            .unwrap()
            .score()
    };
    let sound = (0..).map(|seed| Knapsack::random(12, 100, seed));
    let pairs = sound.map(|sound| {
        (
            Knapsack {
                flaw: Flaw::TightBound,
                ..sound.clone()
            },
            sound,
        )
    });
    for (tight, sound) in pairs
        .filter(|(tight, sound)| best(tight) != best(sound))
        .take(100)
    {
        assert_eq!(
            Checker::new().incremental(&tight).unwrap_err().kind(),
            FaultKind::Bound
        );
        assert!(Checker::new().incremental(&sound).unwrap().is_complete());
    }
}

#[test]
fn a_model_beyond_the_budget_is_sampled_and_says_so() {
    let (checker, sound) = (Checker::new().budget(2000), Knapsack::random(30, 100, 1));
    assert!(
        checker
            .incremental(&sound)
            .unwrap()
            .to_string()
            .contains("sampled")
    );
    let tight = Knapsack {
        flaw: Flaw::TightBound,
        ..sound
    };
    let fault = checker.incremental(&tight).unwrap_err();
    assert_eq!(
        (fault.kind(), fault.is_shortest()),
        (FaultKind::Bound, false)
    );
    assert_eq!(checker.incremental(&tight), Err(fault));
    assert!(
        !checker
            .bfs(&bfs::from_fn([0u64], |&at| [at + 1, at * 2 % 1_000_003]))
            .unwrap()
            .is_complete()
    );
}

#[test]
fn floats_that_are_nan_or_rounded_are_named() {
    let chain = || backtrack::from_fn(0, |&at| (at < 1).then_some(at + 1), |&at| at == 1);
    assert_eq!(
        found(Checker::new().optimize(&chain().minimize(|_| f64::NAN))),
        (FaultKind::Score, "1".into())
    );
    let rounded = chain()
        .minimize(|_| 0.3)
        .with_bound(|_| 0.1 + 0.2)
        .with_labels(|at| format!("step {at}"));
    let report = Checker::new().optimize(&rounded).unwrap_err().to_string();
    assert!(
        report.contains("float rounding") && report.contains("steps: step 1"),
        "{report}"
    );
}

#[test]
fn faults_of_a_tally_are_named() {
    let check = |flaw| {
        Checker::new().incremental(&Knapsack {
            items: vec![(2, 9), (3, 7), (5, 4)],
            capacity: 5,
            sizes: 0..=3,
            flaw,
        })
    };
    assert_eq!(
        found(check(Flaw::MiscountsItem(1))),
        (FaultKind::Tally, "take 0, take 1".into())
    );
    assert!(
        check(Flaw::MiscountsItem(1))
            .unwrap_err()
            .to_string()
            .contains("tally_score gives 17, but score gives 16")
    );
    assert_eq!(
        found(check(Flaw::ForgetsValue)),
        (FaultKind::Undo, "take 0".into())
    );
    assert_eq!(
        found(check(Flaw::RefusesExactFit)),
        (FaultKind::CanAdd, "take 0, take 1, skip 2".into())
    );
}

/// Queens in place. Its undo frees the column and one diagonal, but not the other.
struct ForgetfulQueens;

impl Backtrack for ForgetfulQueens {
    type State = (u32, [u32; 3]);
    type Choice = u32;
    type Undo = u32;

    fn root(&self) -> Self::State {
        (0, [0; 3])
    }
    fn choices(
        &self,
        &(row, [columns, rising, falling]): &Self::State,
    ) -> impl Iterator<Item = u32> + use<'_> {
        (0..6).filter(move |column| {
            (columns | rising >> row | falling >> (6 - row)) >> column & 1 == 0
        })
    }
    fn apply(&self, (row, used): &mut Self::State, column: u32) -> u32 {
        *used = [
            used[0] | 1 << column,
            used[1] | 1 << (column + *row),
            used[2] | 1 << (column + 6 - *row),
        ];
        *row += 1;
        column
    }
    fn undo(&self, (row, used): &mut Self::State, column: u32) {
        *row -= 1;
        used[0] ^= 1 << column;
        used[1] ^= 1 << (column + *row);
    }
    fn is_solution(&self, state: &Self::State) -> bool {
        state.0 == 6
    }
}

#[test]
fn a_faulty_undo_is_named_with_both_states() {
    assert_eq!(
        found(Checker::new().backtrack(&ForgetfulQueens)),
        (FaultKind::Undo, "0".into())
    );
    let report = Checker::new()
        .backtrack(&ForgetfulQueens)
        .unwrap_err()
        .to_string();
    assert!(
        report.contains("(0, [0, 0, 0])") && report.contains("(0, [0, 0, 64])"),
        "{report}"
    );
}

#[test]
fn choices_in_hash_order_are_named() {
    let shuffled = |&at: &u32| {
        (1..20)
            .map(|step| at + step)
            .filter(|&next| next < 20)
            .collect::<HashSet<_>>()
    };
    assert_eq!(
        found(Checker::new().backtrack(&backtrack::from_fn(0, shuffled, |_| true))),
        (FaultKind::Unstable, String::new())
    );
    assert_eq!(
        found(Checker::new().bfs(&bfs::from_fn([0], shuffled))),
        (FaultKind::Unstable, "0".into())
    );
}

/// Queens whose key may forget the diagonals, and whose weights look at what the key leaves out.
struct MergedQueens {
    queens: Queens,
    keeps_diagonals: bool,
}

impl Branch for MergedQueens {
    type State = (u32, u32, u32);
    type Choice = u32;

    fn root(&self) -> Self::State {
        (0, 0, 0)
    }
    fn choices(&self, state: &Self::State) -> impl Iterator<Item = u32> + use<'_> {
        Branch::choices(&self.queens, state)
    }
    fn child(&self, state: &Self::State, queen: u32) -> Self::State {
        self.queens.child(state, queen)
    }
    fn is_solution(&self, state: &Self::State) -> bool {
        Branch::is_solution(&self.queens, state)
    }
}

impl Merge for MergedQueens {
    type Key = (u32, u32, u32);
    fn key(&self, &(above, left, right): &Self::State) -> Self::Key {
        if self.keeps_diagonals {
            (above, left & self.queens.0, right)
        } else {
            (above, 0, 0)
        }
    }
}

impl Weighted for MergedQueens {
    fn weight(&self, state: &Self::State, _: &u32) -> i64 {
        state.1.into()
    }
}

#[test]
fn a_key_that_forgets_too_much_is_named() {
    let model = |keeps_diagonals| MergedQueens {
        queens: Queens(255),
        keeps_diagonals,
    };
    assert!(Checker::new().merge(&model(true)).unwrap().is_complete());
    assert_eq!(
        found(Checker::new().merge(&model(false))),
        (FaultKind::Key, "4, 1".into())
    );
    assert!(
        Checker::new()
            .weighted(&model(true))
            .unwrap_err()
            .to_string()
            .contains("weigh")
    );
}

/// A walk on a grid, with its indices and its spreading bent.
struct Bent<'g> {
    walk: GridBfs<'g>,
    index: fn(usize) -> usize,
    spread: fn(u64) -> u64,
}

impl Bfs for Bent<'_> {
    type Node = Cell;
    fn sources(&self) -> impl Iterator<Item = Cell> {
        self.walk.sources()
    }
    fn neighbors(&self, cell: &Cell) -> impl Iterator<Item = Cell> {
        self.walk.neighbors(cell)
    }
}

impl Dense for Bent<'_> {
    fn index_bound(&self) -> usize {
        self.walk.index_bound()
    }
    fn index(&self, cell: &Cell) -> usize {
        (self.index)(self.walk.index(cell))
    }
}

impl Blocks for Bent<'_> {
    fn open(&self, block: usize) -> u64 {
        self.walk.open(block)
    }
    fn spread(&self, block: usize, nodes: u64) -> impl Iterator<Item = (usize, u64)> {
        self.walk
            .spread(block, nodes)
            .chain([(block, (self.spread)(nodes))])
    }
    fn node(&self, index: usize) -> Cell {
        self.walk.node(index)
    }
}

#[test]
fn faults_of_indices_and_blocks_are_named() {
    let floor = Grid::from_fn(10, 10, |_| true);
    let check = |index, spread| {
        Checker::new().blocks(&Bent {
            walk: floor.bfs([Cell::new(0, 5)]),
            index,
            spread,
        })
    };
    assert!(check(|index| index, |_| 0).unwrap().is_complete());
    assert_eq!(
        found(check(|index| index + 5000, |_| 0)),
        (FaultKind::Index, "(0, 5)".into())
    );
    assert_eq!(
        found(check(|index| index / 2, |_| 0)),
        (FaultKind::Index, "(0, 5), (0, 4)".into())
    );
    // A shift that is not masked wraps from the end of one row to the start of the next.
    assert_eq!(
        found(check(|index| index, |nodes| nodes << 1)),
        (FaultKind::Spread, "(0, 5), (0, 6), (0, 7)".into())
    );
}
