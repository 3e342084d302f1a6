//! What is certain about a duel between sums of Gaussians, throughout a rectangle.
//!
//! Every term is divided by a reference term and bounded by interval arithmetic. If one side's least exceeds the
//! other's most, the duel is settled. Otherwise, on the boundary the two sides are equal, which caps each term's share
//! of its side. The margin's slope is a difference of two averages with those shares, so it can be bounded too.

use super::ridge::Jet;
use crate::classifier::contest::Duel;

/// A term this far below another, as a logarithm, changes nothing.
pub const NEGLIGIBLE: f64 = -36.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The challenger wins everywhere (true), or nowhere.
    Settled(bool),
    /// Each slice crosses the boundary at most once, and none grazes it.
    Steady,
    /// Steady on each side of a narrow term's crest, which lies this far up from the centre.
    Straddling(f64),
    Open,
}

/// The least and the greatest of a quadratic over a rectangle with these half sides, or a little more.
#[inline]
pub fn extent(jet: &Jet, [half_u, half_v]: [f64; 2]) -> [f64; 2] {
    let spread = jet.u.abs() * half_u + (jet.v.abs() + jet.uv.abs() * half_u) * half_v;
    let (across, up) = (0.5 * jet.uu * half_u * half_u, 0.5 * jet.vv * half_v * half_v);
    let (down, rise) = (0.5 * (across - across.abs() + up - up.abs()), 0.5 * (across + across.abs() + up + up.abs()));
    [jet.value - spread + down, jet.value + spread + rise]
}

/// A term over the reference.
struct Bound {
    /// 0 for a gain and 1 for a loss.
    side: usize,
    ln: Jet,
    /// The most that it can be.
    high: f64,
    /// The range of its logarithm's derivative in v.
    slope: [f64; 2],
}

/// Buffers that are reused from one rectangle to the next.
#[derive(Default)]
pub struct Enclosure {
    bounds: Vec<Bound>,
}

impl Enclosure {
    /// `jets` holds each term's log density at the centre of a rectangle with these half sides.
    pub fn judge(&mut self, duel: &Duel, jets: &[Jet], half: [f64; 2]) -> Verdict {
        if let Some(result) = duel.foregone() {
            return Verdict::Settled(result);
        }
        // The best reference is the term that stays largest, rather than a narrow one that happens to peak here.
        let mut reference = (f64::NEG_INFINITY, Jet::default());
        for (term, ln, _) in duel.terms() {
            let floor = extent(&jets[term], half)[0] + ln;
            if floor >= reference.0 {
                reference = (floor, Jet { value: jets[term].value + ln, ..jets[term] });
            }
        }
        let (mut least, mut most) = ([0.0; 2], [0.0; 2]);
        self.bounds.clear();
        for (term, ln, sign) in duel.terms() {
            let ln = Jet { value: jets[term].value + ln, ..jets[term] }.plus(-1.0, &reference.1);
            let ([low, high], side) = (extent(&ln, half), usize::from(sign < 0.0));
            if high > NEGLIGIBLE {
                let (sway, high) = (ln.uv.abs() * half[0] + ln.vv.abs() * half[1], high.exp());
                least[side] += if low > NEGLIGIBLE { low.exp() } else { 0.0 };
                most[side] += high;
                self.bounds.push(Bound { side, ln, high, slope: [ln.v - sway, ln.v + sway] });
            }
        }
        if least[0] > most[1] || least[1] > most[0] {
            return Verdict::Settled(least[0] > most[1]);
        }
        let total = least[0].max(least[1]);
        if self.slopes_differ(total) { Verdict::Steady } else { self.around_crest(total, most, half[0]) }
    }

    /// Whether the two sides' slopes cannot be equal on the boundary, where each side is at least `total`.
    fn slopes_differ(&self, total: f64) -> bool {
        // The greatest average of capped shares, by its dual: a level, plus all that the shares can add above it.
        let steepest = |side: usize, sign: f64| {
            let bounds = || self.bounds.iter().filter(move |bound| bound.side == side);
            let slope = |bound: &Bound| sign * bound.slope[usize::from(sign > 0.0)];
            let above =
                |level: f64| bounds().map(|b| (slope(b) - level).max(0.0) * (b.high / total).min(1.0)).sum::<f64>();
            bounds().map(|bound| slope(bound) + above(slope(bound))).fold(f64::INFINITY, f64::min)
        };
        steepest(0, 1.0) + steepest(1, -1.0) < 0.0 || steepest(1, 1.0) + steepest(0, -1.0) < 0.0
    }

    /// A narrow term that towers over the other side meets it only on its flanks, where its slope is far from zero.
    fn around_crest(&mut self, total: f64, most: [f64; 2], half_u: f64) -> Verdict {
        let narrower = |a: usize, b: usize| if self.bounds[b].ln.vv < self.bounds[a].ln.vv { b } else { a };
        let Some(at) = (0..self.bounds.len()).reduce(narrower).filter(|&at| self.bounds[at].ln.vv < 0.0) else {
            return Verdict::Open;
        };
        let Bound { side, ln, slope, .. } = self.bounds[at];
        let (up, drift) = (-ln.v / ln.vv, -ln.uv / ln.vv);
        let crest = Jet {
            value: ln.value + 0.5 * ln.v * up,
            u: ln.u + ln.uv * up,
            uu: ln.uu + ln.uv * drift,
            ..Jet::default()
        };
        let towering = extent(&crest, [half_u, 0.0])[0] - most[1 - side].ln();
        if towering > 0.0 {
            let flank = (-2.0 * ln.vv * towering).sqrt();
            let flanks = [[slope[0], slope[1].min(-flank)], [slope[0].max(flank), slope[1]]];
            let mut reached = flanks.into_iter().filter(|range| range[0] <= range[1]);
            let count = reached.clone().count();
            let mut steady = |range| {
                self.bounds[at].slope = range;
                self.slopes_differ(total)
            };
            if reached.all(&mut steady) {
                return if count == 2 { Verdict::Straddling(up) } else { Verdict::Steady };
            }
        }
        Verdict::Open
    }
}
