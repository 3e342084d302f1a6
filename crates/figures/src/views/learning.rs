//! The `learning` view.

use bayes_scenario::Scenario;
use bayes_text::Message;

use crate::request::Request;
use crate::scene::Scene;

bayes_text::catalogue! {
    TITLE: "Learning curves", "学习曲线";
}

pub fn refusal(scenario: &Scenario) -> Option<&'static Message> {
    super::needs_rivals(scenario)
}

pub fn draw(_request: &Request, _scene: &mut Scene) {}

/// Adds the drawn sample and the fitted boundary to the `regions` and `densities` views.
pub fn overlay(_request: &Request, _scene: &mut Scene) {}
