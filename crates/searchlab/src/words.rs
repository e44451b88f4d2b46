//! Numbers in the sentences of a report.

use itertools::Itertools;

/// `number` with commas between the thousands.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.flat_map(str::from_utf8).join(",")
}

/// A number with a noun that takes an s in the plural.
pub fn counted(number: u128, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}
