//! What the words of a line mean. An error is its cause, to which the caller adds the line.

use crate::input::{Lines, is_blank, quote};
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

/// An item as the first line declares it.
pub(super) struct Item<'t> {
    pub name: &'t str,
    /// How often a primary item is to be covered, or `None` for a secondary one.
    pub times: Option<RangeInclusive<u32>>,
}

/// An item as an option names it.
pub(super) struct Entry<'t> {
    pub name: &'t str,
    pub colour: Option<&'t str>,
}

/// The lines that are not comments, each with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    Lines::new(text).filter(|(_, line)| !line.starts_with('|') && !line.starts_with("//"))
}

/// The words of a line, up to a comment.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(is_blank).filter(|word| !word.is_empty());
    words.take_while(|word| !word.starts_with("//"))
}

/// Reads the line of items.
pub(super) fn items(line: &str) -> Result<Vec<Item<'_>>, String> {
    let mut items = Vec::new();
    let mut is_primary = true;
    for word in words(line) {
        if word != "|" {
            items.push(item(word, is_primary)?);
        } else if is_primary {
            is_primary = false;
        } else {
            return Err("the line of items has a second |".to_owned());
        }
    }
    Ok(items)
}

fn item(word: &str, is_primary: bool) -> Result<Item<'_>, String> {
    let fault = |cause: &str| format!("the item {} {cause}", quote(word));
    let (bounds, name) = word.split_once('|').unwrap_or(("1", word));
    let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
    let bound = |digits: &str| match digits.parse::<u32>() {
        Ok(bound) => Ok(bound),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(fault(&format!("has a bound above {}", u32::MAX)))
        }
        Err(_) => Err(fault(
            "needs whole numbers as its bounds, as in 2|a or 1:3|a; \
             the | before the secondary items needs a space on each side",
        )),
    };
    let times = bound(least)?..=bound(most)?;
    if name.is_empty() {
        return Err(fault("has bounds, but no name"));
    }
    if name.contains([':', '|']) {
        return Err(fault("has : or | in its name"));
    }
    if !is_primary && name != word {
        return Err(fault("is secondary, and cannot have bounds"));
    }
    let times = is_primary.then_some(times);
    Ok(Item { name, times })
}

/// Reads an option's entries, and its cost. Several costs add up.
pub(super) fn option(line: &str) -> Result<(Vec<Entry<'_>>, u64), String> {
    let mut entries = Vec::new();
    let mut total: u64 = 0;
    for word in words(line) {
        if word.starts_with('|') {
            // The builder refuses a sum that is too large.
            total = total.saturating_add(cost(word)?);
        } else {
            entries.push(entry(word)?);
        }
    }
    Ok((entries, total))
}

fn cost(word: &str) -> Result<u64, String> {
    match word[1..].parse() {
        Ok(cost) => Ok(cost),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(format!(
            "expected a cost, a whole number from 0 as in |7, but found {}",
            quote(word)
        )),
    }
}

fn entry(word: &str) -> Result<Entry<'_>, String> {
    if let Some((_, after)) = word.split_once('|')
        && after.starts_with(|symbol: char| symbol.is_ascii_digit())
    {
        return Err(format!(
            "the cost in {} needs a space before it",
            quote(word)
        ));
    }
    let (name, colour) = match word.split_once(':') {
        Some((_, "")) => return Err(format!("{} has no colour after its colon", quote(word))),
        Some((name, colour)) => (name, Some(colour)),
        None => (word, None),
    };
    Ok(Entry { name, colour })
}
