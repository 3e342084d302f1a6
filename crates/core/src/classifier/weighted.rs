//! The one classifier behind every optimal rule.

use crate::numeric::{dot, greatest, largest};
use crate::{Action, Class, Invalid, Model, Observation, Table};

/// Risks this close, relative to their size, are a tie.
pub const TIE: f64 = 1e-12;

/// A log weight that puts a class infinitely far behind, while it still decides where no other is possible.
pub const VANISHING: f64 = 1e200;

/// Takes the row i with the least Σⱼ cost\[i]\[j]·wⱼ·p(x|ωⱼ). A tie goes to the first row.
///
/// The weights are kept as logarithms, since a search may set them thousands of orders of magnitude apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighted {
    pub model: Model,
    pub ln_weights: Vec<f64>,
    pub cost: Table,
    /// The action that each row of `cost` stands for, ascending.
    pub actions: Vec<Action>,
    /// For each class, its cheapest action, and the lead in log weighted density over every other class at which
    /// that action is sure to win. Most points are settled by this, without an exponential.
    pub(super) walkovers: Vec<(Action, f64)>,
}

impl Weighted {
    pub fn new(model: &Model, ln_weights: Vec<f64>, cost: &Table, actions: Vec<Action>) -> Self {
        let cost = cost.rescaled();
        let walkover = |class| {
            let (row, lead) = walkover(&cost, class);
            (actions[row.0], lead)
        };
        let walkovers = cost.classes().map(walkover).collect();
        Self { model: model.clone(), ln_weights, cost, actions, walkovers }
    }

    /// The same costs under other weights, given up to a constant.
    pub fn reweighted(&self, ln_weights: &[f64]) -> Self {
        let top = greatest(ln_weights);
        Self { ln_weights: ln_weights.iter().map(|ln| ln - top).collect(), ..self.clone() }
    }

    pub fn marginal(&self, features: &[usize]) -> Self {
        Self { model: self.model.marginal(features), ..self.clone() }
    }

    pub fn action(&self, x: &Observation) -> Result<Action, Invalid> {
        Ok(self.choose(&mut self.model.ln_weighted(x, &self.ln_weights)?))
    }

    /// The action for these log weighted densities, which are overwritten.
    pub fn choose(&self, ln: &mut [f64]) -> Action {
        let (mut leader, mut top, mut second) = (0, f64::NEG_INFINITY, f64::NEG_INFINITY);
        for (class, &value) in ln.iter().enumerate() {
            if value > top {
                (leader, top, second) = (class, value, top);
            } else if value > second {
                second = value;
            }
        }
        let (favourite, lead) = self.walkovers[leader];
        if top - second > lead {
            return favourite;
        }
        if top == f64::NEG_INFINITY {
            return self.actions[0];
        }
        ln.iter_mut().for_each(|value| *value = (*value - top).exp());
        let mut risks = [0.0; crate::limits::ACTIONS];
        let mut least = f64::INFINITY;
        for row in self.cost.actions() {
            risks[row.0] = dot(self.cost.row(row), ln);
            least = least.min(risks[row.0]);
        }
        self.actions[risks.iter().position(|&risk| risk - least <= TIE * least.abs()).unwrap_or(0)]
    }

    /// cost\[i]\[j] − cost\[k]\[j] with the log weight wⱼ, for each class that tells rows i and k apart.
    pub fn differences(&self, i: Action, k: Action) -> impl Iterator<Item = (Class, f64, f64)> {
        let term = move |class: Class| (class, self.cost[(i, class)] - self.cost[(k, class)], self.ln_weights[class.0]);
        self.cost.classes().map(term).filter(|term| term.1 != 0.0 && term.2 > f64::NEG_INFINITY)
    }

    /// The row of `cost` that stands for an action.
    pub fn row_of(&self, action: Action) -> Option<Action> {
        self.actions.iter().position(|&other| other == action).map(Action)
    }

    /// For two classes, the h = ln p(x|ω₂) − ln p(x|ω₁) below which `first` is preferred to `second`.
    pub fn threshold(&self, first: Action, second: Action) -> Option<f64> {
        let (first, second) = (self.row_of(first)?, self.row_of(second)?);
        let regret = |class, wrong, right| (self.cost[(wrong, class)] - self.cost[(right, class)]).ln();
        let costs = regret(Class(0), second, first) - regret(Class(1), first, second);
        let threshold = costs + self.ln_weights[0] - self.ln_weights[1];
        let vanishing = threshold.abs() >= 0.5 * VANISHING;
        (!threshold.is_nan()).then_some(if vanishing { threshold * f64::INFINITY } else { threshold })
    }
}

/// A class's cheapest row, and the lead at which no other classes together can make a rival as cheap.
fn walkover(cost: &Table, class: Class) -> (Action, f64) {
    let cheaper = |best, row| if cost[(row, class)] < cost[(best, class)] { row } else { best };
    let best = cost.actions().fold(Action(0), cheaper);
    let near_tie = 10.0 * TIE * cost.class_count() as f64 * largest(cost.cells());
    let mut odds: f64 = 1.0;
    for rival in cost.actions().filter(|&rival| rival != best) {
        let advantage = cost[(rival, class)] - cost[(best, class)] - near_tie;
        let against: f64 = cost.row(best).iter().zip(cost.row(rival)).map(|(ours, its)| (ours - its).max(0.0)).sum();
        odds = odds.max(if advantage > 0.0 { against / advantage } else { f64::INFINITY });
    }
    (best, odds.ln() + 1e-9)
}
