//! From text to words.

mod judge;
mod word_list;
