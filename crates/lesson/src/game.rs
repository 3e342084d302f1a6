//! The guessing game: draw a case, and guess its class with and without seeing it.

use bayes_core::{Observation, Rng, likeliest};
use bayes_scenario::{Scenario, fault_of};
use bayes_text::{Fault, Lang, percent};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Case {
    /// The true class.
    pub class: usize,
    pub class_names: Vec<String>,
    /// The index of what was observed, if it is an outcome or a count.
    pub outcome: Option<usize>,
    /// What was observed, in words.
    pub observed: String,
    /// The class of largest prior.
    pub blind: usize,
    /// The class of largest posterior.
    pub informed: usize,
    /// P(class|x) as percentages.
    pub posterior: Vec<String>,
}

/// The case that `seed` draws from the scenario's classes.
pub fn draw_case(scenario: &Scenario, seed: u32, lang: Lang) -> Result<Case, Fault> {
    let model = scenario.model();
    let (class, x) = model.sample(&mut Rng::new(seed.into()));
    let posterior = model.posterior(&x).map_err(fault_of)?;
    let outcome = if let Observation::Index(outcome) = x { Some(outcome) } else { None };
    Ok(Case {
        class: class.0,
        class_names: model.classes().map(|class| scenario.class_name(class, lang)).collect(),
        outcome,
        observed: outcome
            .map_or_else(|| scenario.observation_name(&x, lang), |outcome| scenario.value_name(outcome, lang)),
        blind: likeliest(model.priors()),
        informed: likeliest(&posterior),
        posterior: posterior.into_iter().map(percent).collect(),
    })
}
