//! Reads the judge's format, with one case or with many.

use super::row::Row;
use crate::fire::instance::Instance;
use crate::input::{InputError, Lines, Tokens, is_blank};
use search_core::bfs::{Cell, Grid};

const LONGEST_SIDE: usize = 10_000;
const MOST_CASES: usize = 100_000;

impl Instance {
    /// Reads `R C`, then R rows of `#` wall, `.` floor, one `J` and any number of `F`.
    /// Either side may be up to 10,000.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens = Tokens::new(text);
        let maze = Self::read(&mut tokens)?;
        tokens.end()?;
        Ok(maze)
    }

    /// Reads the format of UVa 11624: the number of cases on a line of its own, then each case as
    /// [`parse`](Self::parse) reads it. A text without that line is one case.
    ///
    /// ```
    /// use problems::fire::Instance;
    ///
    /// assert_eq!(Instance::parse_cases("2\n1 1\nJ\n1 2\nFJ")?.len(), 2);
    /// assert_eq!(Instance::parse_cases("1 1\nJ")?.len(), 1);
    /// # Ok::<(), problems::input::InputError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that, or has over 100,000 cases.
    pub fn parse_cases(text: &str) -> Result<Vec<Self>, InputError> {
        let mut tokens = Tokens::new(text);
        let mut count = 1;
        if begins_with_a_count(text) {
            count = tokens.number("the number of cases", 1..=MOST_CASES)?;
        }
        let mut mazes = Vec::new();
        for case in 1..=count {
            if count > 1 && tokens.clone().next().is_none() {
                return Err(tokens.ended_before(format!("case {case} of {count}")));
            }
            mazes.push(Self::read(&mut tokens)?);
        }
        tokens.end()?;
        Ok(mazes)
    }

    fn read(tokens: &mut Tokens<'_>) -> Result<Self, InputError> {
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

        let Some(person) = person else {
            return Err(tokens.error("the grid ends here, and has no J"));
        };
        Self::new(floor, fires, person)
    }
}

/// One case begins with two numbers. Many begin with three, of which the first stands alone.
fn begins_with_a_count(text: &str) -> bool {
    let first_line = Lines::new(text).next();
    let stands_alone = first_line.is_some_and(|(_, line)| !line.contains(is_blank));
    let third = Tokens::new(text).nth(2);
    stands_alone && third.is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}
