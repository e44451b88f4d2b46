//! Keeps the user's text short, on one line, and text.

use serde_json::Value;
use std::fmt::{Debug, Display};

/// The most bytes that a label takes in a page.
pub(crate) const LABEL: usize = 80;
/// The same for a score.
pub(crate) const SCORE: usize = 32;
/// The same for a note on a run.
pub(crate) const NOTE: usize = 400;

/// `text` without control characters, cut to what takes `most` bytes in a page's data.
pub(crate) fn shorten(text: impl Display, most: usize) -> String {
    let mut short = String::new();
    let mut bytes = 0;
    for symbol in text.to_string().chars() {
        bytes += match symbol {
            // The longest escape, such as `\u003c`.
            '<' | '>' | '&' | '"' | '\\' => 6,
            _ => symbol.len_utf8(),
        };
        if bytes > most {
            return short + "…";
        }
        short.push(if symbol.is_control() { ' ' } else { symbol });
    }
    short
}

pub(crate) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// `data` as it stands in a page. With no `<` in it, it cannot end its own element.
pub(crate) fn embedded(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

/// `number` with commas between the thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<&str> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .flat_map(str::from_utf8)
        .collect();
    groups.join(",")
}

/// A number with a noun that takes an s in the plural.
pub(crate) fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}

/// A score as the model prints it.
pub(crate) fn score(value: &dyn Debug) -> String {
    shorten(format_args!("{value:?}"), SCORE)
}

/// A whole number in full, and any other to six digits.
pub(crate) fn rounded(number: f64) -> String {
    let is_plain = number == 0.0 || (1e-4..1e15).contains(&number.abs());
    if is_plain && number.fract() == 0.0 {
        return number.to_string();
    }
    let short: f64 = format!("{number:.5e}").parse().unwrap_or(number);
    if is_plain {
        short.to_string()
    } else {
        format!("{short:e}")
    }
}
