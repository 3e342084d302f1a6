//! What is certain about a duel between sums of Gaussians, throughout a rectangle.

use super::ridge::Jet;
use crate::classifier::contest::Duel;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The challenger wins everywhere (true), or nowhere.
    Settled(bool),
    /// Each slice crosses the boundary at most once, and none grazes it.
    Steady,
    Open,
}

/// Divides the duel by its largest term, and bounds every other term and its derivative in v by interval arithmetic.
///
/// `jets` holds each term's log density at the centre; `half_u` and `half_v` are half the sides.
pub fn enclose(duel: &Duel, jets: &[Jet], half_u: f64, half_v: f64) -> Verdict {
    if let Some(result) = duel.foregone() {
        return Verdict::Settled(result);
    }
    let size = |term: &(usize, f64, f64)| jets[term.0].value + term.1;
    let Some(top) = duel.terms().reduce(|a, b| if size(&b) > size(&a) { b } else { a }) else { return Verdict::Open };
    let (mut support, mut opposition, mut slope) = (1.0, 0.0, [0.0, 0.0]);
    for (term, ln, sign) in duel.terms().filter(|term| term.0 != top.0) {
        let d = jets[term].plus(-1.0, &jets[top.0]);
        let spread = d.u.abs() * half_u + (d.v.abs() + d.uv.abs() * half_u) * half_v;
        let bends = [0.5 * d.uu * half_u * half_u, 0.5 * d.vv * half_v * half_v];
        let centre = d.value + (ln - top.1);
        let highest = centre + spread + bends[0].max(0.0) + bends[1].max(0.0);
        if highest < -40.0 {
            continue;
        }
        let (low, high) = ((centre - spread + bends[0].min(0.0) + bends[1].min(0.0)).exp(), highest.exp());
        if sign == top.2 {
            support += low;
        } else {
            opposition += high;
        }
        let sway = d.uv.abs() * half_u + d.vv.abs() * half_v;
        let (least, most) = (sign * d.v - sway, sign * d.v + sway);
        slope[0] += least * if least < 0.0 { high } else { low };
        slope[1] += most * if most > 0.0 { high } else { low };
    }
    if support > opposition {
        Verdict::Settled(top.2 > 0.0)
    } else if slope[0] > 0.0 || slope[1] < 0.0 {
        Verdict::Steady
    } else {
        Verdict::Open
    }
}

/// ln(gains) − ln(losses) with its derivatives, for a duel with terms on both sides.
pub fn margin(duel: &Duel, jets: &[Jet]) -> Jet {
    ln_sum(&duel.gains, jets).plus(-1.0, &ln_sum(&duel.losses, jets))
}

fn ln_sum(terms: &[(usize, f64)], jets: &[Jet]) -> Jet {
    if let &[(term, ln)] = terms {
        return Jet { value: jets[term].value + ln, ..jets[term] };
    }
    let top = terms.iter().fold(f64::NEG_INFINITY, |top, &(term, ln)| top.max(jets[term].value + ln));
    let mut sum = Jet::default();
    for &(term, ln) in terms {
        let Jet { value, u, v, uu, uv, vv } = jets[term];
        if value + ln - top > -40.0 {
            let moments = Jet { value: 1.0, u, v, uu: uu + u * u, uv: uv + u * v, vv: vv + v * v };
            sum = sum.plus((value + ln - top).exp(), &moments);
        }
    }
    let Jet { u, v, uu, uv, vv, .. } = Jet::default().plus(1.0 / sum.value, &sum);
    Jet { value: top + sum.value.ln(), u, v, uu: uu - u * u, uv: uv - u * v, vv: vv - v * v }
}
