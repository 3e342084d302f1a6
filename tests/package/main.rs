use bayes_core::{Invalid, Likelihood, Model, Problem, Rule};

fn main() -> Result<(), Invalid> {
    let model = Model::new(vec![Likelihood::normal(70.0, 10.0)?, Likelihood::normal(90.0, 10.0)?], None)?;
    let problem = Problem::new(model.clone(), None, None)?;
    let confusion = problem.design(&Rule::MinError)?.finish().evaluate(&model)?.finish();
    println!("{}", problem.rates(&confusion, model.priors()).error);
    Ok(())
}
