//! No input makes the reader of the example `sudoku` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/sudoku/board.rs"]
mod board;
#[allow(dead_code)]
#[path = "../../examples/sudoku/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::parse)));
