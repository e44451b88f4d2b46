//! The lines of a text, whichever way they end.

/// Space of any kind, and the invisible marks that come along with pasted or joined text.
pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[..offset]);
    // CRLF is one line end, which is counted at its LF.
    1 + ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}

/// The lines that are not blank, trimmed, each with its number. They end in LF, CRLF or CR.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'t> {
    rest: &'t str,
    number: usize,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self {
            rest: text,
            number: 0,
        }
    }

    /// The same lines with their spaces, for a table whose first cell may be empty.
    pub fn untrimmed(mut self) -> impl Iterator<Item = (usize, &'t str)> {
        std::iter::from_fn(move || self.next_untrimmed())
    }

    #[inline]
    fn next_untrimmed(&mut self) -> Option<(usize, &'t str)> {
        while !self.rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes());
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            // Step over the line end, which the last line may lack.
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            if !line.chars().all(is_blank) {
                return Some((self.number, line));
            }
        }
        None
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = (usize, &'t str);

    fn next(&mut self) -> Option<(usize, &'t str)> {
        let (number, line) = self.next_untrimmed()?;
        Some((number, line.trim_matches(is_blank)))
    }
}
