//! Exercise 4: pack the most value into a knapsack that holds only so much weight.
//!
//! Fill each GAP, then run `cargo test --test exercise-4`.
//! The chapter is docs/course/4-branch-and-bound.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};

#[derive(Debug)]
struct Item {
    value: u32,
    /// At least 1.
    weight: u32,
}

#[derive(Debug)]
struct Knapsack {
    /// Sorted by value for each unit of weight, the best first.
    items: Vec<Item>,
    capacity: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Bag {
    /// The items before this one are already taken or skipped.
    next: usize,
    /// The weight that still fits.
    room: u32,
    value: u32,
}

impl Branch for Knapsack {
    type State = Bag;
    /// Whether to take the next item.
    type Choice = bool;

    fn root(&self) -> Bag {
        Bag {
            next: 0,
            room: self.capacity,
            value: 0,
        }
    }

    fn choices(&self, bag: &Bag) -> impl Iterator<Item = bool> + use<'_> {
        let mut choices = Vec::new();
        if bag.next < self.items.len() {
            if self.items[bag.next].weight <= bag.room {
                choices.push(true);
            }
            choices.push(false);
        }
        choices.into_iter()
    }

    fn child(&self, bag: &Bag, take: bool) -> Bag {
        let mut child = bag.clone();
        if take {
            child.room -= self.items[bag.next].weight;
            child.value += self.items[bag.next].value;
        }
        child.next += 1;
        child
    }

    fn is_solution(&self, bag: &Bag) -> bool {
        bag.next == self.items.len()
    }
}

impl Optimize for Knapsack {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, bag: &Bag) -> u32 {
        bag.value
    }

    fn bound(&self, bag: &Bag) -> Option<u32> {
        // GAP: return `Some(value)`, with a value that no way to fill this bag can beat.
        // `for item in &self.items[bag.next..]` goes through the items that are left.
        None
    }
}

mod check;
