//! Changes of description that must change no answer.

use bayes_core::*;

use crate::problems::*;

#[test]
fn confusion_columns_sum_to_one_and_meet_their_tolerance() {
    for_seeds(80, |draw| {
        let (_, confusion, rates) = solve(&draw.any_problem(), &Rule::MinRisk);
        for class in confusion.table.classes() {
            assert_close(confusion.table.actions().map(|action| confusion.table[(action, class)]).sum(), 1.0, 1e-14);
        }
        // Mass that the method lost before the columns were normalised would show here.
        assert!(rates.tolerance < 1.1e-9, "{}", rates.tolerance);
    });
}

#[test]
fn an_affine_change_of_the_features_changes_no_rate() {
    for_seeds(80, |draw| {
        let domain = draw.one_of(&[Domain::Line, Domain::Plane, Domain::MixedPlane, Domain::Space]);
        let (factor, shift) = draw.one_of(&[(3.0, -7.0), (0.5f64.powi(30), 0.0), (1.0, 2f64.powi(30)), (1e100, 0.0)]);
        let units = Units { factor, shift, shear: draw.one_of(&[0.0, 0.5, -2.0]) };
        draw.movable = true;
        let moved = Draw { units, ..draw.clone() }.problem(domain);
        let (_, want, _) = solve(&draw.problem(domain), &Rule::MinRisk);
        assert_same_table(&solve(&moved, &Rule::MinRisk).1.table, &want.table, 1e-9);
    });
}

#[test]
fn scaling_the_loss_changes_no_rate() {
    for_seeds(40, |draw| {
        let (problem, factor) = (draw.any_problem(), draw.one_of(&[1e-200, 0.3, 7e9, 1e300]));
        let loss = problem.loss();
        let scaled = Table::from_fn(loss.action_count(), loss.class_count(), |i, j| factor * loss[(i, j)]);
        let (_, want, rates) = solve(&problem, &Rule::MinRisk);
        let (_, got, scaled_rates) = solve(&problem.with_loss(scaled).unwrap(), &Rule::MinRisk);
        assert_same_table(&got.table, &want.table, 1e-9);
        assert_close(scaled_rates.risk / factor, rates.risk, 1e-9);
    });
}

#[test]
fn reversing_the_classes_and_actions_keeps_the_risk() {
    for_seeds(80, |draw| {
        let problem = draw.any_problem();
        let (model, loss) = (problem.model(), problem.loss());
        let (rows, columns) = (loss.action_count(), loss.class_count());
        let priors: Vec<f64> = model.priors().iter().rev().copied().collect();
        let model = Model::new(model.likelihoods().iter().rev().cloned().collect(), Some(&priors)).unwrap();
        let loss = Table::from_fn(rows, columns, |i, j| loss[(Action(rows - 1 - i.0), Class(columns - 1 - j.0))]);
        let reversed = Problem::new(model, Some(loss), None).unwrap();
        assert_close(solve(&reversed, &Rule::MinRisk).2.risk, solve(&problem, &Rule::MinRisk).2.risk, 1e-9);
    });
}
