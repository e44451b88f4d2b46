//! No input makes the reader of the example `max_clique` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/max_clique.rs"]
mod example;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, example::parse)));
