//! The `rule` of a scenario.

use bayes_core::{Action, Class, Problem, Rule};
use bayes_text::Fault;

use super::{Field, fault_of, messages::LINE_ACTIONS};

/// Each `type` with the keys of its settings.
const RULES: [(&str, &[&str]); 8] = [
    ("min-risk", &[]),
    ("min-error", &[]),
    ("prior", &[]),
    ("minimax", &[]),
    ("neyman-pearson", &["alpha", "class"]),
    ("cuts", &["cuts", "actions"]),
    ("table", &["actions"]),
    ("line", &["w", "w0"]),
];

/// Reads a rule that can be designed for `problem`.
pub fn rule(field: &Field, problem: &Problem) -> Result<Rule, Fault> {
    if field.json.is_null() {
        return Ok(Rule::MinRisk);
    }
    let actions = || -> Result<Vec<Action>, Fault> {
        field.key("actions").items()?.map(|action| action.index(problem.loss().action_count()).map(Action)).collect()
    };
    let rule = match field.tag(&RULES)? {
        "min-risk" => Rule::MinRisk,
        "min-error" => Rule::MinError,
        "prior" => Rule::Prior,
        "minimax" => Rule::Minimax,
        "neyman-pearson" => {
            let class = field.key("class").present().map_or(Ok(0), |class| class.index(2))?;
            Rule::NeymanPearson { class: Class(class), alpha: field.key("alpha").number()? }
        }
        "cuts" => Rule::Cuts { cuts: field.key("cuts").numbers()?, actions: actions()? },
        "table" => Rule::Table(actions()?),
        _ if problem.loss().action_count() < 2 => return Err(field.fault(&LINE_ACTIONS, &[])),
        _ => Rule::Line { w: field.key("w").numbers()?, w0: field.key("w0").number()? },
    };
    // A job does no work until it is advanced, so this only checks the rule.
    drop(problem.design(&rule).map_err(fault_of)?);
    Ok(rule)
}
