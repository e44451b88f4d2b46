//! Exercise 10: line up two blocks of each number from 1 to `n`. Between the two 1s there must be one
//! block, between the two 2s two, and so on. For 3, the row 3 1 2 1 3 2 will do.
//!
//! This is a solution. Try `starter.rs` first.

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
    for place in 0..2 * n {
        builder.primary(Item::Place(place))?;
    }

    for number in 1..=n {
        for left in 0..2 * n {
            let right = left + number + 1;
            if right < 2 * n {
                let items = [Item::Number(number), Item::Place(left), Item::Place(right)];
                builder.option(
                    Pair {
                        number,
                        left,
                        right,
                    },
                    items,
                )?;
            }
        }
    }
    Ok(builder.build())
}

mod check;
