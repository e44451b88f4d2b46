//! Reads the judge's format.

use super::borders::{MOST_BORDERS, first_one_sided, too_many_borders};
use crate::gerrymandering::instance::{
    District, Instance, MOST_DISTRICTS, MOST_PEOPLE, add_people,
};
use crate::input::{InputError, Tokens};

impl Instance {
    /// Reads N, then N populations, then for each district its number of neighbours and their ids,
    /// counted from 1. Both sides of a border must list it.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens = Tokens::new(text);
        let count = tokens.number("the number of districts", 1..=MOST_DISTRICTS)?;
        let districts = read_districts(&mut tokens, count)?;
        let mut miscount = None;
        match read_borders(tokens, count, &mut miscount) {
            Ok(borders) => Self::from_districts(districts, borders),
            Err(error) => Err(with_hint(error, miscount)),
        }
    }
}

fn read_districts(tokens: &mut Tokens<'_>, count: usize) -> Result<Vec<District>, InputError> {
    let mut districts = Vec::new();
    let mut total = 0;
    for id in 1..=count {
        let people = tokens.number(
            format_args!("the population of district {id}"),
            0..=MOST_PEOPLE,
        )?;
        // Adding up as we go lets an overflow name its line.
        total = add_people(total, people).map_err(|cause| tokens.error(cause))?;
        districts.push(District::numbered(id - 1, people));
    }
    Ok(districts)
}

/// A list that is miscounted throws off all that follow, so the first one is noted as a hint.
fn read_borders(
    mut tokens: Tokens<'_>,
    count: usize,
    miscount: &mut Option<String>,
) -> Result<Vec<(usize, usize)>, InputError> {
    let mut borders = Vec::new();
    let mut lines = Vec::new();
    for id in 1..=count {
        let starts_line = tokens.rest_of_line().is_empty();
        let said = tokens.number(
            format_args!("the number of neighbours of district {id}"),
            0..=MOST_BORDERS,
        )?;
        if borders.len() + said > MOST_BORDERS {
            return Err(tokens.error(too_many_borders()));
        }
        if starts_line && miscount.is_none() {
            *miscount = miscount_of_line(&tokens, said);
        }
        for _ in 0..said {
            let neighbor =
                tokens.number(format_args!("a neighbour of district {id}"), 1..=count)?;
            borders.push((id - 1, neighbor - 1));
            lines.push(tokens.line());
        }
    }
    tokens.end()?;

    if let Some(at) = first_one_sided(&borders) {
        let from = borders[at].0 + 1;
        let to = borders[at].1 + 1;
        let cause =
            format!("district {from} lists {to} as a neighbour, but {to} does not list {from}");
        return Err(InputError::at(lines[at], cause));
    }
    Ok(borders)
}

/// A hint, if the rest of the line does not have as many neighbours as its first number `said`.
fn miscount_of_line(tokens: &Tokens<'_>, said: usize) -> Option<String> {
    let line = tokens.line();
    let listed = Tokens::new(tokens.rest_of_line()).count();
    if listed == said {
        return None;
    }
    Some(format!(
        "line {line} says {said} neighbours and lists {listed}"
    ))
}

fn with_hint(mut error: InputError, hint: Option<String>) -> InputError {
    if let InputError::Invalid { cause, .. } = &mut error
        && let Some(hint) = hint
    {
        *cause = format!("{cause} ({hint})");
    }
    error
}
