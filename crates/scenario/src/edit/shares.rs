//! Numbers that sum to 1: priors, a row of probabilities, the weights of a mixture.

use bayes_core::sums_to_one;
use bayes_text::{Decimal, Fault};

use super::{draft::Draft, no_such_field};
use crate::{Json, json::indexed};

/// Which entries make room when one changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Rebalance {
    /// Those after it, as far as they can.
    Later,
    AllOthers,
}

/// Scales `shares` so that they sum to `total`. If all are zero they become equal.
pub fn rescale(shares: &mut [f64], total: f64) {
    let largest = shares.iter().fold(0.0, |largest: f64, &share| largest.max(share));
    for share in &mut *shares {
        *share = if largest > 0.0 { *share / largest } else { 1.0 };
    }
    let sum: f64 = shares.iter().sum();
    for share in shares {
        *share = Decimal::new(*share / sum * total).significant(15).value();
    }
}

/// Appends an entry of average size. Entries that summed to 1 still do.
pub fn push_share(shares: &mut Vec<f64>) {
    let (count, was_whole) = (shares.len() as f64, sums_to_one(shares));
    shares.push(shares.iter().map(|share| share / count).sum());
    if was_whole {
        rescale(shares, 1.0);
    }
}

/// Removes an entry. Entries that summed to 1 still do, and they are never all zero.
pub fn remove_share(shares: &mut Vec<f64>, index: usize) {
    let was_whole = sums_to_one(shares);
    shares.remove(index);
    if was_whole || shares.iter().all(|&share| share == 0.0) {
        rescale(shares, 1.0);
    }
}

/// Sets one entry. A value that is no probability, and one typed among weights of another sum, changes no other.
fn set_share(shares: &mut Vec<f64>, index: usize, value: f64, rebalance: Rebalance) {
    let keeps_sum = (0.0..=1.0).contains(&value) && (rebalance == Rebalance::AllOthers || sums_to_one(shares));
    shares.remove(index);
    // The subtraction leaves noise in the sixteenth decimal: 1 − 0.8 is 0.19999999999999996.
    let left_after = |taken: f64| Decimal::new(1.0 - taken).to_place(-15).value();
    let (earlier, later) = shares.split_at_mut(index);
    let for_later = left_after(value + earlier.iter().sum::<f64>());
    match rebalance {
        _ if !keeps_sum => {}
        Rebalance::AllOthers => rescale(shares, left_after(value)),
        Rebalance::Later if for_later >= 0.0 && !later.is_empty() => rescale(later, for_later),
        Rebalance::Later => {
            later.fill(0.0);
            rescale(earlier, left_after(value));
        }
    }
    shares.insert(index, value);
}

/// The priors of a list of classes as written, or equal ones if it has none.
pub fn priors(classes: &[Json]) -> Vec<f64> {
    classes.iter().map(|class| class.at("prior").as_f64().unwrap_or(1.0 / classes.len() as f64)).collect()
}

pub fn set_priors(classes: &mut [Json], priors: &[f64]) {
    for (class, &prior) in classes.iter_mut().zip(priors) {
        class.set("prior", prior.into());
    }
}

impl Draft {
    pub(super) fn write_share(
        &mut self,
        path: &str,
        index: usize,
        value: f64,
        rebalance: Rebalance,
    ) -> Result<(), Fault> {
        let shares = self.json.at(path).as_numbers().filter(|shares| index < shares.len());
        let mut shares = shares.ok_or_else(|| no_such_field(&indexed(path, index)))?;
        set_share(&mut shares, index, value, rebalance);
        self.write(path, shares[..].into())
    }

    pub(super) fn write_prior(
        &mut self,
        list: &str,
        class: usize,
        value: f64,
        rebalance: Rebalance,
    ) -> Result<(), Fault> {
        let mut classes = self.list(list);
        if class >= classes.len() {
            return Err(no_such_field(&indexed(list, class)));
        }
        let mut shares = priors(&classes);
        set_share(&mut shares, class, value, rebalance);
        set_priors(&mut classes, &shares);
        self.write(list, classes.into())
    }
}
