//! The lines of a hunspell dictionary: a count, then entries such as `km\/h/XY po:noun`.

use super::columns::{WORD_ENDS, bare_word, is_number};
use crate::input::is_blank;
use std::borrow::Cow;

/// Whether `line` is the count that a dictionary begins with. A comment may follow it.
pub(super) fn is_count(line: &str) -> bool {
    let (count, _comment) = line.split_once('#').unwrap_or((line, ""));
    is_number(count)
}

/// The word of an entry, without its flags and fields. An indented comment has none.
pub(super) fn word(entry: &str) -> Cow<'_, str> {
    let entry = without_fields(entry);
    let is_end = |&(at, symbol): &(usize, &str)| symbol != "/" || !entry[..at].ends_with('\\');
    let end = entry.match_indices(WORD_ENDS).find(is_end);
    let word = bare_word(&entry[..end.map_or(entry.len(), |(at, _)| at)]);
    if word.contains('/') {
        return word.replace("\\/", "/").into();
    }
    word.into()
}

/// A field follows a space, and begins with two letters and a colon.
fn without_fields(entry: &str) -> &str {
    for (at, space) in entry.match_indices(is_blank) {
        if let [first, second, b':', ..] = entry.as_bytes()[at + space.len()..]
            && first.is_ascii_alphabetic()
            && second.is_ascii_alphabetic()
        {
            return &entry[..at];
        }
    }
    entry
}
