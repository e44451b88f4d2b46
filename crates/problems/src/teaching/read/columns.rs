//! Finds the word in a line of a dictionary or a table.

use crate::input::is_blank;

pub(super) const WORD_ENDS: [char; 4] = ['/', '\t', ',', ';'];

/// The cells of a line. Tabs separate them, or else semicolons, commas or spaces, in that order.
pub(super) fn cells(line: &str) -> Vec<&str> {
    for separator in ['\t', ';', ','] {
        let mut is_quoted = false;
        let ends_cell = |symbol| {
            is_quoted ^= symbol == '"';
            symbol == separator && !is_quoted
        };
        let cells: Vec<&str> = line.split(ends_cell).collect();
        if cells.len() > 1 {
            return cells;
        }
    }
    line.split(is_blank)
        .filter(|cell| !cell.is_empty())
        .collect()
}

/// The word that `text` begins with. It ends at `/`, a tab, a comma, a semicolon or a trailing
/// number, and may stand in quotes.
pub(super) fn leading_word(text: &str) -> &str {
    let end = text.find(WORD_ENDS).unwrap_or(text.len());
    bare_word(&text[..end])
}

/// `text` without its trailing numbers and its quotes.
pub(super) fn bare_word(text: &str) -> &str {
    let mut word = text.trim_matches(is_blank);
    while let Some((rest, last)) = word.rsplit_once(is_blank)
        && is_number(last)
    {
        word = rest.trim_end_matches(is_blank);
    }
    let unquoted = word
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(word).trim_matches(is_blank)
}

/// Such as `12`, `0.5%` or `1e-7`, but not `inf` or `nan`.
pub(super) fn is_number(cell: &str) -> bool {
    let cell = cell.trim_matches(|symbol| is_blank(symbol) || "\"%".contains(symbol));
    cell.contains(|symbol: char| symbol.is_ascii_digit()) && cell.parse::<f64>().is_ok()
}

/// Whether `first` names the columns of a table: it has no number, and a name above a number
/// of `second`.
pub(super) fn is_heading(first: &str, second: &str) -> bool {
    let (names, values) = (cells(first), cells(second));
    let names_a_number =
        |(name, value): (&&str, &&str)| name.contains(char::is_alphabetic) && is_number(value);
    first.contains(['\t', ';', ','])
        && names.len() == values.len()
        && !names.iter().any(|name| is_number(name))
        && names.iter().zip(&values).any(names_a_number)
}
