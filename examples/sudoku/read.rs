//! Reads any number of puzzles. Each is 81 cells on one line or on several, with `.` or `0` for an
//! empty one. A puzzle may have a title before it, and lines ruled between its cells.

use super::board::Board;
use problems::input::{InputError, Tokens};
use search_core::subset::BitSet;

/// What may stand between two cells.
const SEPARATORS: &str = "|!,;│┃║";
/// A line that has one of these, and no digit, is ruled across the grid.
const RULES: [char; 5] = ['-', '=', '─', '━', '═'];

#[derive(Default)]
pub struct File {
    pub boards: Vec<Board>,
    pub first_title: Option<String>,
}

pub fn parse(text: &str) -> Result<File, InputError> {
    let mut tokens = Tokens::new(text);
    let mut file = File::default();
    let mut board = Board::EMPTY;
    let mut cell = 0;
    while let Some(line) = tokens.next_line() {
        if cell == 0 && is_title(line) {
            file.first_title
                .get_or_insert_with(|| line.chars().take(40).collect());
            continue;
        }
        if line.contains(RULES) && !line.contains(char::is_alphanumeric) {
            continue;
        }
        let symbols = Tokens::new(line).flat_map(str::chars);
        for symbol in symbols.filter(|&symbol| !SEPARATORS.contains(symbol)) {
            if cell == 81 {
                return Err(tokens.error("there are more than 81 cells"));
            }
            fill(&mut board, cell, symbol).map_err(|cause| tokens.error(cause))?;
            cell += 1;
        }
        if cell == 81 {
            file.boards
                .push(std::mem::replace(&mut board, Board::EMPTY));
            cell = 0;
        }
    }
    if cell > 0 || file.boards.is_empty() {
        let cause = format!("the input ends here, before cell {} of 81", cell + 1);
        return Err(tokens.error(cause));
    }
    Ok(file)
}

/// A title has two different letters, unlike a row with `x` for its empty cells. It has fewer digits
/// and dots than a puzzle has.
fn is_title(line: &str) -> bool {
    let mut letters = line.chars().filter(|symbol| symbol.is_alphabetic());
    let first = letters.next();
    let has_words = letters.any(|letter| Some(letter) != first);
    let cells = line.matches(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
    (has_words || line.starts_with('#')) && cells.count() < 81
}

/// Writes a symbol of the input into its cell, or says what is wrong with it.
fn fill(board: &mut Board, cell: usize, symbol: char) -> Result<(), String> {
    let digit = match symbol {
        '.' | '0' => return Ok(()),
        '1'..='9' => symbol as usize - '0' as usize,
        _ => return Err(format!("unknown symbol {symbol:?}; use 1 to 9, and . or 0")),
    };
    if !board.candidates(cell).contains(digit) {
        return Err(format!("a second {digit} in a row, a column or a box"));
    }
    board.toggle(cell, digit);
    Ok(())
}
