//! The most valuable set of items that fits in a knapsack.
//!
//! Subsets with an incremental score and a bound. The tally is the load so far. The bound fills the
//! space that is left with the densest items, and may cut the last one to fit: no real packing does
//! better.
//!
//! The input is `N CAPACITY`, then `WEIGHT VALUE` for each item. Pisinger's files have the other
//! order, and need `--value-first`.
//!
//!     cargo run --release --example knapsack < samples/knapsack.txt

mod read;

use anstream::{eprintln, println};
use problems::input;
use search_core::Direction;
use search_core::subset::{self, BitSet, Incremental, Optimize, Rest, Subset, WideSet};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Load {
    weight: u64,
    value: u64,
}

struct Knapsack {
    capacity: u64,
    /// The most value for its weight first.
    items: Vec<Load>,
}

impl Subset for Knapsack {
    type Set = WideSet;

    fn universe(&self) -> usize {
        self.items.len()
    }

    fn is_solution(&self, packed: &WideSet) -> bool {
        let weight: u64 = packed.items().map(|item| self.items[item].weight).sum();
        weight <= self.capacity
    }
}

impl Optimize for Knapsack {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, packed: &WideSet) -> u64 {
        packed.items().map(|item| self.items[item].value).sum()
    }
}

impl Incremental for Knapsack {
    type Tally = Load;

    fn empty(&self) -> Load {
        Load::default()
    }

    fn add(&self, load: &mut Load, item: usize) {
        load.weight += self.items[item].weight;
        load.value += self.items[item].value;
    }

    fn remove(&self, load: &mut Load, item: usize) {
        load.weight -= self.items[item].weight;
        load.value -= self.items[item].value;
    }

    fn tally_score(&self, load: &Load) -> u64 {
        load.value
    }

    fn can_add(&self, load: &Load, item: usize) -> bool {
        load.weight + self.items[item].weight <= self.capacity
    }

    fn bound(&self, load: &Load, rest: Rest) -> Option<u64> {
        let mut space = self.capacity - load.weight;
        let mut value = load.value;
        for item in &self.items[rest.items()] {
            if item.weight > space {
                return Some(value + item.value * space / item.weight);
            }
            space -= item.weight;
            value += item.value;
        }
        Some(value)
    }
}

impl Knapsack {
    /// Each item is a weight and a value.
    fn new(capacity: u64, items: &[(u64, u64)]) -> Self {
        let load = |&(weight, value): &(u64, u64)| Load { weight, value };
        let mut items: Vec<Load> = items.iter().map(load).collect();
        // An item of no value never helps, and with no weight either it would have no density.
        items.retain(|item| item.value > 0);
        items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
        Self { capacity, items }
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let is_value_first = arguments == ["--value-first"];
    if !is_value_first && !arguments.is_empty() {
        eprintln!("usage: knapsack [--value-first] < FILE");
        return ExitCode::from(2);
    }
    let file = match input::read(std::io::stdin(), |text| read::parse(text, is_value_first)) {
        Ok(file) => file,
        Err(error) => {
            eprintln!("knapsack: {error}");
            return ExitCode::from(2);
        }
    };
    if file.has_solution {
        eprintln!("knapsack: the row of zeros and ones at the end is skipped");
        if !is_value_first {
            eprintln!("knapsack: files with such a row usually need --value-first");
        }
    }

    let model = Knapsack::new(file.capacity, &file.items);
    let best = subset::search_incremental(&model)
        .best()
        .finished()
        .expect("no limit is set");
    println!("{}", best.expect("the empty set fits").score());
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let file = read::parse(include_str!("../../samples/knapsack.txt"), false).unwrap();
    let model = Knapsack::new(file.capacity, &file.items);
    let report = search_core::check::Checker::new().incremental(&model);
    assert!(report.unwrap().is_complete());
}
