//! Reads rows of digits.

use problems::input::{InputError, Tokens};

const LONGEST_SIDE: usize = 10_000;

/// Returns at least one row. All rows have the same length, which is at least 1.
pub(crate) fn rows(text: &str) -> Result<Vec<Vec<u8>>, InputError> {
    let mut tokens = Tokens::new(text);
    let start = tokens.word("a row of digits")?;
    let first = row(start, &mut tokens)?;
    let width = first.len();

    let mut rows = vec![first];
    while let Some(start) = tokens.next() {
        if rows.len() == LONGEST_SIDE {
            return Err(tokens.error(format!("there are more than {LONGEST_SIDE} rows")));
        }
        let digits = row(start, &mut tokens)?;
        let length = digits.len();
        if length != width {
            let cause = format!("this row has {length} digits, but the first has {width}");
            return Err(tokens.error(cause));
        }
        rows.push(digits);
    }
    Ok(rows)
}

/// Reads the line whose first word is `start`. Its digits may stand together, or each alone.
fn row(start: &str, tokens: &mut Tokens) -> Result<Vec<u8>, InputError> {
    let rest = tokens.rest_of_line();
    tokens.skip_line();

    let mut digits = Vec::new();
    for word in std::iter::once(start).chain(rest.split_whitespace()) {
        for symbol in word.chars() {
            let Some(digit) = symbol.to_digit(10) else {
                return Err(tokens.error(format!("expected a digit, but found {symbol:?}")));
            };
            if digits.len() == LONGEST_SIDE {
                return Err(tokens.error(format!("this row has more than {LONGEST_SIDE} digits")));
            }
            digits.push(digit as u8);
        }
        // In "1 23", the 23 could be one cell or two.
        if word.len() > 1 && !rest.is_empty() {
            return Err(tokens.error("put a space after every digit of a row, or after none"));
        }
    }
    Ok(digits)
}
