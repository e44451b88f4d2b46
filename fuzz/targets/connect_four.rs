//! No input makes the reader of the example `connect_four` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/connect_four/model.rs"]
mod model;
#[path = "../../examples/connect_four/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::positions)));
