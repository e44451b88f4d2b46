//! No input makes the reader of the example `tsptw` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/tsptw/places.rs"]
mod places;
#[allow(dead_code)]
#[path = "../../examples/tsptw/read.rs"]
mod read;

use search_core::subset::WideSet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(problems::input::read(
    bytes,
    read::places::<WideSet>
)));
