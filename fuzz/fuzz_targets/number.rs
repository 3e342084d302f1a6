//! A typed number is finite, and the field that then shows it can be read again.
#![no_main]

use bayes_text::{Decimal, editable, number, parse_number, percent};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(x) = parse_number(text) else { return };
    assert!(x.is_finite());
    assert_eq!(parse_number(&Decimal::new(x).ascii()), Ok(x));
    let shown = parse_number(&editable(x)).expect("a field can be read");
    assert!((shown - x).abs() <= 5.1e-6 * x.abs());
    assert!(!number(x).is_empty() && !percent(x).is_empty());
});
