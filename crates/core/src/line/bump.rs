//! A normal density along a line, for which duels have a closed form.

use crate::classifier::weighted::VANISHING;
use crate::numeric::roots::quadratic_signs;

/// The log density `height` − ½(k·(x − centre))².
#[derive(Clone, Copy, Default)]
pub struct Bump {
    pub height: f64,
    pub centre: f64,
    pub k: f64,
}

impl Bump {
    #[inline(always)]
    pub fn value(&self, x: f64) -> f64 {
        self.height - 0.5 * (self.k * (x - self.centre)).powi(2)
    }

    /// Judges a duel of one term against another, as [`Contest::cut`](crate::classifier::contest::Contest::cut) asks.
    #[inline]
    pub fn judge(gain: &Self, loss: &Self, ln_odds: f64, from: f64, to: f64, roots: &mut Vec<f64>) -> bool {
        if ln_odds.abs() >= 0.5 * VANISHING {
            return ln_odds > 0.0;
        }
        // In the narrower bump's own units nothing large cancels. The quadratic is twice its lead over the wider.
        let gain_is_narrow = gain.k >= loss.k;
        let (narrow, wide, sign) = if gain_is_narrow { (gain, loss, 1.0) } else { (loss, gain, -1.0) };
        let unit = 1.0 / narrow.k;
        let (ratio, apart) = (wide.k * unit, (wide.k * (narrow.centre - wide.centre)).clamp(-1e150, 1e150));
        let lead = sign * ((gain.height - loss.height) + ln_odds);
        let square = (wide.k - narrow.k) * unit * (ratio + 1.0);
        let (outside, found) =
            quadratic_signs(sign * square, sign * 2.0 * ratio * apart, sign * (apart * apart + 2.0 * lead));
        let mut wins = outside;
        for z in &found {
            let root = narrow.centre + z * unit;
            if root <= from {
                wins = !wins;
            } else if root < to {
                roots.push(root);
            }
        }
        wins
    }
}
