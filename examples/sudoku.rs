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
    fn houses(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }

    fn candidates(&self, cell: usize) -> u32 {
        Self::houses(cell)
            .iter()
            .fold(0b11_1111_1110, |free, &house| free & !self.used[house])
    }

    /// Writes the digit into an empty cell, or rubs it out again.
    fn toggle(&mut self, cell: usize, digit: usize) {
        self.digits[cell] ^= digit as u8;
        Self::houses(cell)
            .iter()
            .for_each(|&house| self.used[house] ^= 1 << digit);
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
        let (cell, digits): (usize, u32) = empty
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
    let mut tokens: Tokens<'_> = Tokens::new(text);
    let (mut board, mut cell): (Board, usize) = (
        Board {
            digits: [0; 81],
            used: [0; 27],
        },
        0,
    );
    while cell < 81 {
        for symbol in tokens
            .word(format_args!("cell {} of 81", cell + 1))?
            .chars()
        {
            match (symbol, symbol.to_digit(10).map(|digit| digit as usize)) {
                _ if cell == 81 => return Err(tokens.error("there are more than 81 cells")),
                ('.' | '0', _) => {}
                (_, Some(digit)) if board.candidates(cell).contains(digit) => {
                    board.toggle(cell, digit)
                }
                (_, Some(digit)) => {
                    return Err(
                        tokens.error(format!("a second {digit} in a row, a column or a box"))
                    );
                }
                (_, None) => {
                    return Err(
                        tokens.error(format!("unknown symbol {symbol:?}; use 1 to 9, and . or 0"))
                    );
                }
            }
            cell += 1;
        }
    }
    tokens.end().map(|()| Sudoku(board))
}

fn main() -> ExitCode {
    let Ok(model) =
        input::read(std::io::stdin(), parse).inspect_err(|error| eprintln!("sudoku: {error}"))
    else {
        return ExitCode::from(2);
    };
    let mut solutions = backtrack::search(&model)
        .solutions()
        .map(|solution| solution.expect("no limit is set"));
    let report: String = solutions.next().map_or("IMPOSSIBLE\n".to_owned(), |first| {
        let digits: String = first.state().digits.iter().map(u8::to_string).collect();
        digits
            + if solutions.next().is_none() {
                "\nunique\n"
            } else {
                "\nnot unique\n"
            }
    });
    print!("{report}");
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let model = parse(include_str!("../samples/sudoku.txt")).unwrap();
    assert!(
        search_core::check::Checker::new()
            .backtrack(&model)
            .unwrap()
            .is_complete()
    );
}
