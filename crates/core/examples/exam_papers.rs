//! The exam papers under three rules: `cargo run -p bayes-core --example exam_papers`.

use bayes_core::{Invalid, Likelihood, Model, Observation, Problem, Rule, Table};

fn main() -> Result<(), Invalid> {
    // A slacker scores over 90 with probability 0.2, and an ace with 0.8.
    let classes = vec![Likelihood::categorical(&[0.8, 0.2])?, Likelihood::categorical(&[0.2, 0.8])?];
    // Calling a slacker an ace costs 10, and the reverse costs 1.
    let loss = Table::from_fn(2, 2, |action, class| [[0.0, 1.0], [10.0, 0.0]][action.0][class.0]);
    let problem = Problem::new(Model::new(classes, Some(&[0.5, 0.5]))?, Some(loss), None)?;

    let over_90 = Observation::Index(1);
    println!("posteriors {:.3?}, risks {:.3?}", problem.model().posterior(&over_90)?, problem.risks(&over_90)?);

    for rule in [Rule::MinError, Rule::MinRisk, Rule::Minimax] {
        let policy = problem.design(&rule)?.finish();
        let rates = problem.rates(&policy.evaluate(problem.model())?.finish(), problem.model().priors());
        let says_ace = policy.decide(&over_90)?.probabilities[1];
        println!("{rule:?}: says ace with chance {says_ace:.3}; error {:.4}, risk {:.4}", rates.error, rates.risk);
    }
    Ok(())
}
