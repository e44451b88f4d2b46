//! Reads boards of the 15-puzzle, one on a line.

use problems::input::{InputError, Tokens};

pub fn boards(text: &str) -> Result<Vec<[u8; 16]>, InputError> {
    let text = text.replace([',', ';'], " ");
    let mut tokens = Tokens::new(&text);
    let mut boards = vec![board(&mut tokens)?];
    while tokens.clone().next().is_some() {
        boards.push(board(&mut tokens)?);
    }
    Ok(boards)
}

/// Korf's lines have the board's number before the tiles, and may have its length after them.
fn board(tokens: &mut Tokens<'_>) -> Result<[u8; 16], InputError> {
    let line = tokens.clone().next_line().unwrap_or("");
    let words = Tokens::new(line).count();
    if words > 16 {
        tokens.number("the board's number", 0..=u64::MAX)?;
    }
    if words > 18 {
        return Err(tokens.error(format!(
            "a board has 16 tiles, and at most a number before and a length after them, \
             but this line has {words} numbers"
        )));
    }
    let board = tiles(tokens)?;
    if words == 18 {
        tokens.number("the known length", 0..=u64::MAX)?;
    }
    Ok(board)
}

fn tiles(tokens: &mut Tokens<'_>) -> Result<[u8; 16], InputError> {
    let mut board = [0; 16];
    for place in 0..16 {
        if place > 0 && tokens.rest_of_line().is_empty() {
            return Err(tokens.error(format!("a board has 16 tiles, but this line has {place}")));
        }
        let tile = tokens.number("a tile", 0..=15)?;
        if board[..place].contains(&tile) {
            return Err(tokens.error(format!("tile {tile} is there twice")));
        }
        board[place] = tile;
    }
    Ok(board)
}
