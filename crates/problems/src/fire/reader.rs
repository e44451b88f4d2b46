//! Reads the judge's format, eight cells at a time.

use super::Instance;
use crate::input::{InputError, Tokens, is_blank};
use search_core::bfs::{Cell, Grid};
use std::borrow::Cow;

const LONGEST_SIDE: usize = 10_000;

impl Instance {
    /// Reads `R C`, then R rows of `#` wall, `.` floor, one `J` and any number of `F`.
    /// Either side may be up to 10,000.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut tokens: Tokens<'_> = Tokens::new(text);
        let rows: usize = tokens.number("the number of rows", 1..=LONGEST_SIDE)?;
        let columns: usize = tokens.number("the number of columns", 1..=LONGEST_SIDE)?;
        let (mut floor, mut fires): (Grid, Grid) =
            (Grid::new(rows, columns), Grid::new(rows, columns));
        let mut person: Option<(Cell, usize)> = None;
        let mut bits: Vec<u8> = Vec::new();
        for row in 0..rows {
            let line: &str = tokens
                .next_line()
                .ok_or_else(|| tokens.ended_before(format!("row {} of {rows}", row + 1)))?;
            let (cells, has_letters) =
                cells_of(line, columns).map_err(|cause| tokens.error(cause))?;
            // Of the valid symbols, only `#` has bit 0, and only `F` and `f` have bits 2 and 6.
            floor.insert_row(row, pack(&cells, |eight| !eight, &mut bits));
            if !has_letters {
                continue;
            }
            fires.insert_row(
                row,
                pack(&cells, |eight| eight >> 2 & eight >> 6, &mut bits),
            );
            for column in memchr::memchr2_iter(b'J', b'j', &cells) {
                if let Some((_, first)) = person.replace((Cell::new(row, column), tokens.line())) {
                    return Err(tokens.error(format!("a second J; the first is on line {first}")));
                }
            }
        }
        let missing: InputError = tokens.error("the grid ends here, and has no J");
        tokens.end()?;
        Self::new(floor, fires, person.ok_or(missing)?.0)
    }
}

#[inline]
fn is_symbol(byte: u8) -> bool {
    (byte == b'#') | (byte == b'.') | (byte | 0x20 == b'f') | (byte | 0x20 == b'j')
}

/// The symbols of a row without any spaces, and whether there may be letters among them.
fn cells_of(line: &str, columns: usize) -> Result<(Cow<'_, [u8]>, bool), String> {
    // Without an early exit this compiles to vector instructions.
    let flags: u8 = line.bytes().fold(0, |flags, byte| {
        flags | byte & 0x40 | u8::from(!is_symbol(byte))
    });
    let cells: Cow<'_, [u8]> = if flags & 1 == 0 {
        Cow::Borrowed(line.as_bytes())
    } else {
        let symbols = (1..)
            .zip(line.chars())
            .filter(|&(_, symbol)| !is_blank(symbol));
        let check = |(place, symbol): (usize, char)| {
            let valid: Option<u8> = u8::try_from(symbol).ok().filter(|&byte| is_symbol(byte));
            valid.ok_or_else(|| {
                format!("unknown symbol {symbol:?} in column {place}; use #, ., J or F")
            })
        };
        symbols
            .map(check)
            .collect::<Result<Vec<u8>, String>>()?
            .into()
    };
    match cells.len() == columns {
        true => Ok((cells, flags != 0)),
        false => Err(format!(
            "this row has {} cells, but the header says {columns}",
            cells.len()
        )),
    }
}

/// One bit for each cell: the lowest bit of its byte after `select` has seen eight at once.
#[inline]
fn pack<'b>(cells: &[u8], select: impl Fn(u64) -> u64, bits: &'b mut Vec<u8>) -> &'b [u8] {
    let gather = |eight: &[u8; 8]| {
        let lowest_bits: u64 = select(u64::from_le_bytes(*eight)) & u64::from_ne_bytes([1; 8]);
        // The product has bit 0 of byte i at bit 56 + i.
        (lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    let (whole, rest) = cells.as_chunks::<8>();
    bits.clear();
    bits.extend(whole.iter().map(gather));
    bits.push(gather(&std::array::from_fn(|at| {
        rest.get(at).copied().unwrap_or(b'#')
    })));
    bits
}
