//! Rewrites the costs so that they give a lower bound.
//!
//! Each solution covers an item with an exact multiplicity equally often. So the least cost among
//! that item's options can be taken off them all, and paid in advance. What is left of an option's
//! cost is its *price*, which its primary items share equally. An open item will then add at least
//! the least *share* among its live options, for each option that it still needs.

use crate::matrix::Matrix;

/// A share has this many bits after the point, so that small costs do not round down to nothing.
const FRACTION_BITS: u32 = 20;

#[derive(Debug)]
pub(crate) struct Prices {
    /// What every solution pays, beside the prices of its options.
    pub advance: u64,
    /// Both are empty if all prices are 0.
    prices: Vec<u64>,
    shares: Vec<u128>,
}

impl Prices {
    /// Also puts the options in the order of their shares. So cheap ones are tried first, and an
    /// item's first live option has its least share.
    pub fn new(matrix: Matrix) -> (Self, Matrix) {
        let (advance, prices) = pay_in_advance(&matrix);
        let mut sorted = Self {
            advance,
            prices: Vec::new(),
            shares: Vec::new(),
        };
        if prices.iter().all(|&price| price == 0) {
            return (sorted, matrix);
        }
        let mut shares = Vec::with_capacity(prices.len());
        for option in matrix.options() {
            let price = u128::from(prices[option as usize]) << FRACTION_BITS;
            shares.push(price / matrix.primaries_of(option).count() as u128);
        }
        let mut order: Vec<u32> = matrix.options().collect();
        order.sort_by_key(|&option| shares[option as usize]);
        for &option in &order {
            sorted.prices.push(prices[option as usize]);
            sorted.shares.push(shares[option as usize]);
        }
        (sorted, matrix.reordered(&order))
    }

    #[inline]
    pub fn are_all_zero(&self) -> bool {
        self.prices.is_empty()
    }

    #[inline]
    pub fn price(&self, option: u32) -> u64 {
        if self.are_all_zero() {
            return 0;
        }
        self.prices[option as usize]
    }

    /// Only if some price is above 0.
    #[inline]
    pub fn share(&self, option: u32) -> u128 {
        self.shares[option as usize]
    }
}

/// The least whole cost that is no less than a sum of shares.
#[inline]
pub(crate) fn round_up(shares: u128) -> u64 {
    shares.div_ceil(1 << FRACTION_BITS) as u64
}

/// The advance, and the price of each option.
fn pay_in_advance(matrix: &Matrix) -> (u64, Vec<u64>) {
    let mut prices = matrix.costs.clone();
    if prices.iter().all(|&price| price == 0) {
        return (0, prices);
    }
    let mut options_of = vec![Vec::new(); matrix.items.len()];
    for option in matrix.options() {
        for item in matrix.primaries_of(option) {
            options_of[item as usize].push(option);
        }
    }
    let mut advance = 0;
    for (item, options) in matrix.items.iter().zip(options_of) {
        // With too few options there is no solution, and the advance could overflow.
        if item.least != item.most || item.options < item.least {
            continue;
        }
        let least = options.iter().map(|&option| prices[option as usize]).min();
        let least = least.expect("the item has enough options");
        for option in options {
            prices[option as usize] -= least;
        }
        advance += least * u64::from(item.least);
    }
    (advance, prices)
}
