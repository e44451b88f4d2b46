//! Lists and tables as HTML, within a size that a browser opens at once.

use crate::label::{LABEL, escape_html, shorten};

const MOST_TAGS: usize = 20_000;
const MOST_ROWS: usize = 30_000;
const MOST_BYTES: usize = 2_000_000;

/// The items of a list, or the rows of a table.
#[derive(Debug, Default)]
pub(crate) struct Items {
    pub html: String,
    pub left_out: u64,
    kept: usize,
}

impl Items {
    pub fn add_tag(&mut self, text: &str, note: &str) {
        let [text, note] = [text, note].map(|text| escape_html(&shorten(text, LABEL)));
        self.add(&format!("<li>{text} <small>{note}</small></li>"), MOST_TAGS);
    }

    pub fn add_row(&mut self, cells: &[&str]) {
        let mut row = "<tr>".to_owned();
        for cell in cells {
            row += &format!("<td>{}", escape_html(&shorten(cell, MOST_BYTES / 8)));
        }
        self.add(&(row + "\n"), MOST_ROWS);
    }

    fn add(&mut self, item: &str, most: usize) {
        if self.kept == most || self.html.len() > MOST_BYTES {
            self.left_out += 1;
        } else {
            self.kept += 1;
            self.html += item;
        }
    }
}
