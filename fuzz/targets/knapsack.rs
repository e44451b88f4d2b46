//! No input makes the reader of the example `knapsack` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/knapsack.rs"]
mod example;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, example::parse)));
