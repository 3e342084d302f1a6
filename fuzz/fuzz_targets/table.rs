//! Any bytes are laid out as a table and fitted, or refused.
#![no_main]

use bayes_data::{File, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = bayes_data::fit(&[File { name: "data.csv".into(), bytes: bytes.to_vec() }], &Options::default());
});
