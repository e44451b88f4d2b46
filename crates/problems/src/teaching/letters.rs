//! What counts as a letter, and when two letters are the same.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

/// A word as it is kept and shown: in lower case, and in Unicode's form NFC.
pub(super) fn normal_form(word: &str) -> String {
    // The lower case of the Turkish İ is an i with a second dot.
    word.to_lowercase().replace("i\u{307}", "i").nfc().collect()
}

/// What must be taught for a word to be read: its letters and marks, folded, with repeats.
#[inline]
pub(super) fn letters_of(word: &str) -> impl Iterator<Item = char> {
    use GeneralCategoryGroup::{Letter, Mark};
    word.chars().filter_map(|symbol| {
        if symbol.is_ascii_lowercase() {
            return Some(symbol);
        }
        matches!(symbol.general_category_group(), Letter | Mark).then(|| fold(symbol))
    })
}

/// A word in its normal form, as it is compared with others.
pub(super) fn folded(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || word.chars().all(|symbol| fold(symbol) == symbol) {
        return word.into();
    }
    word.chars().map(fold).collect()
}

/// Unicode's simple case folding. It makes one letter of those that share a capital, such as σ and ς.
fn fold(symbol: char) -> char {
    let folded = unicode_case_mapping::case_folded(symbol);
    folded
        .and_then(|code| char::from_u32(code.get()))
        .unwrap_or(symbol)
}
