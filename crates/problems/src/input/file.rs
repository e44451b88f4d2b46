//! From a file or a stream to text.

use super::error::{InputError, MOST_MEBIBYTES};
use super::lines::line_at;
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;

/// Reads up to 256 MiB of UTF-8, or of UTF-16 with a byte-order mark, and hands the text to
/// `parse`.
///
/// # Errors
///
/// If the input cannot be read, is too large or is not such text; else what `parse` returns.
pub fn read<T>(
    mut source: impl Read,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let bytes = read_bytes(&mut source, 0)?;
    parse(&decode(&bytes)?)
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
    let bytes = read_file_bytes(path.as_ref())?;
    parse(&decode(&bytes)?)
}

fn read_file_bytes(path: &Path) -> Result<Vec<u8>, InputError> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    read_bytes(&mut file, size)
}

/// All of `source`, whose size is expected to be `size`, or 0 if it is not known.
fn read_bytes(source: &mut dyn Read, size: u64) -> Result<Vec<u8>, InputError> {
    if size > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    // One byte more than the limit shows that a stream is too long.
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let first_bad = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = "this is not UTF-8 text; save the file as UTF-8";
        return Err(InputError::at(line_at(&text, first_bad), cause));
    }
    Ok(text)
}
