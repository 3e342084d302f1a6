//! A class's likelihood as the scenario writes it.

use bayes_core::{Invalid, Likelihood};

use crate::Json;

/// How a `normal` states its width. Books differ, so the reader's choice is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Sd(f64),
    Variance(f64),
}

impl Spread {
    /// The standard deviation. It has the sign of a negative variance, which is then refused as not positive.
    pub fn sd(self) -> f64 {
        match self {
            Self::Sd(sd) => sd,
            Self::Variance(variance) => variance.abs().sqrt().copysign(variance),
        }
    }

    pub fn variance(self) -> f64 {
        match self {
            Self::Sd(sd) => sd * sd,
            Self::Variance(variance) => variance,
        }
    }
}

/// A family with its parameters as written.
#[derive(Clone, Debug, PartialEq)]
pub enum Family {
    Given { value: f64 },
    Categorical { probs: Vec<f64> },
    Bernoulli { probs: Vec<f64> },
    Poisson { rate: f64 },
    Binomial { n: usize, p: f64 },
    Normal { mean: f64, spread: Spread },
    Uniform { min: f64, max: f64 },
    Triangular { min: f64, mode: f64, max: f64 },
    Laplace { location: f64, scale: f64 },
    Cauchy { location: f64, scale: f64 },
    Exponential { rate: f64 },
    Rayleigh { scale: f64 },
    Gamma { shape: f64, rate: f64 },
    Beta { a: f64, b: f64 },
    Lognormal { mu: f64, sigma: f64 },
    Gaussian { mean: Vec<f64>, cov: Vec<Vec<f64>> },
    Mixture { weights: Vec<f64>, components: Vec<Family> },
}

/// Each `type` with the keys of its parameters.
pub(crate) const FAMILIES: [(&str, &[&str]); 17] = [
    ("given", &["value"]),
    ("categorical", &["probs"]),
    ("bernoulli", &["probs"]),
    ("poisson", &["rate"]),
    ("binomial", &["n", "p"]),
    ("normal", &["mean", "sd", "variance"]),
    ("uniform", &["min", "max"]),
    ("triangular", &["min", "mode", "max"]),
    ("laplace", &["location", "scale"]),
    ("cauchy", &["location", "scale"]),
    ("exponential", &["rate"]),
    ("rayleigh", &["scale"]),
    ("gamma", &["shape", "rate"]),
    ("beta", &["a", "b"]),
    ("lognormal", &["mu", "sigma"]),
    ("gaussian", &["mean", "cov"]),
    ("mixture", &["weights", "components"]),
];

impl Family {
    /// The value of a `likelihood` key.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Given { value } => scalar_family("given", &[*value]),
            Self::Categorical { probs } => family("categorical", &[probs[..].into()]),
            Self::Bernoulli { probs } => family("bernoulli", &[probs[..].into()]),
            Self::Poisson { rate } => scalar_family("poisson", &[*rate]),
            Self::Binomial { n, p } => scalar_family("binomial", &[*n as f64, *p]),
            Self::Normal { mean, spread: Spread::Sd(sd) } => scalar_family("normal", &[*mean, *sd]),
            Self::Normal { mean, spread } => family("normal", &[(*mean).into(), Json::Null, spread.variance().into()]),
            Self::Uniform { min, max } => scalar_family("uniform", &[*min, *max]),
            Self::Triangular { min, mode, max } => scalar_family("triangular", &[*min, *mode, *max]),
            Self::Laplace { location, scale } => scalar_family("laplace", &[*location, *scale]),
            Self::Cauchy { location, scale } => scalar_family("cauchy", &[*location, *scale]),
            Self::Exponential { rate } => scalar_family("exponential", &[*rate]),
            Self::Rayleigh { scale } => scalar_family("rayleigh", &[*scale]),
            Self::Gamma { shape, rate } => scalar_family("gamma", &[*shape, *rate]),
            Self::Beta { a, b } => scalar_family("beta", &[*a, *b]),
            Self::Lognormal { mu, sigma } => scalar_family("lognormal", &[*mu, *sigma]),
            Self::Gaussian { mean, cov } => family("gaussian", &[mean[..].into(), Json::rows(cov)]),
            Self::Mixture { weights, components } => {
                family("mixture", &[weights[..].into(), components.iter().map(Self::to_json).collect()])
            }
        }
    }

    pub fn likelihood(&self) -> Result<Likelihood, Invalid> {
        match self {
            Self::Given { value } => Likelihood::given(*value),
            Self::Categorical { probs } => Likelihood::categorical(probs),
            Self::Bernoulli { probs } => Likelihood::bernoulli(probs),
            Self::Poisson { rate } => Likelihood::poisson(*rate),
            Self::Binomial { n, p } => Likelihood::binomial(*n, *p),
            Self::Normal { mean, spread } => Likelihood::normal(*mean, spread.sd()).map_err(|mut invalid| {
                if invalid.path == "sd" && matches!(spread, Spread::Variance(_)) {
                    invalid.path = "variance".into();
                }
                invalid
            }),
            Self::Uniform { min, max } => Likelihood::uniform(*min, *max),
            Self::Triangular { min, mode, max } => Likelihood::triangular(*min, *mode, *max),
            Self::Laplace { location, scale } => Likelihood::laplace(*location, *scale),
            Self::Cauchy { location, scale } => Likelihood::cauchy(*location, *scale),
            Self::Exponential { rate } => Likelihood::exponential(*rate),
            Self::Rayleigh { scale } => Likelihood::rayleigh(*scale),
            Self::Gamma { shape, rate } => Likelihood::gamma(*shape, *rate),
            Self::Beta { a, b } => Likelihood::beta(*a, *b),
            Self::Lognormal { mu, sigma } => Likelihood::lognormal(*mu, *sigma),
            Self::Gaussian { mean, cov } => Likelihood::gaussian(mean, cov),
            Self::Mixture { weights, components } => {
                let parts = components.iter().enumerate().map(|(index, component)| {
                    component.likelihood().map_err(|invalid| invalid.within(&crate::json::indexed("components", index)))
                });
                Likelihood::mixture(weights, parts.collect::<Result<_, _>>()?)
            }
        }
    }
}

/// The keys of the parameters of the family `name`.
pub(crate) fn parameter_keys(name: &str) -> &'static [&'static str] {
    FAMILIES.iter().find(|(known, _)| *known == name).map_or(&[], |(_, keys)| keys)
}

/// The family `name`, with `values` in the order of its keys.
pub(crate) fn family(name: &str, values: &[Json]) -> Json {
    let mut json = Json::object(&[("type", name.into())]);
    for (key, value) in parameter_keys(name).iter().zip(values) {
        json.set(key, value.clone());
    }
    json
}

pub(crate) fn scalar_family(name: &str, values: &[f64]) -> Json {
    family(name, Json::from(values).items())
}
