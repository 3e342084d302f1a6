//! Families on the line.

use std::f64::consts::{FRAC_1_PI, PI};

use statrs::function::{beta::checked_beta_reg, gamma};

use super::expansion::Expansion;
use super::{ln_gamma_scale, ln_power};
use crate::normal_cdf;
use crate::numeric::confine;
use crate::numeric::normal::LN_SQRT_2PI;
use crate::numeric::quadrature::Quadrature;

/// Beyond this shape the incomplete gamma and beta functions lose digits, and the density is integrated instead.
const SHARP: f64 = 2e3;

/// A family member, moved so that its own zero lies at `origin`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub origin: f64,
    pub family: Family,
}

/// A family member measured from its origin: its centre if it is symmetric, and else the start of its support.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Normal {
        sd: f64,
    },
    Laplace {
        scale: f64,
    },
    Cauchy {
        scale: f64,
    },
    /// `max`, and a triangle's `mode`, are absolute positions, so that a cut at a corner is exact.
    Uniform {
        max: f64,
    },
    Triangular {
        mode: f64,
        max: f64,
    },
    Rayleigh {
        scale: f64,
    },
    Gamma {
        shape: f64,
        rate: f64,
    },
    Beta {
        a: f64,
        b: f64,
    },
    Lognormal {
        mu: f64,
        sigma: f64,
    },
}

impl Shape {
    /// The same density as a function of x − `zero`.
    pub fn measured_from(self, zero: f64) -> Self {
        let family = match self.family {
            Family::Uniform { max } => Family::Uniform { max: max - zero },
            Family::Triangular { mode, max } => Family::Triangular { mode: mode - zero, max: max - zero },
            family => family,
        };
        Self { origin: self.origin - zero, family }
    }

    pub fn support(&self) -> [f64; 2] {
        match self.family {
            Family::Normal { .. } | Family::Laplace { .. } | Family::Cauchy { .. } => {
                [f64::NEG_INFINITY, f64::INFINITY]
            }
            Family::Uniform { max } | Family::Triangular { max, .. } => [self.origin, max],
            Family::Beta { .. } => [self.origin, self.origin + 1.0],
            _ => [self.origin, f64::INFINITY],
        }
    }

    /// The points at which the density is not smooth. Some may be infinite, or repeated.
    pub fn corners(&self) -> [f64; 3] {
        let [start, end] = self.support();
        let kink = match self.family {
            Family::Laplace { .. } => self.origin,
            Family::Triangular { mode, .. } => mode,
            _ => start,
        };
        [start, kink, end]
    }

    /// The middle of the bulk of the mass, and its width.
    pub fn bulk(&self) -> (f64, f64) {
        let (offset, width) = match self.family {
            Family::Normal { sd: scale } | Family::Laplace { scale } | Family::Cauchy { scale } => (0.0, scale),
            Family::Uniform { max } => (0.5 * (max - self.origin), 0.25 * (max - self.origin)),
            Family::Triangular { mode, max } => return (mode, 0.25 * (max - self.origin)),
            Family::Rayleigh { scale } => (scale, 0.7 * scale),
            Family::Gamma { shape, rate } => (shape / rate, shape.sqrt() / rate),
            Family::Beta { a, b } => (a / (a + b), (a / (a + b) * (b / (a + b))).sqrt() / (a + b + 1.0).sqrt()),
            Family::Lognormal { mu, sigma } => (mu.exp(), mu.exp() * sigma.min(1.0)),
        };
        (self.origin + offset, width)
    }

    pub fn expansion(&self, x: f64) -> Expansion {
        let [start, end] = self.support();
        if x < start || x > end {
            return Expansion::OUTSIDE;
        }
        let (u, plain) = (x - self.origin, Expansion::plain);
        let centred = |k, rate, rest: Expansion| Expansion { centre: self.origin, k, rate, ..rest };
        // Where a density has a pole, the nearest number stands in for its limit.
        let off_pole = |distance: f64, shape: f64| if shape < 1.0 { distance.max(f64::MIN_POSITIVE) } else { distance };
        match self.family {
            Family::Normal { sd } => centred(1.0 / sd, 0.0, plain(-sd.ln() - LN_SQRT_2PI, 0.0)),
            Family::Laplace { scale } => centred(0.0, (1.0 / scale).copysign(u), plain(-(2.0 * scale).ln(), 0.0)),
            Family::Cauchy { scale } => {
                let radius = u.hypot(scale);
                plain((scale / PI).ln() - 2.0 * radius.ln(), -2.0 * (u / radius) / radius)
            }
            Family::Uniform { max } => plain(-(max - start).ln(), 0.0),
            Family::Triangular { mode, max } => {
                let foot = if x < mode || mode == max { start } else { max };
                plain(((x - foot) / (mode - foot)).abs().ln() + (2.0 / (max - start)).ln(), 1.0 / (x - foot))
            }
            Family::Rayleigh { scale } => centred(1.0 / scale, 0.0, plain(u.ln() - 2.0 * scale.ln(), 1.0 / u)),
            Family::Gamma { shape, rate } => {
                let (u, mean) = (off_pole(u, shape), shape / rate);
                let rest = ln_power(shape - 1.0, u, mean, u - mean) - mean.ln() + ln_gamma_scale(shape);
                Expansion { centre: start + mean, rate, ..plain(rest, (shape - 1.0) / u) }
            }
            Family::Beta { a, b } => {
                let side = |distance: f64, shape: f64, past_mean: f64| {
                    let mean = shape / (a + b);
                    ln_power(shape - 1.0, off_pole(distance, shape), mean, past_mean) - mean.ln()
                        + ln_gamma_scale(shape)
                };
                let past_mean = if u < 0.5 { u - a / (a + b) } else { b / (a + b) - (end - x) };
                let rest = side(u, a, past_mean) + side(end - x, b, -past_mean) - ln_gamma_scale(a + b);
                plain(rest, (a - 1.0) / u - (b - 1.0) / (end - x))
            }
            Family::Lognormal { .. } if u == 0.0 => Expansion::OUTSIDE,
            Family::Lognormal { mu, sigma } => {
                let z = ((u.ln() - mu) / sigma).clamp(-1e100, 1e100);
                plain(-0.5 * z * z - u.ln() - sigma.ln() - LN_SQRT_2PI, -(z / sigma + 1.0) / u)
            }
        }
    }

