//! No input makes the reader of the example `talent` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/talent/film.rs"]
mod film;
#[path = "../../examples/talent/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::film)));
