//! Families whose observations can be listed.

use super::{ln_gamma_scale, ln_power};
use crate::{Observation, Space};

#[derive(Clone, Debug, PartialEq)]
pub enum Discrete {
    Categorical(Vec<f64>),
    /// Outcomes are numbered by reading the features as a binary numeral, the first feature leading.
    Bernoulli(Vec<f64>),
    Poisson(f64),
    Binomial(usize, f64),
}

impl Discrete {
    pub fn space(&self) -> Space {
        match self {
            Self::Categorical(probs) => Space::Outcomes(probs.len()),
            Self::Bernoulli(probs) => Space::Bits(probs.len()),
            Self::Poisson(_) | Self::Binomial(..) => Space::Counts,
        }
    }

    /// How many outcomes have mass. A Poisson's are listed until less than 1e-25 is left.
    pub fn outcome_count(&self) -> usize {
        match self {
            Self::Categorical(probs) => probs.len(),
            Self::Bernoulli(probs) => 1 << probs.len(),
            Self::Poisson(rate) => (rate + 11.0 * rate.sqrt()) as usize + 20,
            Self::Binomial(trials, _) => trials + 1,
        }
    }

    pub fn ln_mass(&self, x: &Observation) -> f64 {
        match (self, x) {
            (Self::Bernoulli(probs), Observation::Vector(bits)) => {
                probs.iter().zip(bits).filter_map(|(&p, bit)| Some(ln_bit(p, (*bit)? == 1.0))).sum()
            }
            (_, &Observation::Index(outcome)) => self.ln_outcome(outcome),
            _ => f64::NEG_INFINITY,
        }
    }

    fn ln_outcome(&self, outcome: usize) -> f64 {
        match *self {
            Self::Categorical(ref probs) => probs.get(outcome).map_or(f64::NEG_INFINITY, |p| p.ln()),
            Self::Bernoulli(ref probs) => ln_bits(probs, outcome),
            Self::Poisson(rate) => ln_poisson(outcome, rate),
            Self::Binomial(trials, _) if outcome > trials => f64::NEG_INFINITY,
            // Two independent Poisson counts, given their sum.
            Self::Binomial(trials, p) => {
                let n = trials as f64;
                ln_poisson(outcome, n * p) + ln_poisson(trials - outcome, n * (1.0 - p)) - ln_poisson(trials, n)
            }
        }
    }

    /// The log masses of `out.len()` outcomes from `first` on. For binary features that length is a power of two
    /// and divides `first`.
    pub fn ln_masses(&self, first: usize, out: &mut [f64]) {
        let Self::Bernoulli(probs) = self else {
            return out.iter_mut().zip(first..).for_each(|(ln, outcome)| *ln = self.ln_outcome(outcome));
        };
        let (fixed, varying) = probs.split_at(probs.len() - out.len().ilog2() as usize);
        out[0] = ln_bits(fixed, first >> varying.len());
        for (place, &p) in varying.iter().rev().enumerate() {
            let (ln_off, ln_on) = (ln_bit(p, false), ln_bit(p, true));
            let (off, on) = out.split_at_mut(1 << place);
            for (off, on) in off.iter_mut().zip(on) {
                (*off, *on) = (*off + ln_off, *off + ln_on);
            }
        }
    }
}

fn ln_bit(p: f64, on: bool) -> f64 {
    if on { p.ln() } else { (-p).ln_1p() }
}

fn ln_bits(probs: &[f64], outcome: usize) -> f64 {
    probs.iter().rev().enumerate().map(|(place, &p)| ln_bit(p, outcome >> place & 1 == 1)).sum()
}

fn ln_poisson(count: usize, rate: f64) -> f64 {
    let k = count as f64;
    if count == 0 { -rate } else { ln_power(k, rate, k, rate - k) + (k - rate) + ln_gamma_scale(k) - k.ln() }
}
