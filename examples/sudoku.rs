//! Solves a sudoku, and says whether the solution is the only one.
//!
//! Three ideas. The board is too large to copy at each step, so it is changed in place and changed
//! back. The cell with the fewest digits left is filled first, which finds a dead end early. And
//! since solutions come lazily, asking for a second one settles uniqueness.
//!
//!     cargo run --release --example sudoku < samples/sudoku.txt

use problems::input::{self, InputError, Tokens};
use search_core::backtrack::{self, Backtrack};
use search_core::subset::BitSet;
use std::process::ExitCode;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    /// Row by row, with 0 for an empty cell.
    digits: [u8; 81],
    /// The digits in each of the nine rows, nine columns and nine boxes.
    used: [u32; 27],
}

impl Board {
    /// The cell's row, column and box, as positions in `used`.
    fn houses(cell: usize) -> [usize; 3] {
        let row = cell / 9;
        let column = cell % 9;
        [row, 9 + column, 18 + row / 3 * 3 + column / 3]
    }

    fn candidates(&self, cell: usize) -> u32 {
        let mut free = 0b11_1111_1110; // The digits 1 to 9.
        for house in Self::houses(cell) {
            free &= !self.used[house];
        }
        free
    }

    /// Writes the digit into an empty cell, or rubs it out again.
    fn toggle(&mut self, cell: usize, digit: usize) {
        self.digits[cell] ^= digit as u8;
        for house in Self::houses(cell) {
            self.used[house] ^= 1 << digit;
        }
    }
}

pub(crate) struct Sudoku(Board);

impl Backtrack for Sudoku {
    type State = Board;
    type Choice = (usize, usize); // A cell and a digit.
    type Undo = (usize, usize);

    fn root(&self) -> Board {
        self.0.clone()
    }

    fn choices(&self, board: &Board) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        let empty = (0..81)
            .filter(|&cell| board.digits[cell] == 0)
            .map(|cell| (cell, board.candidates(cell)));
        // A full board has no empty cell, and so no digits to try.
        let (cell, digits) = empty
            .min_by_key(|(_, digits)| digits.len())
            .unwrap_or((0, 0));
        digits.into_items().map(move |digit| (cell, digit))
    }

    fn apply(&self, board: &mut Board, (cell, digit): (usize, usize)) -> (usize, usize) {
        board.toggle(cell, digit);
        (cell, digit)
    }

    fn undo(&self, board: &mut Board, (cell, digit): (usize, usize)) {
        board.toggle(cell, digit);
    }

    fn is_solution(&self, board: &Board) -> bool {
        !board.digits.contains(&0)
    }
}

/// Reads 81 cells, with `.` or `0` for an empty one, and spaces or line breaks anywhere.
pub(crate) fn parse(text: &str) -> Result<Sudoku, InputError> {
    let mut tokens = Tokens::new(text);
    let mut board = Board {
        digits: [0; 81],
        used: [0; 27],
    };
    let mut cell = 0;
    while cell < 81 {
        let word = tokens.word(format_args!("cell {} of 81", cell + 1))?;
        for symbol in word.chars() {
            if cell == 81 {
                return Err(tokens.error("there are more than 81 cells"));
            }
            fill(&mut board, cell, symbol).map_err(|cause| tokens.error(cause))?;
            cell += 1;
        }
    }
    tokens.end()?;
    Ok(Sudoku(board))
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

fn main() -> ExitCode {
    let model = match input::read(std::io::stdin(), parse) {
        Ok(model) => model,
        Err(error) => {
            eprintln!("sudoku: {error}");
            return ExitCode::from(2);
        }
    };
    let mut solutions = backtrack::search(&model)
        .solutions()
        .map(|solution| solution.expect("no limit is set"));
    let Some(first) = solutions.next() else {
        println!("IMPOSSIBLE");
        return ExitCode::SUCCESS;
    };
    let digits: String = first.state().digits.iter().map(u8::to_string).collect();
    let verdict = match solutions.next() {
        None => "unique",
        Some(_) => "not unique",
    };
    println!("{digits}\n{verdict}");
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let model = parse(include_str!("../samples/sudoku.txt")).unwrap();
    let report = search_core::check::Checker::new().backtrack(&model);
    assert!(report.unwrap().is_complete());
}
