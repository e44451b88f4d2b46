//! The checker on faults that show only on a later visit or in another order, and on cycles.

use search_core::Direction;
use search_core::backtrack::{self, Backtrack};
use search_core::check::{Checker, FaultKind};
use search_core::subset::{self, BitSet, Incremental, Optimize, Subset};
use std::cell::{Cell, RefCell};

/// Words of six letters. The undo keeps the old words in a ring, which may have too few slots.
struct Words(RefCell<Vec<String>>);

impl Backtrack for Words {
    type State = String;
    type Choice = char;
    type Undo = usize;

    fn root(&self) -> String {
        String::new()
    }
    fn choices(&self, word: &String) -> impl Iterator<Item = char> + use<'_> {
        "ab".chars().take(if word.len() < 6 { 2 } else { 0 })
    }
    fn apply(&self, word: &mut String, letter: char) -> usize {
        let mut ring = self.0.borrow_mut();
        let slot = word.len() % ring.len();
        ring[slot] = word.clone();
        word.push(letter);
        slot
    }
    fn undo(&self, word: &mut String, slot: usize) {
        *word = self.0.borrow()[slot].clone();
    }
    fn is_solution(&self, word: &String) -> bool {
        word.len() == 6
    }
}

#[test]
fn an_undo_that_is_right_only_to_some_depth_is_named() {
    let check = |slots| Checker::new().backtrack(&Words(vec![String::new(); slots].into()));
    for slots in 1..6 {
        let fault = check(slots).unwrap_err();
        assert_eq!(fault.kind(), FaultKind::Undo);
        assert_eq!(fault.steps().len(), slots + 1);
    }
    let report = check(1).unwrap_err().to_string();
    assert!(
        report.contains("before the last 2 steps: \"\"\n"),
        "{report}"
    );
    assert!(check(6).unwrap().is_complete());
}

/// Whether this is call number `odd_call`.
fn is_call(calls: &Cell<u32>, odd_call: u32) -> bool {
    calls.replace(calls.get() + 1) == odd_call
}

/// Three steps whose lengths add up. One call of `apply` adds `error` too.
struct Walk {
    calls: Cell<u32>,
    odd_call: u32,
    error: f64,
}

impl Backtrack for Walk {
    type State = (u32, f64);
    type Choice = f64;
    type Undo = (u32, f64);

    fn root(&self) -> (u32, f64) {
        (0, 0.0)
    }
    fn choices(&self, state: &(u32, f64)) -> impl Iterator<Item = f64> + use<'_> {
        [0.1, 0.7].into_iter().take(if state.0 < 3 { 2 } else { 0 })
    }
    fn apply(&self, state: &mut (u32, f64), length: f64) -> (u32, f64) {
        let error = self.error * f64::from(is_call(&self.calls, self.odd_call));
        std::mem::replace(state, (state.0 + 1, state.1 + length + error))
    }
    fn undo(&self, state: &mut (u32, f64), before: (u32, f64)) {
        *state = before;
    }
    fn is_solution(&self, state: &(u32, f64)) -> bool {
        state.0 == 3
    }
}

#[test]
fn an_apply_that_differs_between_visits_is_named_unless_it_only_rounds() {
    let check = |odd_call, error| {
        let calls = Cell::new(0);
        Checker::new().backtrack(&Walk {
            calls,
            odd_call,
            error,
        })
    };
    for odd_call in 0..4 {
        assert_eq!(
            check(odd_call, 0.5).unwrap_err().kind(),
            FaultKind::Unstable
        );
        assert!(check(odd_call, 1e-15).unwrap().is_complete());
    }
}

#[test]
fn a_score_that_changes_at_any_time_is_named_unless_it_only_rounds() {
    let check = |first_late_call, error| {
        let calls = Cell::new(0);
        let score = |_: &u8| {
            let is_late = calls.replace(calls.get() + 1) >= first_late_call;
            (7, 0.3 + error * f64::from(is_late))
        };
        Checker::new().scored_subset(&subset::from_fn(3, |_| true).minimize(score))
    };
    for call in 1..20 {
        assert_eq!(check(call, 0.01).unwrap_err().kind(), FaultKind::Unstable);
        assert!(check(call, 1e-16).unwrap().is_complete());
    }

    let calls = Cell::new(0);
    let chain = backtrack::from_fn(0, |&at| (at < 2).then_some(at + 1), |&at| at == 2);
    let model = chain.minimize(|_| u32::from(is_call(&calls, 1)));
    let report = Checker::new().optimize(&model).unwrap_err().to_string();
    assert!(
        report.contains("second visit: a solution that scores 1"),
        "{report}"
    );
}

