//! No input makes the readers of the example `routes` panic.

#![no_main]

#[allow(dead_code)]
#[path = "../../examples/routes/read.rs"]
mod read;

use problems::input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop(input::read(bytes, read::terrain));
    let terrain = read::terrain(include_str!("../../samples/harbour.map")).unwrap();
    drop(input::read(bytes, |text| read::queries(text, &terrain)));
});
