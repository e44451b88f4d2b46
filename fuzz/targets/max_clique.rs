//! No input makes the reader of the example `max_clique` panic.

#![no_main]

#[path = "../../examples/max_clique/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::parse)));
