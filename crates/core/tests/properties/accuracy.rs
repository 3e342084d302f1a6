//! Each method against simulation, and against another method on a problem that both can solve.

use bayes_core::*;

use crate::problems::*;

#[test]
fn simulation_agrees() {
    const COUNT: usize = 3000;
    for_seeds(70, |draw| {
        let problem = draw.any_problem();
        let (policy, confusion, _) = solve(&problem, &Rule::MinRisk);
        for class in problem.model().classes() {
            let points: Vec<_> = (0..COUNT).map(|_| problem.model().likelihood(class).sample(&mut draw.rng)).collect();
            let actions = policy.classify(&points.iter().flat_map(numbers).collect::<Vec<_>>()).unwrap();
            for (x, &action) in points.iter().zip(&actions).take(100) {
                assert_eq!(policy.decide(x).unwrap().action.0, usize::from(action));
            }
            for action in confusion.table.actions() {
                let (p, n) = (confusion.table[(action, class)], COUNT as f64);
                let seen = actions.iter().filter(|&&taken| usize::from(taken) == action.0).count() as f64;
                assert_close(seen, n * p, 5.0 * (n * p * (1.0 - p)).sqrt() + 4.0);
            }
        }
    });
}

/// The same two classes, with each split into halves too alike to change a rate, so that no closed form applies.
fn disguised(model: &Model) -> Model {
    let halves = |likelihood: &Likelihood| {
        let gaussian = likelihood.as_gaussian().unwrap();
        let half = |side: f64| {
            let nudged = |(i, x): (usize, &f64)| x + side * 1e-7 * gaussian.factor()[(i, 0)];
            Likelihood::gaussian(
                &gaussian.mean().iter().enumerate().map(nudged).collect::<Vec<_>>(),
                &gaussian.cov().to_rows(),
            )
        };
        Likelihood::mixture(&[1.0, 1.0], vec![half(-1.0).unwrap(), half(1.0).unwrap()]).unwrap()
    };
    Model::new(model.likelihoods().iter().map(halves).collect(), Some(model.priors())).unwrap()
}

#[test]
fn quadrature_over_conics_agrees_with_the_contour() {
    for_seeds(300, |draw| {
        let two = draw.model(Domain::Plane, 2);
        let stranger = Likelihood::gaussian(&[1e4, 0.0], &[vec![1.0, 0.0], vec![0.0, 1.0]]).unwrap();
        let priors = [two.priors(), &[1.0]].concat();
        let three = Model::new([two.likelihoods(), &[stranger]].concat(), Some(&priors)).unwrap();
        let [want, got] = [two, three].map(|model| solve(&Problem::new(model, None, None).unwrap(), &Rule::MinRisk).1);
        assert_eq!((want.method, got.method), (Method::Contour, Method::Quadrature));
        assert_same_table(&Table::from_fn(2, 2, |i, j| got.table[(i, j)]), &want.table, 3e-10);
    });
}

#[test]
fn quadrature_over_curves_agrees_with_the_contour() {
    for_seeds(60, |draw| {
        let problem = Problem::new(draw.model(Domain::Plane, 2), Some(draw.loss(2)), None).unwrap();
        let (_, got, _) = solve(&problem.with_model(disguised(problem.model())).unwrap(), &Rule::MinRisk);
        assert_eq!(got.method, Method::Quadrature);
        assert_same_table(&got.table, &solve(&problem, &Rule::MinRisk).1.table, 3e-10);
    });
}

/// The model with further features that say nothing of the class.
fn padded(model: &Model, dim: usize) -> Model {
    let pad = |part: &Gaussian| {
        let cell = |i: usize, j: usize| if i.max(j) < part.dim() { part.cov()[(i, j)] } else { f64::from(i == j) };
        let mean = [part.mean(), &vec![0.0; dim - part.dim()]].concat();
        Likelihood::gaussian(&mean, &Matrix::from_fn(dim, cell).to_rows()).unwrap()
    };
    let class = |likelihood: &Likelihood| {
        let (weights, parts): (Vec<f64>, _) = likelihood.gaussians().iter().map(|part| (part.0, pad(&part.1))).unzip();
        Likelihood::mixture(&weights, parts).unwrap()
    };
    Model::new(model.likelihoods().iter().map(class).collect(), Some(model.priors())).unwrap()
}

