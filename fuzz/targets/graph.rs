//! No input makes the JSON reader panic.

#![no_main]

use problems::gerrymandering::Instance;
use problems::input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = input::read(bytes, |text| Instance::parse_graph(text, None));
});
