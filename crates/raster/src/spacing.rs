//! How far apart a tile's colours may be evaluated, with those between interpolated.

use wide::f64x2;

use crate::term::Local;
use crate::tile::{HALF, TILE};

/// What interpolating may change a channel by, and how much of that may be spent along the rows.
const ERROR: f64 = 1.0;
const ERROR_ACROSS: f64 = 0.6;

/// The columns apart: 12, 8, 4 or 1. Then the rows apart: a power of two up to the tile.
///
/// Bilinear interpolation errs by at most the sum, over the two directions, of spacing²·max|f″|/8.
pub fn spacing(terms: &[Local], spread: f64) -> [usize; 2] {
    let [across, down] = curvatures(terms).map(|curvature| spread * curvature / 8.0);
    let error = |columns: usize| (columns * columns) as f64 * across;
    let columns = [12, 8, 4].into_iter().find(|&columns| error(columns) <= ERROR_ACROSS);
    let rows = (((ERROR - columns.map_or(0.0, error)) / down).sqrt() as usize).clamp(1, TILE);
    [columns.unwrap_or(1), 1 << rows.ilog2()]
}

/// Bounds on a channel's second derivative across and down the tile, for tints that span 1.
///
/// With g and H the first and second derivatives of the terms and c their tints, f″ = Cov(c, (g − ḡ)²) + Cov(c, H) under
/// the posterior. So |f″| is at most Σ pₖ(gₖ² + |Hₖ|), which is small in the tails, where pₖ is. On a boundary the better
/// bound is (range of g)²/6√3 + (range of H)/4: the first covariance is greatest for two terms, as p(1 − p)(1 − 2p).
fn curvatures(terms: &[Local]) -> [f64; 2] {
    let widen = |[low, high]: [f64x2; 2], from: f64x2, to: f64x2| [low.fast_min(from), high.fast_max(to)];
    let (mut weighted, mut slopes, mut bends) = (f64x2::ZERO, [f64x2::ZERO; 2], [f64x2::ZERO; 2]);
    for term in terms {
        let (slope, bend) = (f64x2::new([term.x, term.y]), f64x2::new([term.xx, term.yy]) * 2.0);
        let drift = (bend.abs() + term.xy.abs()) * HALF;
        let steepest = slope.abs() + drift;
        weighted += (steepest * steepest + bend.abs()) * exp_at_most_one(term.highest(HALF));
        slopes = widen(slopes, slope - drift, slope + drift);
        bends = widen(bends, bend, bend);
    }
    let range = slopes[1] - slopes[0];
    weighted.fast_min(range * range * 0.0963 + (bends[1] - bends[0]) * 0.25).to_array()
}

/// An upper bound on min(eˣ, 1), from e⁻ˣ ≥ (1 − x/16)¹⁶.
fn exp_at_most_one(x: f64) -> f64 {
    if x >= 0.0 { 1.0 } else { (0..4).fold(1.0 / (1.0 - x / 16.0), |power, _| power * power) }
}
