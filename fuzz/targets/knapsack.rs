//! No input makes the reader of the example `knapsack` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/knapsack/read.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for is_value_first in [false, true] {
        let _ = problems::input::read(bytes, |text| read::parse(text, is_value_first));
    }
});
