//! A duel's margin along a line, and its roots between two nearby points.

use crate::numeric::roots::find_root;

/// ln(gains) − ln(losses) at x, with its derivative.
#[derive(Clone, Copy)]
pub struct Margin {
    pub x: f64,
    pub value: f64,
    pub slope: f64,
}

impl Margin {
    pub fn wins(&self) -> bool {
        self.value > 0.0
    }
}

/// Pushes the roots between two points, between which the margin turns at most once.
///
/// Finding the turn catches a region however narrow it is. A turn that passes zero by no more than `noise` only touches it.
pub fn roots_between(a: Margin, b: Margin, noise: f64, at: &mut dyn FnMut(f64) -> Margin, roots: &mut Vec<f64>) {
    let mut ends = [a, b, b];
    let toward_zero = if a.wins() { -1.0 } else { 1.0 };
    if a.wins() == b.wins() && a.slope * toward_zero > 0.0 && b.slope * toward_zero < 0.0 {
        let turn =
            find_root((a.x, a.slope), (b.x, b.slope), 1e-10 * (b.x - a.x).min(a.x.abs() + b.x.abs()), &mut |x| {
                at(x).slope
            });
        ends[1] = Some(at(turn)).filter(|turn| turn.value.abs() > noise).unwrap_or(b);
    }
    for pair in ends.windows(2).filter(|pair| pair[0].wins() != pair[1].wins()) {
        let [lo, hi] = [pair[0], pair[1]].map(|end| (end.x, end.value));
        let resolution = if lo.0 <= 0.0 && hi.0 >= 0.0 { 1e-17 * (hi.0 - lo.0) } else { 0.0 };
        roots.push(find_root(lo, hi, resolution, &mut |x| at(x).value));
    }
}
