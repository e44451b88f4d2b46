//! No input makes the reader of the example `tsptw` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/tsptw/places.rs"]
mod places;
#[path = "../../examples/tsptw/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::places)));
