//! Reads the judge's format.

use super::row::Row;
use crate::fire::instance::Instance;
use crate::input::{InputError, Tokens};
use search_core::bfs::{Cell, Grid};

const LONGEST_SIDE: usize = 10_000;

impl Instance {
    /// Reads `R C`, then R rows of `#` wall, `.` floor, one `J` and any number of `F`.
    /// Either side may be up to 10,000.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens = Tokens::new(text);
        let rows = tokens.number("the number of rows", 1..=LONGEST_SIDE)?;
        let columns = tokens.number("the number of columns", 1..=LONGEST_SIDE)?;

        let mut floor = Grid::new(rows, columns);
        let mut fires = Grid::new(rows, columns);
        let mut person = None;
        let mut line_of_person = 0;
        let mut buffer = Vec::new();
        for row in 0..rows {
            let Some(line) = tokens.next_line() else {
                return Err(tokens.ended_before(format!("row {} of {rows}", row + 1)));
            };
            let symbols = Row::parse(line, columns).map_err(|cause| tokens.error(cause))?;
            floor.insert_row(row, symbols.floor_bits(&mut buffer));

            // Most rows of a large maze have neither a fire nor the person.
            if !symbols.may_have_letters() {
                continue;
            }
            fires.insert_row(row, symbols.fire_bits(&mut buffer));
            for column in symbols.person_columns() {
                if person.is_some() {
                    let cause = format!("a second J; the first is on line {line_of_person}");
                    return Err(tokens.error(cause));
                }
                person = Some(Cell::new(row, column));
                line_of_person = tokens.line();
            }
        }

        let no_person = tokens.error("the grid ends here, and has no J");
        tokens.end()?;
        Self::new(floor, fires, person.ok_or(no_person)?)
    }
}
