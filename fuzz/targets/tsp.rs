//! No input makes the reader of the example `tsp` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/tsp/cities.rs"]
mod cities;
#[path = "../../examples/tsp/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::cities)));
