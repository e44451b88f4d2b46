//! No input makes the JSON reader panic.

#![no_main]

use problems::gerrymandering::GraphReader;
use problems::input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for reader in [GraphReader::new(), GraphReader::new().id("GEOID")] {
        let _ = input::read(bytes, |text| reader.parse(text));
    }
});
