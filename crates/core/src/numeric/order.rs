//! Sorting, by merging: each instance of the standard sort adds kilobytes to the page.

/// The positions of `keys` from the least key to the greatest. Equal keys keep their order.
pub fn order_by(keys: &[f64]) -> Vec<usize> {
    let count = keys.len();
    let mut runs: Vec<_> = (0..count).map(|at| (rank(keys[at]), at)).collect();
    let (mut merged, mut length) = (runs.clone(), 1);
    while length < count {
        let mut start = 0;
        while start < count {
            let (middle, end) = (count.min(start + length), count.min(start + 2 * length));
            merge(&runs[start..middle], &runs[middle..end], &mut merged[start..end]);
            start = end;
        }
        (runs, merged, length) = (merged, runs, 2 * length);
    }
    runs.iter().map(|entry| entry.1).collect()
}

/// A whole number that is ordered as by `f64::total_cmp`.
fn rank(key: f64) -> i64 {
    let bits = key.to_bits() as i64;
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

fn merge(left: &[(i64, usize)], right: &[(i64, usize)], merged: &mut [(i64, usize)]) {
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        let from_right = right[j].0 < left[i].0;
        merged[i + j] = *std::hint::select_unpredictable(from_right, &right[j], &left[i]);
        (i, j) = (i + usize::from(!from_right), j + usize::from(from_right));
    }
    merged[i + j..].copy_from_slice(if i < left.len() { &left[i..] } else { &right[j..] });
}

/// Sorts numbers ascending.
pub fn sort(values: &mut [f64]) {
    let sorted: Vec<f64> = order_by(values).iter().map(|&at| values[at]).collect();
    values.copy_from_slice(&sorted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let values = [f64::NEG_INFINITY, -2.5, -0.0, 0.0, 1e-300, 1.0, 7.0, f64::INFINITY, f64::NAN];
        let mut rng = crate::Rng::new(1);
        for count in 0..70 {
            let keys: Vec<f64> = (0..count).map(|_| values[rng.below(values.len())]).collect();
            let mut expected: Vec<usize> = (0..count).collect();
            expected.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
            assert_eq!(order_by(&keys), expected);
        }
    }
}
