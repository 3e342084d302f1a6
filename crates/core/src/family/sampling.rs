//! Drawing from each family. Saved scenarios hold seeds, so these recipes never change.

use std::f64::consts::PI;

use super::discrete::Discrete;
use super::shape::{Family, Shape};
use crate::Rng;

impl Shape {
    pub fn sample(&self, rng: &mut Rng) -> f64 {
        let offset = match self.family {
            Family::Normal { sd } => sd * rng.normal(),
            Family::Laplace { scale } => scale * (rng.uniform() / rng.uniform()).ln(),
            Family::Cauchy { scale } => {
                let (sine, cosine) = (PI * rng.uniform()).sin_cos();
                scale * cosine / sine
            }
            Family::Uniform { max } => (max - self.origin) * rng.uniform(),
            Family::Triangular { mode, max } => {
                let (a, b) = (rng.uniform(), rng.uniform());
                (max - mode) * a.min(b) + (mode - self.origin) * a.max(b)
            }
            Family::Rayleigh { scale } => scale * (-2.0 * rng.uniform().ln()).sqrt(),
            Family::Gamma { shape, rate } => ln_standard_gamma(shape, rng).exp() / rate,
            Family::Beta { a, b } => beta(a, b, rng),
            Family::Lognormal { mu, sigma } => (mu + sigma * rng.normal()).clamp(-700.0, 700.0).exp(),
        };
        (self.origin + offset).min(self.support()[1])
    }
}

impl Discrete {
    pub fn sample_into(&self, rng: &mut Rng, point: &mut [f64]) {
        match *self {
            Self::Poisson(rate) => point[0] = poisson(rate, rng) as f64,
            Self::Binomial(trials, p) => point[0] = binomial(trials, p, rng) as f64,
            Self::Categorical(ref probs) => point[0] = rng.pick(&mut probs.iter().copied()) as f64,
            Self::Bernoulli(ref probs) => {
                point.iter_mut().zip(probs).for_each(|(bit, &p)| *bit = f64::from(rng.uniform() < p))
            }
        }
    }
}

/// Counts the arrivals of a unit-rate process before `time`, skipping ahead by many arrivals at once.
fn poisson(time: f64, rng: &mut Rng) -> usize {
    let skipped = ((0.875 * time) as usize).max(1);
    match ln_standard_gamma(skipped as f64, rng).exp() {
        arrival if arrival < time => skipped + poisson(time - arrival, rng),
        arrival => binomial(skipped - 1, time / arrival, rng),
    }
}

/// Counts the uniform variates below `p`, halving their number by drawing their median.
fn binomial(trials: usize, p: f64, rng: &mut Rng) -> usize {
    if trials < 32 {
        return (0..trials).filter(|_| rng.uniform() < p).count();
    }
    let rank = trials / 2;
    match beta(rank as f64, (trials + 1 - rank) as f64, rng) {
        median if median < p => rank + binomial(trials - rank, (p - median) / (1.0 - median), rng),
        median => binomial(rank - 1, p / median, rng),
    }
}

fn beta(a: f64, b: f64, rng: &mut Rng) -> f64 {
    1.0 / (1.0 + (ln_standard_gamma(b, rng) - ln_standard_gamma(a, rng)).exp())
}

/// The logarithm of a gamma variate with rate 1, by Marsaglia and Tsang's method. A tiny shape's variate would underflow.
fn ln_standard_gamma(shape: f64, rng: &mut Rng) -> f64 {
    if shape < 1.0 {
        return ln_standard_gamma(shape + 1.0, rng) + rng.uniform().ln() / shape;
    }
    let d = shape - 1.0 / 3.0;
    loop {
        let z = rng.normal();
        let step = z / (9.0 * d).sqrt();
        let ln_cube = 3.0 * step.ln_1p();
        // The chance of refusal is about z⁴/108d, so for a huge shape the test would be only rounding.
        if d > 1e12 || rng.uniform().ln() < 0.5 * z * z + d * (ln_cube - ln_cube.exp_m1()) {
            return d.ln() + ln_cube;
        }
    }
}
