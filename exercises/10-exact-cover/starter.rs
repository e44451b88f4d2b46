//! Exercise 10: line up two blocks of each number from 1 to `n`. Between the two 1s there must be one
//! block, between the two 2s two, and so on. For 3, the row 3 1 2 1 3 2 will do.
//!
//! Fill each GAP, then run `cargo test --test exercise-10`.
//! The chapter is docs/course/10-exact-cover.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_cover::{Builder, Error, Problem};

#[derive(Debug, PartialEq, Eq, Hash)]
enum Item {
    /// From 1 to `n`.
    Number(usize),
    /// A place in the row, counted from 0.
    Place(usize),
}

/// An option: the two blocks of a number, and their places.
#[derive(Debug)]
struct Pair {
    number: usize,
    left: usize,
    right: usize,
}

fn blocks(n: usize) -> Result<Problem<Item, Pair>, Error> {
    let mut builder = Builder::new();
    for number in 1..=n {
        builder.primary(Item::Number(number))?;
    }
    // GAP: what else must be covered exactly once?

    // GAP: add each way to place a pair, with `builder.option(pair, items)?`.
    // `items` is a list of all that the pair covers.
    Ok(builder.build())
}

mod check;
