//! Lists of probabilities.

/// The position of the largest chance; the first of them if several are equal but for rounding.
pub fn likeliest(chances: &[f64]) -> usize {
    let most = crate::numeric::greatest(chances);
    chances.iter().position(|&chance| chance >= most - 1e-12).unwrap_or(0)
}

/// Whether the sum is within 1e-6 of 1, as that of three times 0.333333 is.
pub fn sums_to_one(chances: &[f64]) -> bool {
    (chances.iter().sum::<f64>() - 1.0).abs() <= 1e-6 + 1e-12
}
