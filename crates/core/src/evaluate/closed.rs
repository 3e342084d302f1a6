//! Confusions that reduce to the distribution of one number, in any dimension.

use super::{Confusion, Method};
use crate::classifier::contest::{Contest, Cuts};
use crate::family::shape::mass_between;
use crate::form::LogRatios;
use crate::numeric::dot;
use crate::{Action, Gaussian, Model, normal_cdf, pause};

pub fn constant(action: Action, out: &mut Confusion) {
    out.table.classes().for_each(|class| out.table[(action, class)] = 1.0);
}

/// w·x + w0 is normal under each Gaussian.
pub fn half_space(w: &[f64], w0: f64, truth: &Model, out: &mut Confusion) {
    for class in truth.classes() {
        for (weight, part) in truth.likelihood(class).gaussians() {
            let sd = part.factor().transposed().apply(w).iter().fold(0.0, |length: f64, &x| length.hypot(x));
            let z = (dot(w, part.mean()) + w0) / sd.max(f64::MIN_POSITIVE);
            out.table[(Action(0), class)] += weight * normal_cdf(z);
            out.table[(Action(1), class)] += weight * normal_cdf(-z);
        }
        out.used(Method::Cdf, class, 0.0);
    }
}

/// With only two densities in play, the actions take turns along the axis of their log ratio h, which is a quadratic
/// form under any Gaussian.
pub async fn two_gaussians(contest: &Contest, terms: [&Gaussian; 2], truth: &Model, out: &mut Confusion) {
    let mut cuts = Cuts::default();
    contest.cut(f64::NEG_INFINITY, f64::INFINITY, &mut cuts, |duel, _, _, roots| match duel.simple() {
        Some((gain, _, ln_odds)) => {
            roots.push(if gain == 1 { -ln_odds } else { ln_odds });
            gain == 0
        }
        None => duel.foregone() == Some(true),
    });
    let mut ratios = LogRatios::new(terms);
    for class in truth.classes() {
        for (weight, part) in truth.likelihood(class).gaussians() {
            let form = ratios.under(part).await;
            let mut before = [0.0, 1.0];
            for stretch in &cuts.stretches {
                let tails = form.tails(stretch.end);
                out.table[(contest.actions[stretch.row], class)] += weight * mass_between(before, tails);
                before = tails;
            }
            out.used(if form.is_normal() { Method::Cdf } else { Method::Contour }, class, 0.0);
            pause().await;
        }
    }
}
