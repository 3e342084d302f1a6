//! An exercise's problem, put together as a scenario.

use bayes_scenario::{Family, Json, Spread};
use bayes_text::Message;

/// A scenario being written.
pub struct Setting(pub Json);

fn classes(names: &[Message], priors: &[f64], families: &[Family]) -> Json {
    let class = |j: usize| {
        Json::object(&[
            ("name", (&names[j]).into()),
            ("prior", priors[j].into()),
            ("likelihood", families[j].to_json()),
        ])
    };
    (0..names.len()).map(class).collect()
}

impl Setting {
    pub fn new(names: &[Message], priors: &[f64], families: &[Family]) -> Self {
        Self(Json::object(&[("version", 1.0.into()), ("classes", classes(names, priors, families))]))
    }

    pub fn with(mut self, key: &str, value: impl Into<Json>) -> Self {
        self.0.set(key, value.into());
        self
    }

    /// The one feature, with labels for its outcomes if it has any.
    pub fn feature(self, name: &Message, values: &[Message]) -> Self {
        let mut feature = Json::object(&[("name", name.into())]);
        if !values.is_empty() {
            feature.set("values", values.iter().map(Json::from).collect());
        }
        self.with("features", vec![feature])
    }

    pub fn loss(self, rows: &[[f64; 2]]) -> Self {
        self.with("loss", rows.iter().map(|row| Json::from(&row[..])).collect::<Json>())
    }

    pub fn rule(self, kind: &str, parameters: &[(&str, Json)]) -> Self {
        self.with("rule", Json::object(&[&[("type", kind.into())], parameters].concat()))
    }

    /// The hand-made rule that says the first class up to `cut`, and the second above it.
    pub fn cut(self, cut: f64) -> Self {
        self.rule("cuts", &[("cuts", [cut][..].into()), ("actions", [0.0, 1.0][..].into())])
    }

    pub fn truth(self, names: &[Message], priors: &[f64], families: &[Family]) -> Self {
        self.with("truth", Json::object(&[("classes", classes(names, priors, families))]))
    }
}

pub fn normal(mean: f64, sd: f64) -> Family {
    Family::Normal { mean, spread: Spread::Sd(sd) }
}

pub fn table<const N: usize>(probs: [f64; N]) -> Family {
    Family::Categorical { probs: probs.to_vec() }
}

/// A table of two outcomes, from the chance of the second in per cent.
pub fn yes_or_no(percent: f64) -> Family {
    table([(100.0 - percent) / 100.0, percent / 100.0])
}

/// A Gaussian in the plane, whose covariance is given as Σ₁₁, Σ₁₂, Σ₂₂.
pub fn plane(mean: [f64; 2], [a, b, c]: [f64; 3]) -> Family {
    Family::Gaussian { mean: mean.to_vec(), cov: vec![vec![a, b], vec![b, c]] }
}
