//! From text to words.

mod columns;
mod hunspell;
mod judge;
mod seen;
mod word_list;

pub use word_list::WordReader;