    /// P(X ≤ x) and P(X > x). The smaller is computed directly, so it keeps its digits.
    pub fn tails(&self, x: f64) -> [f64; 2] {
        let [start, end] = self.support();
        if x <= start || x >= end {
            return [f64::from(x > start), f64::from(x <= start)];
        }
        let u = x - self.origin;
        let split = |below: bool, tail: f64| if below { [tail, 1.0 - tail] } else { [1.0 - tail, tail] };
        let normal = |z: f64| split(z < 0.0, normal_cdf(-z.abs()));
        let exponential = |t: f64| [-(-t).exp_m1(), (-t).exp()];
        let below = x < self.bulk().0;
        match self.family {
            Family::Normal { sd } => normal(u / sd),
            Family::Laplace { scale } => split(below, 0.5 * (-u.abs() / scale).exp()),
            Family::Cauchy { scale } => split(below, (scale / u.abs()).atan() * FRAC_1_PI),
            Family::Uniform { max } => [u / (max - start), (max - x) / (max - start)],
            Family::Triangular { mode, max } => {
                let foot = if below { start } else { max };
                split(below, (x - foot) / (mode - foot) * ((x - foot).abs() / (max - start)))
            }
            Family::Rayleigh { scale } => exponential(0.5 * (u / scale).powi(2)),
            Family::Lognormal { mu, sigma } => normal((u.ln() - mu) / sigma),
            Family::Gamma { shape: 1.0, rate } => exponential(rate * u),
            Family::Gamma { shape, .. } if shape > SHARP => split(below, self.integrated_tail(x, below, self.bulk().1)),
            Family::Gamma { shape, rate } => {
                let t = (rate * u).clamp(f64::MIN_POSITIVE, 1e9);
                let tail = if below { gamma::checked_gamma_lr(shape, t) } else { gamma::checked_gamma_ur(shape, t) };
                split(below, tail.unwrap_or_default().clamp(0.0, 1.0))
            }
            // Measured from the nearer end, where x has more digits.
            Family::Beta { a, b } if u < 0.5 => split(true, beta_cdf(a, b, u)),
            Family::Beta { a, b } => split(false, beta_cdf(b, a, end - x)),
        }
    }

    /// The mass beyond `x` of a density that dies away within fifty times `width`.
    fn integrated_tail(&self, x: f64, below: bool, width: f64) -> f64 {
        let [start, end] = self.support();
        let mut quadrature = Quadrature::new(1);
        for (near, far) in [(0.0, 3.0), (3.0, 10.0), (10.0, 50.0)] {
            let [lo, hi] = if below { [-far, -near] } else { [near, far] }.map(|z| confine(x + z * width, start, end));
            quadrature.add(lo, hi, 1e-11, &mut |x, sum| sum.add(0, self.expansion(x).value(x).min(700.0).exp()));
        }
        quadrature.totals[0].min(1.0)
    }
}

fn beta_cdf(a: f64, b: f64, x: f64) -> f64 {
    if a.max(b) <= SHARP {
        return checked_beta_reg(a, b, x).map_or(0.0, |mass| if mass > 0.0 { mass.min(1.0) } else { 0.0 });
    }
    let shape = Shape { origin: 0.0, family: Family::Beta { a, b } };
    let (mean, sd) = shape.bulk();
    let width = sd.max(1.0 / (a + b));
    match x {
        // So near 0 the density is a power of x.
        _ if x * b.max(1.0) < 1e-12 => (shape.expansion(x).value(x) + x.ln() - a.ln()).exp().min(1.0),
        _ if x < mean && a >= 1.0 => shape.integrated_tail(x, true, width),
        _ => 1.0 - shape.integrated_tail(x, false, width),
    }
}

/// The mass between two points, from their [`tails`](Shape::tails), using the side on which nothing cancels.
pub fn mass_between(lo: [f64; 2], hi: [f64; 2]) -> f64 {
    if lo[1] < 0.5 { lo[1] - hi[1] } else { hi[0] - lo[0] }.max(0.0)
}
