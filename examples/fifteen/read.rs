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

fn board(tokens: &mut Tokens<'_>) -> Result<[u8; 16], InputError> {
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
    if !tokens.rest_of_line().is_empty() {
        return Err(tokens.error("a board has 16 tiles, but this line has more"));
    }
    Ok(board)
}
