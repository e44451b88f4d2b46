//! Reads the number of places, their travel times and their windows.

use super::places::{LATEST_TIME, MOST_PLACES, Places, Window};
use problems::input::{InputError, Tokens};
use search_core::subset::BitSet;

const MOST_DECIMALS: usize = 9;

/// The number of places, which says what type of set they need.
pub fn count(text: &str) -> Result<usize, InputError> {
    first_number(&mut Tokens::new(&spaced(text)), MOST_PLACES)
}

pub fn places<Set: BitSet>(text: &str) -> Result<Places<Set>, InputError> {
    let text = spaced(text);
    let mut tokens = Tokens::new(&text);
    let count = first_number(&mut tokens, MOST_PLACES.min(Set::CAPACITY))?;
    let decimals = most_decimals(tokens.clone());

    let mut travel = Vec::new();
    for _ in 0..count {
        travel.push(row(&mut tokens, count, "travel time", decimals)?);
    }
    let mut windows = Vec::new();
    for place in 0..count {
        let times = row(&mut tokens, 2, "window time", decimals)?;
        let (opens, closes) = (times[0], times[1]);
        if closes < opens {
            let (opens, closes) = (written(opens, decimals), written(closes, decimals));
            let cause = format!("place {place} closes at {closes}, before it opens at {opens}");
            return Err(tokens.error(cause));
        }
        windows.push(Window { opens, closes });
    }
    skip_comments(&mut tokens);
    tokens.end()?;
    let mut places = Places::new(travel, windows);
    places.decimals = decimals;
    Ok(places)
}

/// A time as the file would have it.
pub fn written(time: u32, decimals: usize) -> String {
    format!("{:.decimals$}", f64::from(time) / scale(decimals))
}

fn spaced(text: &str) -> String {
    text.replace([',', ';'], " ").replace('#', " #")
}

fn first_number(tokens: &mut Tokens<'_>, most: usize) -> Result<usize, InputError> {
    skip_comments(tokens);
    tokens.number("the number of places", 1..=most)
}

fn scale(decimals: usize) -> f64 {
    f64::from(10u32.pow(decimals as u32))
}

/// How many decimals `number` needs, unless that is too many.
fn decimals_of(number: f64) -> Option<usize> {
    let is_exact = |scale: f64| (number * scale).round() / scale == number;
    (0..=MOST_DECIMALS).find(|&decimals| is_exact(scale(decimals)))
}

fn most_decimals(mut tokens: Tokens<'_>) -> usize {
    let mut most = 0;
    while let Some(word) = tokens.next() {
        if word.starts_with('#') {
            tokens.skip_line();
        } else if let Some(decimals) = word.parse().ok().and_then(decimals_of) {
            most = most.max(decimals);
        }
    }
    most
}

/// A line of `len` times.
fn row(
    tokens: &mut Tokens<'_>,
    len: usize,
    what: &str,
    decimals: usize,
) -> Result<Vec<u32>, InputError> {
    skip_comments(tokens);
    let mut row = vec![time(tokens, what, decimals)?];
    while !is_at_line_end(tokens) {
        if row.len() == len {
            return Err(tokens.error(format!("expected {len} {what}s, but this line has more")));
        }
        row.push(time(tokens, what, decimals)?);
    }
    if row.len() < len {
        let found = row.len();
        return Err(tokens.error(format!("expected {len} {what}s, but this line has {found}")));
    }
    Ok(row)
}

/// The next number, in units of the last decimal place.
fn time(tokens: &mut Tokens<'_>, what: &str, decimals: usize) -> Result<u32, InputError> {
    let word = tokens.word(format_args!("a {what}"))?;
    let Some(number) = word.parse::<f64>().ok().filter(|number| number.is_finite()) else {
        return Err(tokens.error(format!("expected a {what}, but found \"{word:.24}\"")));
    };
    if decimals_of(number).is_none() {
        let cause = format!("{word:.24} has over {MOST_DECIMALS} decimals; round the times");
        return Err(tokens.error(cause));
    }
    let time = (number * scale(decimals)).round();
    if time < 0.0 || time > f64::from(LATEST_TIME) {
        let most = f64::from(LATEST_TIME) / scale(decimals);
        let mut cause = format!("a {what} must be from 0 to {most}, but is {word:.24}");
        if decimals > 0 && time > 0.0 {
            cause += &format!("; with fewer than {decimals} decimals in the file, more would fit");
        }
        return Err(tokens.error(cause));
    }
    Ok(time as u32)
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
