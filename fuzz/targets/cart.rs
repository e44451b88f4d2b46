//! No input makes the reader of the example `cart` panic.

#![no_main]

#[path = "../../examples/cart/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(bytes, read::rows)));