/// The sum of some prices. The tally lists the items as they came, and `sum` reads it.
struct Basket {
    prices: [f32; 5],
    sum: fn(&Basket, &[usize]) -> f32,
}

impl Basket {
    fn total(&self, items: &[usize]) -> f32 {
        items.iter().map(|&item| self.prices[item]).sum()
    }
}

impl Subset for Basket {
    type Set = u8;
    fn universe(&self) -> usize {
        self.prices.len()
    }
}

impl Optimize for Basket {
    type Score = f32;
    fn direction(&self) -> Direction {
        Direction::Maximize
    }
    fn score(&self, set: &u8) -> f32 {
        self.total(&set.items().collect::<Vec<_>>())
    }
}

impl Incremental for Basket {
    type Tally = Vec<usize>;
    fn empty(&self) -> Vec<usize> {
        Vec::new()
    }
    fn add(&self, items: &mut Vec<usize>, item: usize) {
        items.push(item);
    }
    fn remove(&self, items: &mut Vec<usize>, item: usize) {
        items.retain(|&other| other != item);
    }
    fn tally_score(&self, items: &Vec<usize>) -> f32 {
        (self.sum)(self, items)
    }
}

#[test]
fn a_tally_that_needs_rising_order_is_named_unless_it_only_rounds() {
    let prices = [0.1, 0.2, -0.3, 0.7, 19.99];
    let sound = Basket {
        prices,
        sum: Basket::total,
    };
    assert_ne!(sound.total(&[0, 1, 2]), sound.total(&[2, 1, 0]));
    assert!(Checker::new().incremental(&sound).unwrap().is_complete());

    let sum =
        |basket: &Basket, items: &[usize]| basket.total(items) + f32::from(!items.is_sorted());
    let fault = Checker::new()
        .incremental(&Basket { prices, sum })
        .unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Tally);
    assert_eq!(fault.steps(), ["take 0", "take 1"]);
    assert!(fault.to_string().contains("removing 0 and adding it last"));
}

#[test]
fn a_subset_whose_score_is_nan_is_named() {
    let prices = [1.0, f32::INFINITY, 2.0, f32::NEG_INFINITY, 3.0];
    let basket = Basket {
        prices,
        sum: Basket::total,
    };
    let fault = Checker::new().scored_subset(&basket).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Score);

    let check = |most| {
        let model = subset::from_fn(5, |&set: &u8| set <= most).maximize(|set| basket.score(set));
        Checker::new().subset(&model.with_labels(|item| format!("item {item}")))
    };
    assert_eq!(check(0b1010).unwrap_err().kind(), FaultKind::Score);
    // Only solutions need a score.
    assert!(check(0b1001).unwrap().is_complete());
}

#[test]
fn a_state_that_repeats_on_a_path_is_named() {
    // From 0 into the ring 1, 2, …, `length`.
    let check = |length: u32| {
        let ring = backtrack::from_fn(0, |&at| [at % length + 1], |_| false);
        let model = ring.with_labels(|at| format!("→{at}"));
        Checker::new().budget(2000).backtrack(&model).unwrap()
    };
    assert_eq!(
        check(3).cycle(),
        Some("→2 > →3 > →1 leads back to the state after: →1")
    );
    assert!(check(3).to_string().contains("a state repeats"));
    assert!(check(300).cycle().unwrap().ends_with('…'));
    assert_eq!(check(1_000_000).cycle(), None);

    // Two paths to one state are no cycle.
    let stairs = backtrack::from_fn(0, |&at| at + 1..4, |&at| at == 3);
    assert_eq!(Checker::new().backtrack(&stairs).unwrap().cycle(), None);
}
