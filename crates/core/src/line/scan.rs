//! Duels on the line between any families.

use super::bump::Bump;
use super::knots::knots;
use super::margin::{Margin, roots_between};
use crate::classifier::contest::Duel;
use crate::classifier::weighted::TIE;
use crate::family::expansion::Expansion;
use crate::family::shape::{Family, Shape};
use crate::numeric::roots::middle;

/// Finds where a duel's result changes: in closed form for two normals, and else by following its margin and the
/// margin's slope from knot to knot.
pub struct Scanner<'a> {
    shapes: &'a [Shape],
    /// Made on first use.
    knots: Vec<f64>,
    /// The terms of the duel in hand that are possible on its interval, gains and then losses.
    sides: [Vec<(usize, f64)>; 2],
    expansions: Vec<Expansion>,
}

impl<'a> Scanner<'a> {
    pub fn new(shapes: &'a [Shape]) -> Self {
        Self { shapes, knots: Vec::new(), sides: Default::default(), expansions: Vec::new() }
    }

    /// Judges a duel on an interval without corners, as [`Contest::cut`](crate::classifier::contest::Contest::cut) asks.
    pub fn judge(&mut self, duel: &Duel, from: f64, to: f64, roots: &mut Vec<f64>) -> bool {
        let possible = |&(term, _): &(usize, f64)| {
            let [start, end] = self.shapes[term].support();
            start <= from && to <= end
        };
        self.sides = [&duel.gains, &duel.losses].map(|side| side.iter().copied().filter(possible).collect());
        match (&self.sides[0][..], &self.sides[1][..]) {
            ([], _) => return false,
            (_, []) => return true,
            (&[gain], &[loss]) => {
                if let (Some(winner), Some(loser)) = (self.bump(gain.0), self.bump(loss.0)) {
                    return Bump::judge(&winner, &loser, gain.1 - loss.1, from, to, roots);
                }
            }
            _ => {}
        }
        // Points where the duel is tied say nothing: a smooth margin is zero everywhere or only tends to it.
        let (mut first, mut last) = (None, None);
        for x in self.stops(from, to) {
            let (margin, noise) = self.margin(x);
            if margin.value.abs() > noise {
                first.get_or_insert(margin.wins());
                if let Some(last) = last.replace(margin) {
                    self.follow(last, margin, 5, roots);
                }
            }
        }
        first.unwrap_or(false)
    }

    fn bump(&self, term: usize) -> Option<Bump> {
        let Shape { origin, family: Family::Normal { sd } } = self.shapes[term] else { return None };
        Some(Bump { height: -sd.ln(), centre: origin, k: 1.0 / sd })
    }

    /// The knots in an interval, between points just inside its ends.
    fn stops(&mut self, from: f64, to: f64) -> Vec<f64> {
        if self.knots.is_empty() {
            self.knots = knots(self.shapes);
        }
        let (lo, hi) = ((from + 1e-300).next_up().max(-1e300), (to - 1e-300).next_down().min(1e300));
        let inside = self.knots.iter().copied().filter(|&x| lo < x && x < hi);
        if lo < hi { [lo].into_iter().chain(inside).chain([hi]).collect() } else { vec![middle(from, to)] }
    }

    /// Halves the step first where the margin is near zero and its slope doubles back, since it may turn twice.
    fn follow(&mut self, a: Margin, b: Margin, halvings: u32, roots: &mut Vec<f64>) {
        let chord = (b.value - a.value) / (b.x - a.x);
        let steepest = a.slope.abs().max(b.slope.abs());
        let within_reach = a.value.abs().min(b.value.abs()) < steepest * (b.x - a.x);
        let doubles_back = (chord - a.slope) * (chord - b.slope) > (0.05 * steepest).powi(2);
        if halvings > 0 && within_reach && doubles_back {
            let (between, noise) = self.margin(middle(a.x, b.x));
            if between.value.abs() > noise {
                self.follow(a, between, halvings - 1, roots);
                return self.follow(between, b, halvings - 1, roots);
            }
        }
        let mut denoised = |x| match self.margin(x) {
            (margin, noise) if margin.value.abs() <= noise && a.wins() == b.wins() => Margin { value: 0.0, ..margin },
            (margin, _) => margin,
        };
        roots_between(a, b, &mut denoised, roots);
    }

    /// The margin at x, and the size below which it is a tie or rounding.
    fn margin(&mut self, x: f64) -> (Margin, f64) {
        let [gains, losses] = [0, 1].map(|side| self.side(side, x));
        let value = match (gains.top.is_possible(), losses.top.is_possible()) {
            (true, true) => gains.top.gap(&losses.top, x) + (gains.ln_factor - losses.ln_factor),
            (gain, loss) => 1e150 * (f64::from(gain) - f64::from(loss)),
        };
        let noise = TIE + 8.0 * f64::EPSILON * (gains.top.rest.abs() + losses.top.rest.abs()).min(1e150);
        (Margin { x, value, slope: gains.slope - losses.slope }, noise)
    }

    fn side(&mut self, side: usize, x: f64) -> Side {
        let terms = &self.sides[side];
        self.expansions.clear();
        self.expansions.extend(terms.iter().map(|&(term, _)| self.shapes[term].expansion(x)));
        let possible =
            || self.expansions.iter().zip(terms).map(|(part, term)| (part, term.1)).filter(|part| part.0.is_possible());
        let Some((top, ln_top)) = possible().reduce(|a, b| if b.0.gap(a.0, x) + (b.1 - a.1) > 0.0 { b } else { a })
        else {
            return Side { top: Expansion::OUTSIDE, ln_factor: 0.0, slope: 0.0 };
        };
        if terms.len() == 1 {
            return Side { top: *top, ln_factor: ln_top, slope: top.slope(x) };
        }
        let (mut total, mut slope) = (0.0, 0.0);
        for (part, ln) in possible() {
            let share = (part.gap(top, x) + (ln - ln_top)).min(1.0).exp();
            total += share;
            slope += share * part.slope(x);
        }
        Side { top: *top, ln_factor: ln_top + total.ln(), slope: slope / total }
    }
}

/// One side of a duel at x: its largest density times a factor.
struct Side {
    top: Expansion,
    ln_factor: f64,
    /// Of the side's logarithm.
    slope: f64,
}
