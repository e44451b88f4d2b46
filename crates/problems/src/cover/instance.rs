//! A problem, and its reader.

use super::solution::Line;
use super::syntax;
use crate::input::{InputError, Lines, Note, Repeated, quote};
use hashbrown::HashMap;
use itertools::Itertools;
use search_cover::{Builder, Error, MAX_ENTRIES, MAX_ITEMS, Problem};
use std::fmt;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// An item's name.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Name(Box<str>);

/// This names an item in a message or a picture.
impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quote(&self.0))
    }
}

/// An exact-cover problem, read from a text in the [DLX format](super).
#[derive(Debug)]
pub struct Instance {
    /// The whole text, in Unicode's form NFC.
    pub(super) text: String,
    pub(super) problem: Problem<Name, Line>,
    pub(super) size: Size,
}

/// What the solvers plan by. Dropped options do not count.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub primary_items: usize,
    pub options: usize,
    /// The upper bounds of all primary items together. No solution has more options.
    pub places: usize,
}

impl Instance {
    /// Reads a problem. An option with no primary item is dropped, with a note.
    ///
    /// Letter case matters in names and colours. They are compared in Unicode's form NFC.
    ///
    /// # Errors
    ///
    /// If the text breaks the format, or has over 1,000,000 items or 20,000,000 entries.
    ///
    /// ```
    /// use problems::cover::Instance;
    ///
    /// let error = Instance::parse("a b | x\na x:red\nb:red").unwrap_err();
    /// assert_eq!(error.to_string(), r#"line 3: the item "b" is primary, and cannot have a colour"#);
    /// ```
    pub fn parse(text: &str) -> Result<(Self, Vec<Note>), InputError> {
        check_size(text)?;
        let text: String = if text.is_ascii() || is_nfc(text) {
            text.to_owned()
        } else {
            text.nfc().collect()
        };

        let mut lines = syntax::lines(&text);
        let Some((items_line, items)) = lines.next() else {
            let cause = "the input is empty, or has only comments; expected a line of items";
            return Err(InputError::at(1, cause));
        };
        let mut reader = Reader {
            items_line,
            ..Reader::default()
        };
        let declared = reader.declare(items);
        declared.map_err(|cause| InputError::at(items_line, cause))?;
        for (number, (line, option)) in (1..).zip(lines) {
            let added = reader.add(number, line, option);
            added.map_err(|cause| InputError::at(line, cause))?;
        }

        let note = reader
            .dropped
            .note("dropped an option with no primary item");
        let Reader { builder, size, .. } = { reader };
        let problem = builder.build();
        let instance = Self {
            text,
            problem,
            size,
        };
        Ok((instance, Vec::from_iter(note)))
    }

    /// The items as they are declared, bounds included, each with whether it is primary.
    pub fn items(&self) -> impl Iterator<Item = (&str, bool)> {
        let first_line = || syntax::lines(&self.text).take(1);
        let words = move || first_line().flat_map(|(_, line)| syntax::words(line));
        let primary = words().take_while(|&word| word != "|");
        let secondary = words().skip_while(|&word| word != "|").skip(1);
        let primary = primary.map(|word| (word, true));
        primary.chain(secondary.map(|word| (word, false)))
    }

    /// The text of each option in file order, those that were dropped included.
    pub fn options(&self) -> impl Iterator<Item = String> {
        let lines = syntax::lines(&self.text).skip(1);
        lines.map(|(_, line)| syntax::words(line).join(" "))
    }

    /// Tells this text from any other, whatever its line ends and spaces.
    pub(super) fn digest(&self) -> String {
        let mut digest = sha1_smol::Sha1::new();
        for (_, line) in Lines::new(&self.text) {
            digest.update(syntax::words(line).join(" ").as_bytes());
            digest.update(b"\n");
        }
        digest.digest().to_string()
    }
}

/// Refuses too large a problem before any of it is stored.
fn check_size(text: &str) -> Result<(), InputError> {
    // Each word takes a byte, so a short text needs no count.
    if text.len() <= MAX_ITEMS {
        return Ok(());
    }
    let names = |line| syntax::words(line).filter(|word| !word.starts_with('|'));
    let mut lines = syntax::lines(text);
    if let Some((line, items)) = lines.next()
        && names(items).nth(MAX_ITEMS).is_some()
    {
        return Err(InputError::at(line, Error::TooManyItems.to_string()));
    }
    let mut entries = 0;
    for (line, option) in lines {
        entries += names(option).count();
        if entries > MAX_ENTRIES {
            return Err(InputError::at(line, Error::TooManyEntries.to_string()));
        }
    }
    Ok(())
}

/// Hands the lines to a builder, and puts its errors in the terms of a file.
#[derive(Default)]
struct Reader<'t> {
    builder: Builder<Name, Line>,
    colours: HashMap<&'t str, u32>,
    size: Size,
    items_line: usize,
    dropped: Repeated,
}

impl<'t> Reader<'t> {
    fn declare(&mut self, items: &str) -> Result<(), String> {
        for item in syntax::items(items)? {
            let name = Name(item.name.into());
            let declared = match item.times {
                Some(times) => {
                    self.size.primary_items += 1;
                    self.size.places = self.size.places.saturating_add(*times.end() as usize);
                    self.builder.primary_times(name, times)
                }
                None => self.builder.secondary(name),
            };
            declared.map_err(|error| self.cause(error))?;
        }
        Ok(())
    }

    fn add(&mut self, number: usize, line: usize, option: &'t str) -> Result<(), String> {
        let (entries, cost) = syntax::option(option)?;
        let text = syntax::words(option).join(" ").into();
        let entries = entries.into_iter().map(|entry| {
            let unused = self.colours.len() as u32;
            let colour = entry
                .colour
                .map(|name| *self.colours.entry(name).or_insert(unused));
            (Name(entry.name.into()), colour)
        });
        match self
            .builder
            .option_with(Line { number, text, cost }, entries, cost)
        {
            Ok(()) => self.size.options += 1,
            Err(Error::NoPrimaryItem { .. }) => self.dropped.add(|| format!("line {line}")),
            Err(error) => return Err(self.cause(error)),
        }
        Ok(())
    }

    fn cause(&self, error: Error) -> String {
        match error {
            Error::UnknownItem { item, .. } => {
                format!(
                    "the item {item} is unknown; line {} lists the items",
                    self.items_line
                )
            }
            Error::RepeatedItem { item, .. } => {
                format!("the item {item} is repeated in this option")
            }
            Error::ColouredPrimary { item, .. } => {
                format!("the item {item} is primary, and cannot have a colour")
            }
            Error::CostTooLarge { .. } => format!("the costs add up to more than {}", i64::MAX),
            error => error.to_string(),
        }
    }
}
