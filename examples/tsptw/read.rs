//! Reads the number of places, their travel times and their windows.

use super::places::{MOST_PLACES, Places, Window};
use problems::input::{InputError, Tokens};

// With these limits, no sum overflows.
const LONGEST_TRAVEL: u32 = 10_000_000;
const LATEST_TIME: u32 = 2_000_000_000;

pub fn places(text: &str) -> Result<Places, InputError> {
    let text = text.replace([',', ';'], " ").replace('#', " #");
    let mut tokens = Tokens::new(&text);
    skip_comments(&mut tokens);
    let count = tokens.number("the number of places", 1..=MOST_PLACES)?;

    let mut travel = Vec::new();
    for _ in 0..count {
        travel.push(row(&mut tokens, count, "travel time", LONGEST_TRAVEL)?);
    }
    let mut windows = Vec::new();
    for place in 0..count {
        let times = row(&mut tokens, 2, "window time", LATEST_TIME)?;
        let (opens, closes) = (times[0], times[1]);
        if closes < opens {
            let cause = format!("place {place} closes at {closes}, before it opens at {opens}");
            return Err(tokens.error(cause));
        }
        windows.push(Window { opens, closes });
    }
    skip_comments(&mut tokens);
    tokens.end()?;
    Ok(Places::new(travel, windows))
}

/// A line of `len` numbers.
fn row(tokens: &mut Tokens<'_>, len: usize, what: &str, most: u32) -> Result<Vec<u32>, InputError> {
    skip_comments(tokens);
    let mut row = vec![tokens.number(format_args!("a {what}"), 0..=most)?];
    while !is_at_line_end(tokens) {
        if row.len() == len {
            return Err(tokens.error(format!("expected {len} {what}s, but this line has more")));
        }
        row.push(tokens.number(format_args!("a {what}"), 0..=most)?);
    }
    if row.len() < len {
        let found = row.len();
        return Err(tokens.error(format!("expected {len} {what}s, but this line has {found}")));
    }
    Ok(row)
}

fn is_at_line_end(tokens: &Tokens<'_>) -> bool {
    tokens.rest_of_line().is_empty() || tokens.rest_of_line().starts_with('#')
}

fn skip_comments(tokens: &mut Tokens<'_>) {
    let is_comment = |word: &str| word.starts_with('#');
    while tokens.clone().next().is_some_and(is_comment) {
        tokens.next();
        tokens.skip_line();
    }
}
