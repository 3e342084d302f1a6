//! Error, risk and the confusion matrix, with no more digits than their method has.

use bayes_core::{Action, Method, Space};
use bayes_text::{Lang, percent_within, significant, within};

use super::{ConfusionCell, ConfusionTable, PENDING, Writer, messages::*};
use crate::Evaluation;

/// How a rate was found, and for a sampled one how far off it may be.
pub fn method_text(method: Method, tolerance: f64, lang: Lang) -> String {
    let message = match method {
        Method::Sum => BY_SUM,
        Method::Cdf => BY_CDF,
        Method::Contour => BY_CONTOUR,
        Method::Quadrature => BY_QUADRATURE,
        Method::Sampled => BY_SAMPLING,
    };
    message.with(lang, &[&significant(tolerance, 1)])
}

impl Writer<'_> {
    pub(super) fn rates(&mut self) {
        if self.scenario.space() == Space::Given {
            return;
        }
        let (problem, evaluation) = (self.scenario.problem(), self.study.evaluation());
        let text = |write: &dyn Fn(&Evaluation) -> String| evaluation.as_deref().map_or(PENDING.into(), write);
        let error = text(&|done| percent_within(done.rates.error, done.rates.tolerance));
        let risk = text(&|done| within(done.rates.risk, self.risk_tolerance(done)));
        self.readout.stats = vec![self.stat("error", &ERROR, error), self.stat("risk", &RISK, risk)];
        if problem.loss().actions().any(|action| problem.names(action).is_empty()) {
            let rejected = text(&|done| percent_within(done.rates.rejected, done.rates.tolerance));
            self.readout.stats.push(self.stat("rejected", &REJECTED, rejected));
        }
        let Some(done) = evaluation else { return };
        let method = method_text(done.confusion.method, done.rates.tolerance, self.lang);
        self.readout.method =
            if self.scenario.truth().is_some() { UNDER_TRUTH.with(self.lang, &[&method]) } else { method };
    }

    /// The tolerance of a rate, scaled by the range of the losses.
    pub(super) fn risk_tolerance(&self, evaluation: &Evaluation) -> f64 {
        let table = self.scenario.problem().loss();
        let losses = || table.actions().flat_map(|action| table.row(action)).copied();
        evaluation.rates.tolerance * (losses().fold(f64::MIN, f64::max) - losses().fold(f64::MAX, f64::min))
    }

    pub(super) fn confusion(&mut self) {
        if self.readout.stats.is_empty() {
            return;
        }
        let (scenario, table, done) = (self.scenario, self.scenario.problem().loss(), self.study.evaluation());
        let row = |action: Action| {
            let named = scenario.problem().names(action);
            let cell = |class: bayes_core::Class| {
                let wrong = if named.is_empty() { "rejected" } else { "wrong" };
                let outcome = if named.contains(&class) { "correct" } else { wrong };
                let Some(Evaluation { confusion, .. }) = done.as_deref() else {
                    return ConfusionCell { text: PENDING.into(), value: 0.0, outcome };
                };
                let value = confusion.table[(action, class)];
                ConfusionCell { text: percent_within(value, confusion.tolerances[class.0]), value, outcome }
            };
            table.classes().map(cell).collect()
        };
        self.readout.confusion = Some(ConfusionTable {
            corner: TRUE_STATE.text(self.lang).into(),
            rows: table.actions().map(|action| scenario.action_heading(action, self.lang)).collect(),
            columns: scenario.class_headings(self.lang),
            cells: table.actions().map(row).collect(),
        });
    }
}
