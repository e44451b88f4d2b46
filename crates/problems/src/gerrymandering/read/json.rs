//! JSON that is parsed one level at a time, so that every value knows its line and nothing that is
//! ignored takes memory.

use crate::input::{InputError, line_at, quote};
use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error};
use std::borrow::Cow;
use std::fmt;

const MOST_ATTRIBUTES: usize = 10_000;

/// A well-formed value that has not been looked into, and the document that it is part of.
#[derive(Clone, Copy)]
pub(super) struct Json<'t> {
    document: &'t str,
    text: &'t str,
}

/// The members of an object, in file order.
pub(super) type Members<'t> = Vec<(String, Json<'t>)>;

/// Python writes a float that is missing or infinite as a bare word. This makes it `null`.
pub(super) fn without_python_floats(text: &str) -> Cow<'_, str> {
    let mut patched = String::new();
    // All before this offset is in `patched` already.
    let mut copied = 0;
    let mut in_string = false;
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if is_escaped {
            is_escaped = false;
        } else if byte == b'"' {
            in_string = !in_string;
        } else if in_string {
            is_escaped = byte == b'\\';
        } else if matches!(byte, b'N' | b'I' | b'-')
            && at >= copied
            && let Some(word) = python_float(&text[at..])
        {
            patched.push_str(&text[copied..at]);
            patched.push_str("null");
            copied = at + word.len();
        }
    }
    if copied == 0 {
        return Cow::Borrowed(text);
    }
    Cow::Owned(patched + &text[copied..])
}

/// The bare word that `text` starts with, if any.
fn python_float(text: &str) -> Option<&'static str> {
    let words = ["NaN", "Infinity", "-Infinity"];
    words.into_iter().find(|word| text.starts_with(word))
}

impl<'t> Json<'t> {
    pub fn parse(document: &'t str) -> Result<Self, InputError> {
        let value: &RawValue = serde_json::from_str(document).map_err(|error| {
            let cause = format!(
                "this is not valid JSON: {} in column {}",
                cause_of(&error),
                error.column()
            );
            InputError::at(error.line().max(1), cause)
        })?;
        Ok(Self {
            document,
            text: value.get(),
        })
    }

    /// The value as the file spells it.
    pub fn text(self) -> &'t str {
        self.text
    }

    /// The value without its quotes and escapes, if it is a string.
    pub fn string(self) -> Option<String> {
        if !self.text.starts_with('"') {
            return None;
        }
        serde_json::from_str(self.text).ok()
    }

    /// An error at the line where the value starts.
    pub fn error(self, cause: impl Into<String>) -> InputError {
        // The text is a slice of the document, so their addresses give its offset.
        let offset = self.text.as_ptr().addr() - self.document.as_ptr().addr();
        InputError::at(line_at(self.document, offset), cause)
    }

    /// The items of an array, which may have up to `most`.
    pub fn items(self, what: &str, most: usize) -> Result<Vec<Self>, InputError> {
        let children = self.children(what, '[', "a list", most)?;
        Ok(children.into_iter().map(|(_, item)| item).collect())
    }

    pub fn members(self, what: &str) -> Result<Members<'t>, InputError> {
        self.children(what, '{', "an object", MOST_ATTRIBUTES)
    }

    fn children(
        self,
        what: &str,
        bracket: char,
        kind: &str,
        most: usize,
    ) -> Result<Members<'t>, InputError> {
        if !self.text.starts_with(bracket) {
            return Err(self.error(format!(
                "{what} must be {kind}, but is {}",
                quote(self.text)
            )));
        }
        let children = Deserializer::from_str(self.text).deserialize_any(Children {
            document: self.document,
            most,
        });
        children.map_err(|error| self.error(format!("{what}: {}", cause_of(&error))))
    }
}

/// The value of a member.
pub(super) fn member<'t>(members: &Members<'t>, key: &str) -> Result<Option<Json<'t>>, InputError> {
    let mut found = None;
    for (name, value) in members {
        if name == key {
            if found.is_some() {
                return Err(value.error(format!("{} is given twice in one object", quote(key))));
            }
            found = Some(*value);
        }
    }
    Ok(found)
}

/// The message without its position.
fn cause_of(error: &Error) -> String {
    let message = error.to_string();
    match message.rsplit_once(" at line ") {
        Some((cause, _)) => cause.to_owned(),
        None => message,
    }
}

/// Collects the children of an array, with empty names, or of an object.
struct Children<'t> {
    document: &'t str,
    most: usize,
}

impl<'t> Children<'t> {
    fn collect<E: serde::de::Error>(
        self,
        mut next: impl FnMut() -> Result<Option<(String, &'t RawValue)>, E>,
    ) -> Result<Members<'t>, E> {
        let mut children = Vec::new();
        while let Some((name, value)) = next()? {
            if children.len() == self.most {
                return Err(E::custom(format!(
                    "more entries than the limit of {}",
                    self.most
                )));
            }
            let child = Json {
                document: self.document,
                text: value.get(),
            };
            children.push((name, child));
        }
        Ok(children)
    }
}

impl<'t> Visitor<'t> for Children<'t> {
    type Value = Members<'t>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut items: A) -> Result<Members<'t>, A::Error> {
        self.collect(|| Ok(items.next_element()?.map(|item| (String::new(), item))))
    }

    fn visit_map<A: MapAccess<'t>>(self, mut members: A) -> Result<Members<'t>, A::Error> {
        self.collect(|| members.next_entry())
    }
}
