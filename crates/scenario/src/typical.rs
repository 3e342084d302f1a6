//! Where a class lies and how wide it is, for choosing defaults: an observation, a slider's range, a new family.

use bayes_core::{Class, Likelihood, Observation, Rng, Space};
use bayes_text::Decimal;

use crate::{Family, Scenario};

/// The interquartile range of a normal, in standard deviations.
const QUARTILE_RANGE: f64 = 1.349;

/// A width counts as at least this share of its centre, so that a step of one width reaches another number.
const NARROWEST: f64 = 1e-12;

/// The middle of a class along one feature, and a width comparable to a standard deviation.
#[derive(Clone, Copy)]
pub struct Place {
    pub centre: f64,
    pub width: f64,
}

impl Place {
    pub const UNIT: Self = Self { centre: 0.0, width: 1.0 };

    /// Families that are not measurements or counts have the unit place.
    pub fn of(family: &Family, likelihood: &Likelihood, feature: usize) -> Self {
        let (centre, width) = match (family, likelihood.gaussians().first()) {
            (Family::Poisson { rate }, _) => (*rate, rate.sqrt()),
            (Family::Binomial { n, p }, _) => (*n as f64 * p, (*n as f64 * p * (1.0 - p)).sqrt()),
            (_, Some((_, first))) => (first.mean()[feature], first.cov()[(feature, feature)].sqrt()),
            _ if likelihood.space() == Space::Line => {
                (likelihood.quantile(0.5), (likelihood.quantile(0.75) - likelihood.quantile(0.25)) / QUARTILE_RANGE)
            }
            _ => return Self::UNIT,
        };
        let is_usable = centre.is_finite() && width.is_normal();
        if is_usable { Self { centre, width: width.max(NARROWEST * centre.abs()) } } else { Self::UNIT }
    }

    /// `x` without the digits that are small beside the width.
    pub fn tidy(self, x: f64) -> f64 {
        Decimal::new(x).to_place(Decimal::new(self.width).exponent() - 1).value()
    }
}

impl Scenario {
    pub(crate) fn place(&self, class: Class, feature: usize) -> Place {
        Place::of(self.family(class), self.model().likelihood(class), feature)
    }

    /// The mean of the classes' centres along a feature, with the narrowest of their widths.
    pub(crate) fn middle(&self, feature: usize) -> Place {
        let mut middle = Place { centre: 0.0, width: f64::INFINITY };
        for place in self.model().classes().map(|class| self.place(class, feature)) {
            middle.centre += place.centre / self.class_count() as f64;
            middle.width = middle.width.min(place.width);
        }
        Place { centre: middle.tidy(middle.centre), ..middle }
    }
}

/// An observation between the classes; if none of them can produce that, one that is drawn from them.
pub fn observation(scenario: &Scenario) -> Observation {
    let middle = |feature| scenario.middle(feature).centre;
    let between = match scenario.space() {
        Space::Given => return Observation::Given,
        Space::Outcomes(_) | Space::Counts => Observation::Index(middle(0) as usize),
        Space::Line => Observation::Number(middle(0)),
        Space::Bits(count) | Space::Vectors(count) => {
            Observation::Vector((0..count).map(|i| Some(middle(i))).collect())
        }
    };
    let model = scenario.model();
    if model.posterior(&between).is_ok() { between } else { model.sample(&mut Rng::new(0)).1 }
}
