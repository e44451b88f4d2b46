//! From a file or a stream to text.

use super::error::{InputError, MOST_MEBIBYTES};
use super::lines::line_at;
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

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
    Encoding::default().read(source, parse)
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
    Encoding::default().read_file(path, parse)
}

/// How a file's bytes stand for text. The default is UTF-8, and a byte-order mark overrides any.
///
/// ```
/// use problems::input::Encoding;
///
/// let latin1: Encoding = "latin1".parse()?;
/// assert_eq!(latin1.read(&b"caf\xe9"[..], |text| Ok(text.to_owned()))?, "café");
/// # Ok::<(), problems::input::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

/// Takes the labels that web browsers know, and `latin-1`.
impl FromStr for Encoding {
    type Err = InputError;

    fn from_str(label: &str) -> Result<Self, InputError> {
        let label = label.to_lowercase().replace("latin-", "latin");
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let unknown = "expected an encoding such as utf-8, latin1, windows-1252 or euc-kr";
        encoding.map(Self).ok_or_else(|| InputError::new(unknown))
    }
}

impl Encoding {
    /// The same as [`read`], in this encoding.
    ///
    /// # Errors
    ///
    /// As for [`read`].
    pub fn read<T>(
        self,
        mut source: impl Read,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let bytes = read_bytes(&mut source, 0)?;
        parse(&self.decode(&bytes)?)
    }

    /// The same as [`read_file`], in this encoding.
    ///
    /// # Errors
    ///
    /// As for [`read`].
    pub fn read_file<T>(
        self,
        path: impl AsRef<Path>,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let bytes = read_file_bytes(path.as_ref())?;
        parse(&self.decode(&bytes)?)
    }

    fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
        let (text, encoding, is_malformed) = self.0.decode(bytes);
        if is_malformed {
            let first_bad = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let cause = format!(
                "this is not {} text; save the file as UTF-8",
                encoding.name()
            );
            return Err(InputError::at(line_at(&text, first_bad), cause));
        }
        Ok(text)
    }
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
