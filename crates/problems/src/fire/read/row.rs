//! Turns a row of symbols into bits, eight cells at a time. On a large maze, reading takes longer
//! than searching.
//!
//! | Symbol | ASCII | Told from the others by |
//! |---|---|---|
//! | `#` | `0010_0011` | bit 0 |
//! | `.` | `0010_1110` | |
//! | `F`, `f` | `01x0_0110` | bits 2 and 6 together |
//! | `J`, `j` | `01x0_1010` | |

use crate::input::is_blank;
use std::borrow::Cow;

/// The bit that makes an ASCII letter lower case.
const LOWER_CASE: u8 = 0x20;
/// Among the valid symbols, only the letters have this bit.
const LETTER: u8 = 0x40;
/// Marks a row that has a byte which is not a symbol.
const NOT_A_SYMBOL: u8 = 1;

/// One valid symbol for each cell of a row.
pub(super) struct Row<'t> {
    symbols: Cow<'t, [u8]>,
    may_have_letters: bool,
}

impl<'t> Row<'t> {
    /// Checks that `line` has `columns` symbols. Spaces between them mean nothing.
    pub fn parse(line: &'t str, columns: usize) -> Result<Self, String> {
        // With no branch and no early exit, this loop compiles to vector instructions.
        let mut flags = 0;
        for byte in line.bytes() {
            flags |= byte & LETTER;
            flags |= if is_symbol(byte) { 0 } else { NOT_A_SYMBOL };
        }
        let symbols = if flags & NOT_A_SYMBOL == 0 {
            Cow::Borrowed(line.as_bytes())
        } else {
            Cow::Owned(without_spaces(line)?)
        };
        if symbols.len() != columns {
            let cells = symbols.len();
            return Err(format!(
                "this row has {cells} cells, but the header says {columns}"
            ));
        }
        Ok(Self {
            symbols,
            may_have_letters: flags != 0,
        })
    }

    /// False if the row is sure to have no `F` and no `J`.
    pub fn may_have_letters(&self) -> bool {
        self.may_have_letters
    }

    /// A bit for each cell that is not `#`.
    pub fn floor_bits<'b>(&self, buffer: &'b mut Vec<u8>) -> &'b [u8] {
        self.pack(|eight| !eight, buffer)
    }

    /// A bit for each `F`.
    pub fn fire_bits<'b>(&self, buffer: &'b mut Vec<u8>) -> &'b [u8] {
        self.pack(|eight| (eight >> 2) & (eight >> 6), buffer)
    }

    /// The column of each `J`.
    pub fn person_columns(&self) -> impl Iterator<Item = usize> {
        memchr::memchr2_iter(b'J', b'j', &self.symbols)
    }

    /// One bit for each cell. `select` gets eight symbols as one number, and leaves its answer for
    /// each in the lowest bit of that symbol's byte.
    #[inline]
    fn pack<'b>(&self, select: impl Fn(u64) -> u64, buffer: &'b mut Vec<u8>) -> &'b [u8] {
        let gather = |eight: &[u8; 8]| {
            let lowest_bits = select(u64::from_le_bytes(*eight)) & 0x0101_0101_0101_0101;
            // The product has bit 0 of byte i at bit 56 + i.
            (lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let (whole, rest) = self.symbols.as_chunks::<8>();
        buffer.clear();
        buffer.extend(whole.iter().map(gather));

        // Fill up the last eight with walls.
        let mut last = [b'#'; 8];
        last[..rest.len()].copy_from_slice(rest);
        buffer.push(gather(&last));
        buffer
    }
}

/// It uses `|` rather than `||`, so that it has no branch.
#[inline]
fn is_symbol(byte: u8) -> bool {
    let lower = byte | LOWER_CASE;
    (byte == b'#') | (byte == b'.') | (lower == b'f') | (lower == b'j')
}

/// The slow way through a row, which drops spaces and names a wrong symbol.
fn without_spaces(line: &str) -> Result<Vec<u8>, String> {
    let mut symbols = Vec::new();
    for (column, symbol) in (1..).zip(line.chars()) {
        if symbol.is_ascii() && is_symbol(symbol as u8) {
            symbols.push(symbol as u8);
        } else if !is_blank(symbol) {
            return Err(format!(
                "unknown symbol {symbol:?} in column {column}; use #, ., J or F"
            ));
        }
    }
    Ok(symbols)
}
