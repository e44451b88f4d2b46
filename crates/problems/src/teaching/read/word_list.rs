//! Reads word lists: plain ones, hunspell's dictionaries, and tables.

use super::columns::{cells, is_heading, leading_word};
use super::hunspell;
use super::seen::SeenWords;
use crate::input::{InputError, Lines, Note, Repeated, is_blank, quote};
use crate::teaching::instance::Instance;
use crate::teaching::letters::letters_of;
use std::borrow::Cow;
use std::num::NonZeroUsize;

impl Instance {
    /// Reads one word a line, as a [`WordReader`] does, but without its notes.
    ///
    /// # Errors
    ///
    /// As for [`WordReader::parse`].
    pub fn parse_words(text: &str, letter_count: usize) -> Result<Self, InputError> {
        let (class, _) = WordReader::new().parse(text, letter_count)?;
        Ok(class)
    }
}

/// Reads one word a line, in any script.
///
/// A word ends at `/`, a tab, a comma, a semicolon or a trailing number. A line with no letter is no
/// word, nor is a table's heading. A repeated word counts once. In a hunspell dictionary, which
/// begins with a count, a word also ends at a field such as `st:stem`, and `\/` is a slash within it.
///
/// ```
/// use problems::teaching::WordReader;
///
/// let (class, notes) = WordReader::new().parse("2\nbee/MS\nice cream 17\n", 3)?;
/// assert_eq!(class.words().collect::<Vec<_>>(), ["bee", "ice cream"]);
/// assert_eq!(notes.len(), 2);
/// # Ok::<(), problems::input::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct WordReader {
    column: Option<NonZeroUsize>,
}

impl WordReader {
    /// Takes the word at the start of each line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the word from this column of a table, counted from 1.
    pub fn column(self, column: NonZeroUsize) -> Self {
        Self {
            column: Some(column),
        }
    }

    /// The class that is to learn `letter_count` letters, and the choices that were made in reading it.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if there is no word, a line lacks the column, or
    /// [`Instance::new`] would refuse a word.
    pub fn parse(
        &self,
        text: &str,
        letter_count: usize,
    ) -> Result<(Instance, Vec<Note>), InputError> {
        let mut class = Instance::empty(letter_count);
        let mut seen = SeenWords::default();
        let [mut shortened, mut skipped, mut repeated] = <[Repeated; 3]>::default();
        let mut lines = Lines::new(text).untrimmed().peekable();
        let heading = lines.next_if(|_| starts_with_heading(text));
        let count = lines.next_if(|(_, first)| hunspell::is_count(first));
        let is_hunspell = count.is_some();
        if let Some((number, line)) = count {
            skipped.add(|| format!("line {number}, {}", quote(line.trim_matches(is_blank))));
        }

        for (number, line) in lines {
            let fail = |cause| InputError::at(number, cause);
            let whole = line.trim_matches(is_blank);
            let word = &*self.word_in(line, is_hunspell).map_err(fail)?;
            // A dictionary's entry such as `7/nm` is a word, which needs no teaching.
            let is_entry = is_hunspell && !word.is_empty() && whole.contains('/');
            if letters_of(if is_entry { whole } else { word })
                .next()
                .is_none()
            {
                skipped.add(|| format!("line {number}, {}", quote(whole)));
                continue;
            }
            if word.len() < whole.len() {
                shortened.add(|| format!("line {number}, {} for {}", quote(word), quote(whole)));
            }
            class.push(word).map_err(fail)?;
            if !seen.insert_latest(&class) {
                class.pop();
                repeated.add(|| format!("line {number}, {}", quote(word)));
            }
        }
        if class.words().len() == 0 {
            return Err(self.no_word(text));
        }

        let notes = [
            heading.map(|(number, _)| Note(format!("line {number} is a heading, and no word"))),
            skipped.note("a line with no word is skipped"),
            shortened.note("only the word is read from a line"),
            repeated.note("a repeated word counts once"),
        ];
        Ok((class, notes.into_iter().flatten().collect()))
    }

    /// The word of a line, which may be empty.
    fn word_in<'t>(&self, line: &'t str, is_hunspell: bool) -> Result<Cow<'t, str>, String> {
        let whole = line.trim_matches(is_blank);
        let Some(column) = self.column else {
            if is_hunspell {
                return Ok(hunspell::word(line));
            }
            // Outside a table, a tab in front is a stray space.
            let is_table = whole.contains('\t');
            return Ok(leading_word(if is_table { line } else { whole }).into());
        };
        let cells = cells(line);
        match cells.get(column.get() - 1) {
            Some(cell) => Ok(leading_word(cell).into()),
            None if letters_of(line).next().is_none() => Ok("".into()),
            None => Err(format!("{} has no column {column}", quote(whole))),
        }
    }

    fn no_word(&self, text: &str) -> InputError {
        let Some((number, _)) = Lines::new(text).next() else {
            return InputError::at(1, "the input is empty; expected one word a line");
        };
        let column = self.column.map_or(1, NonZeroUsize::get);
        let cause = format!("no line has a word in column {column}; are they in another column?");
        InputError::at(number, cause)
    }
}

fn starts_with_heading(text: &str) -> bool {
    let mut lines = Lines::new(text);
    match (lines.next(), lines.next()) {
        (Some((_, first)), Some((_, second))) => is_heading(first, second),
        _ => false,
    }
}
