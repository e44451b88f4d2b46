//! No input makes the reader of the example `fifteen` panic.

#![no_main]

#[path = "../../examples/fifteen/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::boards)));
