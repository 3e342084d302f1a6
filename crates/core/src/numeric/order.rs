//! Sorting, compiled once: every further instance of the standard sort adds kilobytes to the page.

/// The positions of `keys` from the least key to the greatest. Equal keys keep their order.
pub fn order_by(keys: &[f64]) -> Vec<usize> {
    let mut entries: Vec<(f64, usize)> = keys.iter().copied().zip(0..).collect();
    entries.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    entries.iter().map(|entry| entry.1).collect()
}

/// Sorts numbers ascending.
pub fn sort(values: &mut [f64]) {
    let sorted: Vec<f64> = order_by(values).iter().map(|&at| values[at]).collect();
    values.copy_from_slice(&sorted);
}
