//! Reads the judge's format.

use super::instance::{MOST_BORDERS, MOST_DISTRICTS, MOST_PEOPLE, add_people, first_one_sided};
use super::{District, Instance};
use crate::input::{InputError, Tokens};

impl Instance {
    /// Reads N, then N populations, then for each district its number of neighbours and their ids,
    /// counted from 1. Both sides of a border must list it.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens: Tokens<'_> = Tokens::new(text);
        let count: usize = tokens.number("the number of districts", 1..=MOST_DISTRICTS)?;
        let (mut districts, mut total): (Vec<District>, u64) = (Vec::new(), 0);
        for index in 0..count {
            let people: u64 = tokens.number(
                format_args!("the population of district {}", index + 1),
                0..=MOST_PEOPLE,
            )?;
            total = add_people(total, people).map_err(|cause| tokens.error(cause))?;
            districts.push(District::numbered(index, people));
        }
        let mut miscount: Option<String> = None;
        match (read_borders(tokens, count, &mut miscount), miscount) {
            (Err(InputError::Invalid { line, cause }), Some(hint)) => Err(InputError::Invalid {
                line,
                cause: format!("{cause} ({hint})"),
            }),
            (borders, _) => Self::from_districts(districts, borders?),
        }
    }
}

/// A list that is miscounted throws off all that follow, so the first one is noted as a hint.
fn read_borders(
    mut tokens: Tokens<'_>,
    count: usize,
    miscount: &mut Option<String>,
) -> Result<Vec<(usize, usize)>, InputError> {
    let (mut arcs, mut lines): (Vec<(usize, usize)>, Vec<usize>) = (Vec::new(), Vec::new());
    for id in 1..=count {
        let starts_line: bool = tokens.rest_of_line().is_empty();
        let said: usize = tokens.number(
            format_args!("the number of neighbours of district {id}"),
            0..=MOST_BORDERS,
        )?;
        if arcs.len() + said > MOST_BORDERS {
            return Err(tokens.error(format!(
                "there are more neighbours than the limit of {MOST_BORDERS}"
            )));
        }
        if starts_line && miscount.is_none() {
            let (line, listed): (usize, usize) =
                (tokens.line(), Tokens::new(tokens.rest_of_line()).count());
            *miscount = (listed != said)
                .then(|| format!("line {line} says {said} neighbours and lists {listed}"));
        }
        for _ in 0..said {
            let neighbor: usize =
                tokens.number(format_args!("a neighbour of district {id}"), 1..=count)?;
            arcs.push((id - 1, neighbor - 1));
            lines.push(tokens.line());
        }
    }
    tokens.end()?;
    let Some(at) = first_one_sided(&arcs) else {
        return Ok(arcs);
    };
    let (from, to): (usize, usize) = (arcs[at].0 + 1, arcs[at].1 + 1);
    Err(InputError::at(
        lines[at],
        format!("district {from} lists {to} as a neighbour, but {to} does not list {from}"),
    ))
}
