//! The most valuable set of items that fits in a knapsack.
//!
//! Subsets with an incremental score and a bound. The tally is the load so far. The bound fills the
//! space that is left with the densest items, and may cut the last one to fit: no real packing does
//! better.
//!
//!     cargo run --release --example knapsack < samples/knapsack.txt

use problems::input::{self, InputError, Tokens};
use search_core::Direction;
use search_core::subset::{self, BitSet, Incremental, Optimize, Rest, Subset, WideSet};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Load {
    weight: u64,
    value: u64,
}

pub(crate) struct Knapsack {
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

/// Reads `N CAPACITY`, then `WEIGHT VALUE` for each item.
pub(crate) fn parse(text: &str) -> Result<Knapsack, InputError> {
    // The product of a weight and a value must fit in 64 bits.
    const MOST: u64 = u32::MAX as u64;
    let mut tokens = Tokens::new(text);
    let count: usize = tokens.number("the number of items", 0..=1_000_000)?;
    let capacity = tokens.number("the capacity", 0..=u64::MAX)?;
    let mut items = Vec::new();
    for item in 1..=count {
        let weight = tokens.number(format_args!("the weight of item {item}"), 0..=MOST)?;
        let value = tokens.number(format_args!("the value of item {item}"), 0..=MOST)?;
        items.push(Load { weight, value });
    }
    tokens.end()?;

    // An item of no value never helps, and with no weight either it would have no density.
    items.retain(|item| item.value > 0);
    items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
    Ok(Knapsack { capacity, items })
}

fn main() -> ExitCode {
    let model = match input::read(std::io::stdin(), parse) {
        Ok(model) => model,
        Err(error) => {
            eprintln!("knapsack: {error}");
            return ExitCode::from(2);
        }
    };
    let best = subset::search_incremental(&model)
        .best()
        .finished()
        .expect("no limit is set");
    println!("{}", best.expect("the empty set fits").score());
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let model = parse(include_str!("../samples/knapsack.txt")).unwrap();
    let report = search_core::check::Checker::new().incremental(&model);
    assert!(report.unwrap().is_complete());
}
