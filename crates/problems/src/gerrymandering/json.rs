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
    let (mut patched, mut copied): (String, usize) = (String::new(), 0);
    let (mut in_string, mut is_escaped): (bool, bool) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        if in_string {
            (in_string, is_escaped) = (is_escaped || byte != b'"', !is_escaped && byte == b'\\');
        } else if byte == b'"' {
            in_string = true;
        } else if at >= copied
            && matches!(byte, b'N' | b'I' | b'-')
            && let Some(word) = ["NaN", "Infinity", "-Infinity"]
                .iter()
                .find(|word| text[at..].starts_with(**word))
        {
            patched.extend([&text[copied..at], "null"]);
            copied = at + word.len();
        }
    }
    if copied == 0 {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(patched + &text[copied..])
    }
}

impl<'t> Json<'t> {
    pub fn parse(document: &'t str) -> Result<Self, InputError> {
        let value: &RawValue = serde_json::from_str(document).map_err(|error| {
            let cause: String = format!(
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

    pub fn string(self) -> Option<String> {
        self.text
            .starts_with('"')
            .then(|| serde_json::from_str(self.text).ok())?
    }

    pub fn error(self, cause: impl Into<String>) -> InputError {
        let offset: usize = self.text.as_ptr().addr() - self.document.as_ptr().addr();
        InputError::at(line_at(self.document, offset), cause)
    }

    /// The items of an array, which may have up to `most`.
    pub fn items(self, what: &str, most: usize) -> Result<Vec<Self>, InputError> {
        let children: Members<'t> = self.children(what, '[', "a list", most)?;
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
    let mut values = members
        .iter()
        .filter(|(name, _)| name == key)
        .map(|&(_, value)| value);
    match (values.next(), values.next()) {
        (_, Some(second)) => {
            Err(second.error(format!("{} is given twice in one object", quote(key))))
        }
        (first, None) => Ok(first),
    }
}

/// The message without its position.
fn cause_of(error: &Error) -> String {
    let message: String = error.to_string();
    message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause)
        .to_owned()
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
        let mut children: Members<'t> = Vec::new();
        while let Some((name, value)) = next()? {
            if children.len() == self.most {
                return Err(E::custom(format!(
                    "more entries than the limit of {}",
                    self.most
                )));
            }
            children.push((
                name,
                Json {
                    document: self.document,
                    text: value.get(),
                },
            ));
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
