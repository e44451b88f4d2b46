//! Prints the sum of the distances of 2,000 pairs of cubes, for `against-yardstick` to time.

mod pairs;

use pairs::{MoveTables, random_pairs, total_in_kept_tables};

fn main() {
    let pairs = random_pairs(2000, 1);
    println!("{}", total_in_kept_tables(&MoveTables::build(), &pairs));
}
