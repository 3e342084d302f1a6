//! The most powerful test at a given size.

use super::Trials;
use super::balance::Balance;
use crate::classifier::Method;
use crate::classifier::weighted::VANISHING;
use crate::invalid::{self, require};
use crate::{Cause, Class, Classifier, Invalid, Job, Policy, Problem, Table};

/// The policy under which `class` errs with probability `alpha`, and the other class as little as possible.
pub fn design(problem: &Problem, class: Class, alpha: f64) -> Result<Job<Policy>, Invalid> {
    let naming = problem.naming_pair()?;
    problem.model().require_distributions("rule.type")?;
    require(class.0 < 2, "rule.class", Cause::Index { count: 2 })?;
    invalid::probability("rule.alpha", alpha)?;
    let (problem, template) = (problem.clone(), problem.least_error()?);
    Ok(Job::new(async move {
        let errors =
            Table::from_fn(problem.loss().action_count(), 2, |action, class| f64::from(action != naming[class.0]));
        let trials = Trials::new(template, errors).await;
        // Raising the threshold favours class 0, so it lowers that class's error and raises the other's.
        let sign = if class.0 == 0 { 1.0 } else { -1.0 };
        let balance = Balance { trials: &trials, condition: &|risks| (sign * (alpha - risks[class.0]), alpha) };
        let always_wrong = Classifier::from(Method::Constant(naming[1 - class.0]));
        let points = match alpha {
            0.0 => vec![(1.0, balance.point(sign * VANISHING).await)],
            1.0 => return Policy::new(&problem, vec![(1.0, always_wrong)]),
            _ => balance.solve().await,
        };
        let mut parts: Vec<_> =
            points.iter().map(|(chance, point)| (*chance, point.trial.classifier.clone())).collect();
        // The other class may be error-free before the allowance is used up; a coin then spends the rest.
        let last = &points[0].1;
        let spent = last.trial.risks[class.0];
        if parts.len() == 1 && last.t.abs() >= VANISHING && spent < alpha && last.excess != 0.0 {
            let chance = (alpha - spent) / (1.0 - spent);
            parts[0].0 = 1.0 - chance;
            parts.push((chance, always_wrong));
        }
        Policy::new(&problem, parts)
    }))
}
