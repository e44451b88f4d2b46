//! A cart crosses a field of digits from the top left to the bottom right, and pays the digit of each
//! cell that it enters. It runs 1 to 3 cells, and must then turn left or right. What is the least cost?
//!
//! Dijkstra's algorithm, on nodes that are more than places. Where the cart may go next depends on
//! how it came, so a node is a cell and the axis of the next run. A step is a whole run, which saves
//! counting the cells of a run in the node.
//!
//!     cargo run --release --example cart < samples/cart.txt

pub(crate) mod read;

use anstream::{eprintln, println};
use problems::input;
use search_core::shortest::{self, Dense, Shortest};
use std::process::ExitCode;

const LONGEST_RUN: usize = 3;
/// The "digit" of the cells around the field, so that a run needs no other test for the edge.
const FENCE: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cart {
    cell: u32,
    runs_across: bool,
}

pub(crate) struct Field {
    /// Row by row, with the fence.
    digits: Vec<u8>,
    row_length: i32,
    start: u32,
    goal: u32,
}

impl Shortest for Field {
    type Node = Cart;
    type Cost = u32;

    fn sources(&self) -> impl Iterator<Item = Cart> {
        let cell = self.start;
        [true, false]
            .map(|runs_across| Cart { cell, runs_across })
            .into_iter()
    }

    fn steps(&self, &cart: &Cart) -> impl Iterator<Item = (Cart, u32)> {
        self.runs(cart)
    }
}

impl Dense for Field {
    fn index_bound(&self) -> usize {
        2 * self.digits.len()
    }

    fn index(&self, cart: &Cart) -> usize {
        2 * cart.cell as usize + usize::from(cart.runs_across)
    }
}

impl Field {
    pub fn new(rows: &[Vec<u8>]) -> Self {
        // One cell of fence stands between the end of a row and the start of the next.
        let row_length = rows[0].len() + 1;
        let mut digits = vec![FENCE; row_length];
        let start = digits.len();
        for row in rows {
            digits.extend(row);
            digits.push(FENCE);
        }
        let goal = digits.len() - 2;
        digits.extend(vec![FENCE; row_length]);
        Self {
            digits,
            row_length: row_length as i32,
            start: start as u32,
            goal: goal as u32,
        }
    }

    /// Every run that `cart` can make, forwards and backwards, with its cost.
    pub fn runs(&self, cart: Cart) -> impl Iterator<Item = (Cart, u32)> {
        let stride = if cart.runs_across { 1 } else { self.row_length };
        self.runs_one_way(cart, stride)
            .chain(self.runs_one_way(cart, -stride))
    }

    fn runs_one_way(&self, cart: Cart, stride: i32) -> impl Iterator<Item = (Cart, u32)> {
        let runs_across = !cart.runs_across;
        let mut cell = cart.cell;
        let mut cost = 0;
        (0..LONGEST_RUN).map_while(move |_| {
            cell = cell.wrapping_add_signed(stride);
            let digit = self.digits[cell as usize];
            cost += u32::from(digit);
            (digit != FENCE).then_some((Cart { cell, runs_across }, cost))
        })
    }

    pub fn is_goal(&self, cart: &Cart) -> bool {
        cart.cell == self.goal
    }
}

fn main() -> ExitCode {
    let field = match input::read(std::io::stdin(), read::rows) {
        Ok(rows) => Field::new(&rows),
        Err(error) => {
            eprintln!("cart: {error}");
            return ExitCode::from(2);
        }
    };
    let least_cost = shortest::search_dense(&field)
        .cost_to(|cart| field.is_goal(cart))
        .finished()
        .expect("no limit is set");
    match least_cost {
        Some(cost) => println!("{cost}"),
        // A field of one row or column leaves no room to turn.
        None => println!("IMPOSSIBLE"),
    }
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let field = Field::new(&read::rows(include_str!("../../samples/cart.txt")).unwrap());
    let report = search_core::check::Checker::new().shortest_dense(&field);
    assert!(report.unwrap().is_complete());
}
