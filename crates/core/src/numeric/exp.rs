//! The exponential for inner loops. In WebAssembly the standard one takes several times as long.

use std::f64::consts::{LN_2, LOG2_E};

/// eˣ for an x above −700, as a power of two times a Padé approximant. It errs about as much as rounding x does.
pub fn exp(x: f64) -> f64 {
    // Adding 2⁵² rounds to a whole number and leaves it in the lowest bits, here with an exponent's bias.
    const SHIFT: f64 = 1.0 / f64::EPSILON + 1023.0;
    let shifted = x * LOG2_E + SHIFT;
    let rest = x - (shifted - SHIFT) * LN_2;
    let square = rest * rest;
    let even = (665_280.0 + 75_600.0 * square) + square * square * (840.0 + square);
    let odd = rest * (332_640.0 + square * (10_080.0 + 42.0 * square));
    if x > 709.0 { f64::INFINITY } else { (even + odd) / (even - odd) * f64::from_bits(shifted.to_bits() << 52) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_exponential() {
        for x in (-69_000..70_000).map(|step| f64::from(step) / 99.7) {
            assert!((exp(x) / x.exp() - 1.0).abs() < (3.0 + x.abs()) * f64::EPSILON, "{x}");
        }
        assert_eq!([0.0, 710.0, 1e300].map(exp), [1.0, f64::INFINITY, f64::INFINITY]);
    }
}
