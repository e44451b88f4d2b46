//! Random problems, as plain data.

use fastrand::Rng;
use search_cover::{Builder, Problem};
use std::ops::RangeInclusive;

/// Items are numbered with the primary ones first.
#[derive(Debug)]
pub struct Case {
    pub bounds: Vec<RangeInclusive<u32>>,
    pub secondaries: usize,
    pub options: Vec<Vec<(usize, Option<u32>)>>,
    pub costs: Vec<u64>,
}

impl Case {
    /// An option's value is its position. Secondary items are declared among the primary ones.
    pub fn problem(&self) -> Problem<usize, usize> {
        let mut builder = Builder::new();
        for index in 0..self.bounds.len().max(self.secondaries) {
            if index < self.secondaries {
                builder.secondary(self.bounds.len() + index).unwrap();
            }
            if let Some(times) = self.bounds.get(index) {
                builder.primary_times(index, times.clone()).unwrap();
            }
        }
        for (index, items) in self.options.iter().enumerate() {
            builder
                .option_with(index, items.clone(), self.costs[index])
                .unwrap();
        }
        builder.build()
    }

    pub fn cost(&self, solution: &[usize]) -> u64 {
        solution.iter().map(|&option| self.costs[option]).sum()
    }

    fn new(rng: &mut Rng, primaries: usize, multiples: usize) -> Self {
        let mut bounds = vec![1..=1; primaries];
        for _ in 0..multiples {
            let least = rng.u32(0..3);
            bounds[rng.usize(..primaries)] = least..=(least + rng.u32(0..3)).max(1);
        }
        Self {
            bounds,
            secondaries: rng.usize(0..6),
            options: Vec::new(),
            costs: Vec::new(),
        }
    }

    /// Adds an option with these primary items, and some secondary ones.
    fn add(&mut self, rng: &mut Rng, primaries: Vec<usize>, highest_cost: u64) {
        let mut items: Vec<_> = primaries.into_iter().map(|item| (item, None)).collect();
        for index in 0..self.secondaries {
            if rng.usize(..4) == 0 {
                let colour = [None, Some(0), Some(0), Some(7), Some(u32::MAX)][rng.usize(..5)];
                items.push((self.bounds.len() + index, colour));
            }
        }
        rng.shuffle(&mut items);
        self.options.push(items);
        self.costs.push(rng.u64(0..=highest_cost));
    }

    fn add_random(
        &mut self,
        rng: &mut Rng,
        count: usize,
        items: usize,
        size: RangeInclusive<usize>,
    ) {
        let highest_cost = [0, 3, 1000, 1 << 50][rng.usize(..4)];
        for _ in 0..count {
            let size = rng.usize(size.clone());
            let primaries = rng.choose_multiple(0..items, size);
            self.add(rng, primaries, highest_cost);
        }
    }
}

/// A few items of every kind. The cells do all the work.
fn tiny(rng: &mut Rng) -> Case {
    let primaries = rng.usize(1..6);
    let multiples = rng.usize(0..5);
    let mut case = Case::new(rng, primaries, multiples);
    let options = rng.usize(0..13);
    case.add_random(rng, options, primaries, 1..=3);
    case
}

/// Too few options for bitsets. They overlap so much that one step forces several more.
fn forcing(rng: &mut Rng) -> Case {
    let mut case = Case::new(rng, 12, 0);
    case.secondaries = 0;
    for item in 0..12 {
        case.add(rng, vec![item], 0);
    }
    case.add_random(rng, 19, 12, 3..=6);
    case
}

/// Bitsets from the root, and often narrower ones below.
fn dense(rng: &mut Rng) -> Case {
    let primaries = rng.usize(12..17);
    let mut case = Case::new(rng, primaries, 0);
    let options = rng.usize(40..200);
    case.add_random(rng, options, primaries, 3..=6);
    case
}

/// Cells until the multiplicities are settled, and then bitsets.
fn mixed(rng: &mut Rng) -> Case {
    let mut case = Case::new(rng, 10, 0);
    case.add_random(rng, 56, 10, 3..=4);
    for times in [0..=1, 1..=2, 2..=2] {
        // The secondary items move up, to make room for a primary one.
        let item = case.bounds.len();
        for entry in case
            .options
            .iter_mut()
            .flatten()
            .filter(|entry| entry.0 >= item)
        {
            entry.0 += 1;
        }
        case.bounds.push(times);
        for _ in 0..3 {
            let other = rng.usize(..10);
            case.add(rng, vec![item, other], 9);
        }
    }
    case
}

/// Too many items for bitsets at first: a row of groups, each of which is covered in one of two ways.
fn long(rng: &mut Rng) -> Case {
    let (groups, size) = (4, 44);
    let mut case = Case::new(rng, groups * size, 0);
    for group in 0..groups {
        for shift in 0..size {
            let pair = [shift, (shift + 1) % size].map(|place| group * size + place);
            case.options.push(pair.map(|item| (item, None)).to_vec());
            case.costs.push(rng.u64(..20));
        }
        for _ in 0..2 {
            let pair = rng.choose_multiple(group * size..(group + 1) * size, 2);
            case.add(rng, pair, 20);
        }
    }
    case
}

/// Cases of all kinds, each with its seed. `rounds` sets how many.
pub fn cases(rounds: u64) -> impl Iterator<Item = (u64, Case)> {
    (0..25 * rounds).map(|seed| {
        let make = match seed % 25 {
            0 | 1 => dense,
            2 | 3 => mixed,
            4 => long,
            5..10 => forcing,
            _ => tiny,
        };
        (seed, make(&mut Rng::with_seed(seed)))
    })
}
