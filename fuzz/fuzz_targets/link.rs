//! Any text is unpacked or refused, and whatever can be packed comes back the same but for its white space.
#![no_main]

use bayes_scenario::link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = link::unpack(text);
    if let Ok(packed) = link::pack(text) {
        assert_eq!(link::unpack(&packed), Ok(text.replace(['\t', '\n', '\r'], " ")));
    }
});