fn normal_mixtures(draw: &mut Draw, class_count: usize) -> Model {
    Model::new((0..class_count).map(|_| draw.mixed(|draw| draw.gaussian(1))).collect(), None).unwrap()
}

#[test]
fn the_plane_agrees_with_the_line() {
    for_seeds(100, |draw| {
        let class_count = 2 + draw.rng.below(3);
        let line = Problem::new(normal_mixtures(draw, class_count), Some(draw.loss(class_count)), None).unwrap();
        let plane = line.with_model(padded(line.model(), 2)).unwrap();
        assert_same_table(&solve(&plane, &Rule::MinRisk).1.table, &solve(&line, &Rule::MinRisk).1.table, 3e-10);
    });
}

#[test]
fn bounds_and_roc_area_agree_across_methods() {
    for_seeds(12, |draw| {
        let line = normal_mixtures(draw, 2);
        let [on_line, in_plane] = [1, 2].map(|dim| draw.model([Domain::Plane; 2][dim - 1], 2).marginal(&[0, 1][..dim]));
        for (one, other) in
            [(padded(&line, 2), line), (disguised(&on_line), on_line.clone()), (disguised(&in_plane), in_plane)]
        {
            let [got, want] = [one, other].map(|model| model.bounds().unwrap().finish());
            assert_close(got.bhattacharyya, want.bhattacharyya, 1e-8 * want.bhattacharyya);
            assert_close(got.chernoff, want.chernoff, 1e-8 * want.chernoff);
        }
        let area = |model: &Model| model.ratio().unwrap().finish().roc(Detail::Full).finish().auc;
        assert_close(area(&disguised(&on_line)), area(&on_line), 1e-6);
    });
}

#[test]
fn a_sampled_error_is_within_its_tolerance() {
    let mut draw = Draw::new(5);
    let plane = Problem::new(draw.model(Domain::Plane, 3), None, None).unwrap();
    let (_, confusion, rates) = solve(&plane.with_model(padded(plane.model(), 5)).unwrap(), &Rule::MinRisk);
    assert!(confusion.method == Method::Sampled && rates.tolerance < 1e-3);
    assert_close(rates.error, solve(&plane, &Rule::MinRisk).2.error, rates.tolerance);
}

/// On the line a far tail is a difference of normal CDFs, which keeps its relative accuracy.
#[test]
fn far_tails_keep_their_digits_in_any_dimension() {
    for_seeds(200, |draw| {
        let sd = draw.one_of(&[1e-6, 0.01, 0.5, 1.0 + 1e-7, 1.1, 3.0]);
        let apart = draw.between(0.0, 36.0) * (1.0 + sd);
        let classes = vec![Likelihood::normal(0.0, 1.0).unwrap(), Likelihood::normal(apart, sd).unwrap()];
        let line = Problem::new(Model::new(classes, Some(&draw.list(2, 0.1, 1.0))).unwrap(), None, None).unwrap();
        let want = solve(&line, &Rule::MinError).2.error;
        let space = line.with_model(padded(line.model(), 2 + draw.rng.below(5))).unwrap();
        assert_close(solve(&space, &Rule::MinError).2.error, want, 1e-7 * want);
    });
}

#[test]
fn the_density_of_the_log_ratio_is_the_slope_of_its_tails() {
    for_seeds(50, |draw| {
        let ratio = draw.model(Domain::Space, 2).ratio().unwrap().finish();
        let t = draw.between(-3.0, 3.0);
        let [before, after] = [t - 1e-4, t + 1e-4].map(|t| ratio.point(t).finish());
        let density = ratio.density(&[t]).finish()[0];
        (0..2).for_each(|class| assert_close(density[class], (before[class] - after[class]) / 2e-4, 1e-5));
        // The two densities of h are in the ratio eʰ.
        assert_close(density[1], density[0] * t.exp(), 1e-8);
    });
}
