//! Further results, each shown only where it says something.

use bayes_core::{Action, Decision, Method, Observation, Policy, Rule, Space};
use bayes_text::{Lang, Message, list, number, percent, percent_within, within};

use super::{Writer, messages::*};
use crate::{Evaluation, messages::LABELLED};

/// The coin is spelt out for at most this many outcomes, among at most `MOST_SEARCHED`.
const MOST_TOSSED: usize = 3;
const MOST_SEARCHED: usize = 256;

/// Sampled priors and bounds come with no tolerance of their own, so they are shown to two decimals.
const SAMPLED_TOLERANCE: f64 = 5e-3;

/// A difference of exact risks is rounding below this share of them.
const EXACT_TOLERANCE: f64 = 1e-9;

impl Writer<'_> {
    pub(super) fn notes(&mut self) {
        let Some(policy) = self.study.policy() else { return };
        self.note("coin", &COIN, self.coin(&policy));
        self.note("threshold", &RATIO_THRESHOLD, self.threshold(&policy));
        self.note("minimax", &LEAST_FAVOURABLE, self.least_favourable());
        if let Some(evaluation) = self.study.evaluation() {
            self.note("excess", if self.counts_errors() { &AVOIDABLE } else { &EXCESS }, self.excess(&evaluation));
            self.note("single-cut", &SINGLE_CUT, self.single_cut(&evaluation));
        }
        self.note("mahalanobis", &MAHALANOBIS, self.scenario.mahalanobis().map(number));
        if let Some(bounds) = self.bounds() {
            self.note("bhattacharyya", &BHATTACHARYYA, Some(bounds[0].clone()));
            self.note("chernoff", &CHERNOFF, Some(bounds[1].clone()));
        }
    }

    fn note(&mut self, id: &'static str, label: &Message, text: Option<String>) {
        let stat = text.map(|text| self.stat(id, label, text));
        self.readout.notes.extend(stat);
    }

    /// The outcomes at which the rule tosses its coin; failing that, the chance of each rule that it mixes.
    fn coin(&self, policy: &Policy) -> Option<String> {
        if !policy.is_randomised() {
            return None;
        }
        let model = self.scenario.model();
        let is_tossed =
            |(_, decision): &(Observation, Decision)| decision.probabilities[decision.action.0] < 1.0 - 1e-12;
        let outcomes = (0..model.outcome_count().unwrap_or(0).min(MOST_SEARCHED)).map(|index| model.outcome(index));
        let decided = outcomes.filter_map(|x| policy.decide(&x).ok().map(|decision| (x, decision)));
        let describe = |(x, decision): (Observation, Decision)| {
            COIN_AT.with(self.lang, &[&self.scenario.observation_name(&x, self.lang), &self.chances(&decision)])
        };
        let tossed: Vec<_> = decided.filter(is_tossed).take(MOST_TOSSED + 1).map(describe).collect();
        if (1..=MOST_TOSSED).contains(&tossed.len()) {
            return Some(tossed.join(SEMICOLON.text(self.lang)));
        }
        let part = |(chance, classifier): &(f64, bayes_core::Classifier)| match classifier.intervals() {
            Some(intervals) if !intervals.cuts.is_empty() => {
                [&percent(*chance), " (", &self.cuts(&intervals.cuts), ")"].concat()
            }
            _ => percent(*chance),
        };
        let parts: Vec<_> = policy.parts().iter().map(part).collect();
        Some(COIN_MIX.with(self.lang, &[&parts.len().to_string(), &list(&parts, self.lang)]))
    }

    fn threshold(&self, policy: &Policy) -> Option<String> {
        let ratio = (-policy.threshold()?).exp();
        let first = self.scenario.problem().action_naming(bayes_core::Class(0)).unwrap_or(Action(0));
        let phrase = self.scenario.action_phrase(first, self.lang);
        ratio.is_normal().then(|| RATIO_TEST.with(self.lang, &[&phrase, &number(ratio)]))
    }

    fn least_favourable(&self) -> Option<String> {
        matches!(self.scenario.rule(), Rule::Minimax).then_some(())?;
        let minimax = self.study.minimax()?;
        let tolerance = if minimax.method == Method::Sampled { SAMPLED_TOLERANCE } else { 0.0 };
        let priors: Vec<_> = minimax.priors.iter().map(|&prior| within(prior, tolerance)).collect();
        let risk = within(minimax.risk, minimax.tolerance);
        Some(MINIMAX_RISK.with(self.lang, &[&list(&priors, Lang::En), &risk]))
    }

    /// For a rule made by hand or judged under another model: what it costs beyond the Bayes rule.
    fn excess(&self, evaluation: &Evaluation) -> Option<String> {
        let is_by_hand = matches!(self.scenario.rule(), Rule::Cuts { .. } | Rule::Table(_) | Rule::Line { .. });
        (is_by_hand || self.scenario.truth().is_some()).then_some(())?;
        let bayes = self.study.bayes()?;
        let tolerance = self.risk_tolerance(evaluation) + self.risk_tolerance(&bayes);
        let noise = EXACT_TOLERANCE * evaluation.rates.risk.abs();
        let (message, write): (_, fn(f64, f64) -> String) =
            if self.counts_errors() { (&OVER_BAYES_ERROR, percent_within) } else { (&OVER_BAYES, within) };
        let excess = write((evaluation.rates.risk - bayes.rates.risk).max(0.0), tolerance + noise);
        Some(message.with(self.lang, &[&excess, &write(bayes.rates.risk, self.risk_tolerance(&bayes))]))
    }

    /// Left out where it is as good as the optimum to the digits shown.
    fn single_cut(&self, optimum: &Evaluation) -> Option<String> {
        let single = self.study.single_cut()?;
        let shown = |done: &Evaluation| {
            let message = if self.counts_errors() { CUT_ERROR } else { CUT_RATES };
            let error = percent_within(done.rates.error, done.rates.tolerance);
            message.with(self.lang, &[&error, &within(done.rates.risk, self.risk_tolerance(done))])
        };
        let rates = Some(shown(&single)).filter(|rates| *rates != shown(optimum))?;
        Some(LABELLED.with(self.lang, &[&self.cuts(&single.policy.intervals()?.cuts), &rates]))
    }

    /// The bounds are on the least error, so they stand only beside a rule that has it.
    fn bounds(&self) -> Option<[String; 2]> {
        let rule = self.scenario.rule();
        let has_least_error = matches!(rule, Rule::MinError) || matches!(rule, Rule::MinRisk) && self.counts_errors();
        let is_continuous = matches!(self.scenario.space(), Space::Line | Space::Vectors(_));
        (has_least_error && is_continuous && self.scenario.truth().is_none()).then_some(())?;
        let bounds = self.study.bounds()?;
        let tolerance = if bounds.method == Method::Sampled { SAMPLED_TOLERANCE } else { 0.0 };
        Some([bounds.bhattacharyya, bounds.chernoff].map(|bound| percent_within(bound, tolerance)))
    }
}
