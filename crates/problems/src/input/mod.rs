//! From a file to text, and from text to words and numbers that know their line.
//!
//! ```
//! use problems::input::{self, InputError, Tokens};
//!
//! fn pair(text: &str) -> Result<(u8, u8), InputError> {
//!     let mut tokens = Tokens::new(text);
//!     let pair =
//!         (tokens.number("the width", 1..=9)?, tokens.number("the height", 1..=9)?);
//!     tokens.end().map(|()| pair)
//! }
//!
//! assert_eq!(input::read("\u{feff}3\r\n4".as_bytes(), pair)?, (3, 4));
//! let error = input::read("3\n\n40".as_bytes(), pair).unwrap_err();
//! assert_eq!(error.to_string(), "line 3: the height must be from 1 to 9, but is 40");
//! # Ok::<(), InputError>(())
//! ```

mod error;
mod lines;
mod tokens;

pub use error::InputError;
pub use tokens::Tokens;

pub(crate) use error::quote;
pub(crate) use lines::{Lines, is_blank, line_at};

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The size limit of any input, in MiB.
const MOST_MEBIBYTES: u64 = 256;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;

/// Reads up to 256 MiB of UTF-8, or of UTF-16 with a byte-order mark, and hands the text to
/// `parse`.
///
/// # Errors
///
/// If the input cannot be read, is too large or is not such text; else what `parse` returns.
pub fn read<T>(
    source: impl Read,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    read_sized(source, 0, parse)
}

/// The same as [`read`], for a file. One that is too large is refused unread.
///
/// # Errors
///
/// As for [`read`].
pub fn read_file<T>(
    path: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let file: File = File::open(path)?;
    read_sized(&file, file.metadata()?.len(), parse)
}

fn read_sized<T>(
    source: impl Read,
    size: u64,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    if size > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let mut bytes: Vec<u8> = Vec::with_capacity(size as usize);
    if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let line: usize = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(InputError::at(
            line,
            "this is not UTF-8 text; save the file as UTF-8",
        ));
    }
    parse(&text)
}
