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
mod file;
mod lines;
mod note;
mod tokens;

pub use error::InputError;
pub use file::{Encoding, read, read_file};
pub use note::Note;
pub use tokens::Tokens;

pub(crate) use error::quote;
pub(crate) use lines::{Lines, is_blank, line_at};
pub(crate) use note::Repeated;
