//! Awkward problems whose answers are known in closed form, or were computed to 40 digits with mpmath.

use bayes_core::*;

type Made = Result<Likelihood, Invalid>;

fn problem<const N: usize>(classes: [Made; N]) -> Problem {
    Problem::new(Model::new(classes.map(Result::unwrap).into(), None).unwrap(), None, None).unwrap()
}

fn policy(problem: &Problem, rule: Rule) -> Policy {
    problem.design(&rule).unwrap().finish()
}

fn rates(problem: &Problem, rule: Rule) -> Rates {
    problem.rates(&policy(problem, rule).evaluate(problem.model()).unwrap().finish(), problem.model().priors())
}

fn diagonal(mean: &[f64], variances: &[f64]) -> Made {
    Likelihood::gaussian(mean, &Matrix::from_fn(mean.len(), |i, j| variances[i] * f64::from(i == j)).to_rows())
}

#[track_caller]
fn assert_near(got: f64, want: f64, relative: f64) {
    assert!((got - want).abs() <= relative * want.abs(), "got {got:e}, want {want:e}");
}

#[track_caller]
fn assert_regions(problem: &Problem, cuts: &[f64], actions: &[usize]) {
    let intervals = policy(problem, Rule::MinRisk).intervals().unwrap();
    assert_eq!(intervals.actions.iter().map(|action| action.0).collect::<Vec<_>>(), actions, "{:?}", intervals.cuts);
    intervals.cuts.iter().zip(cuts).for_each(|(&got, &want)| assert_near(got, want, 1e-11));
}

#[test]
fn a_margin_that_only_tends_to_zero_makes_no_cut() {
    assert_regions(&problem([Likelihood::cauchy(3.0, 1.0), Likelihood::cauchy(5.0, 1.0)]), &[4.0], &[0, 1]);
    assert_regions(&problem([Likelihood::laplace(3.0, 1.0), Likelihood::laplace(5.0, 1.0)]), &[4.0], &[0, 1]);
}

#[test]
fn cuts_are_found_however_far_out_they_are() {
    // In y = ln x the margin is (y² − (y − 10)²/1.21)/2 − ln 1.1.
    let (a, b, c) = (0.5 - 0.5 / 1.21, 10.0 / 1.21, -50.0 / 1.21 - 1.1f64.ln());
    let cuts = [-1.0, 1.0].map(|side| ((-b + side * (b * b - 4.0 * a * c).sqrt()) / (2.0 * a)).exp());
    assert!(cuts[0] < 1e-40);
    assert_regions(&problem([Likelihood::lognormal(0.0, 1.0), Likelihood::lognormal(10.0, 1.1)]), &cuts, &[1, 0, 1]);
}

#[test]
fn a_stretch_without_density_joins_the_interval_on_its_left() {
    assert_regions(&problem([Likelihood::uniform(2.0, 3.0), Likelihood::uniform(0.1, 0.3)]), &[2.0], &[1, 0]);
    assert_regions(&problem([Likelihood::uniform(0.0, 2.0), Likelihood::uniform(1.0, 3.0)]), &[2.0], &[0, 1]);
}

#[test]
fn a_sliver_between_unlike_families_is_found() {
    // With these odds the margin is (1e-8 − (|x| − 2)²)/2.
    let classes = vec![Likelihood::laplace(0.0, 0.5).unwrap(), Likelihood::normal(0.0, 1.0).unwrap()];
    let odds = (2.0 - 0.5e-8f64).exp() / std::f64::consts::TAU.sqrt();
    let problem = Problem::new(Model::new(classes, Some(&[odds, 1.0])).unwrap(), None, None).unwrap();
    assert_regions(&problem, &[-2.0001, -1.9999, 1.9999, 2.0001], &[0, 1, 0, 1, 0]);
}

#[test]
fn sharp_families_keep_their_accuracy() {
    let error = |classes| rates(&problem::<2>(classes), Rule::MinRisk).error;
    assert_near(error([Likelihood::gamma(1e6, 1e6), Likelihood::gamma(1e6, 1e6 / 1.002)]), 0.15889705004711417, 1e-10);
    assert_near(error([Likelihood::beta(5e5, 5.01e5), Likelihood::beta(5.01e5, 5e5)]), 0.1587760579868713, 1e-10);
    assert_near(error([Likelihood::poisson(9800.0), Likelihood::poisson(1e4)]), 0.15743519910474223, 1e-11);
    assert_near(Likelihood::beta(0.5, 1e6).unwrap().mass(0.0, 1e-6), 0.8427008448381964, 1e-10);
    assert_near(Likelihood::beta(1500.0, 1800.0).unwrap().mass(0.0, 0.45), 0.3002757300158394, 1e-10);
    assert_near(Likelihood::beta(1e7, 0.5).unwrap().mass(0.0, 1.0 - 0.5f64.powi(23)), 0.12256873156963075, 1e-10);
}

#[test]
fn a_pole_at_one_keeps_its_mass() {
    // In −ln(1 − x) these are exponential with rates 0.03 and 0.01, and they cross at 1 − 1e-24.
    let problem = problem([Likelihood::beta(1.0, 0.03), Likelihood::beta(1.0, 0.01)]);
    assert_near(rates(&problem, Rule::MinRisk).error, 0.5 * (3f64.powf(-1.5) + 1.0 - 3f64.powf(-0.5)), 1e-10);
    let milder = self::problem([Likelihood::beta(1.0, 0.3), Likelihood::beta(1.0, 0.1)]);
    assert_near(milder.model().bounds().unwrap().finish().bhattacharyya, 3f64.sqrt() / 4.0, 1e-9);
}

#[test]
fn concentric_spheres_follow_the_chi_square_law() {
    for (dim, variance, want) in [
        (64, 4.0, 5.655875326310602e-5),
        (64, 1e6, 9.28358474230889e-144),
        (3, 1e12, 1.040367600703215e-16),
        (8, 1.01, 0.4961121352654661),
    ] {
        let problem = problem([1.0, variance].map(|variance| diagonal(&vec![0.0; dim], &vec![variance; dim])));
        assert_near(rates(&problem, Rule::MinRisk).error, want, 1e-9);
    }
}

#[test]
fn normal_tails_keep_their_digits() {
    for (z, want, relative) in [(8.0, 6.220_960_574_271_784e-16, 1e-12), (37.0, 5.725_571_222_524_577e-300, 1e-9)] {
        let line = problem([Likelihood::normal(1e9, 1.0), Likelihood::normal(1e9 + 2.0 * z, 1.0)]);
        let plane = problem([diagonal(&[1e9, 0.0], &[1.0, 3.0]), diagonal(&[1e9 + 2.0 * z, 0.0], &[1.0, 3.0])]);
        [line, plane].iter().for_each(|problem| assert_near(rates(problem, Rule::MinRisk).error, want, relative));
    }
}

#[test]
fn degenerate_conics_are_named_in_any_units() {
    let cases = [
        ([0.0, 0.0], [1.0, 4.0], [4.0, 1.0], Kind::CrossingLines),
        ([1.0, 0.0], [1.0, 1.0], [4.0, 1.0], Kind::ParallelLines),
        ([0.0, 1.0], [1.0, 1.0], [4.0, 1.0], Kind::Parabola),
        ([1.0, 1.0], [1.0, 1.0], [4.0, 4.0], Kind::Circle),
        ([1.0, 1.0], [1.0, 1.0], [4.0, 3.0], Kind::Ellipse),
        ([1.0, 0.0], [1.0, 4.0], [4.0, 1.0], Kind::Hyperbola),
        ([1.0, 1.0], [2.0, 1.0], [2.0, 1.0], Kind::Line),
        ([0.0, 0.0], [2.0, 1.0], [2.0, 1.0], Kind::None),
    ];
    for (mean, first, second, kind) in cases {
        for (unit, origin) in [(1.0, 0.0), (1e-9, 0.0), (1.0, 1e9)] {
            let class = |mean: [f64; 2], variances: [f64; 2]| {
                diagonal(&mean.map(|x| origin + unit * x), &variances.map(|v| unit * unit * v))
            };
            let problem = problem([class([0.0; 2], first), class(mean, second)]);
            assert_eq!(problem.surfaces(&policy(&problem, Rule::MinRisk))[0].kind, kind, "{unit} {origin}");
            if kind == Kind::CrossingLines {
                assert_near(rates(&problem, Rule::MinRisk).error, 0.5f64.atan() * std::f64::consts::FRAC_2_PI, 1e-10);
            }
        }
    }
}

#[test]
fn surfaces_above_the_plane_are_flat_curved_or_absent() {
    let cases =
        [(3.0, 1.0, Kind::Hyperplane), (3.0, 2.0, Kind::Quadric), (0.0, 2.0, Kind::Quadric), (0.0, 1.0, Kind::None)];
    for (mean, variance, kind) in cases {
        let problem = problem([diagonal(&[0.0; 3], &[1.0; 3]), diagonal(&[mean; 3], &[1.0, 1.0, variance])]);
        assert_eq!(problem.surfaces(&policy(&problem, Rule::MinRisk))[0].kind, kind);
    }
}

#[test]
fn symmetric_classes_meeting_at_one_point_share_the_plane_evenly() {
    let quadrants =
        problem([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(|mean| diagonal(&mean, &[1.0, 1.0])));
    let want = 1.0 - 0.841_344_746_068_542_9f64.powi(2);
    assert_near(rates(&quadrants, Rule::MinRisk).error, want, 1e-10);
    // A rejection that costs what the worst guess does is never strictly better.
    let with_reject =
        Table::from_fn(5, 4, |action, class| if action.0 == 4 { 0.75 } else { f64::from(action.0 != class.0) });
    assert_near(
        rates(&Problem::new(quadrants.model().clone(), Some(with_reject), None).unwrap(), Rule::MinRisk).error,
        want,
        1e-9,
    );
}

/// Where only two classes matter, a rejection at half the cost of an error ties exactly on their boundary.
#[test]
fn a_reject_boundary_may_lie_on_another_or_just_beside_it() {
    let mut rng = Rng::new(1);
    for cost in [0.5, 0.499_999].repeat(40) {
        let with_reject = |model: &Model| {
            let count = model.class_count();
            let loss = Table::from_fn(count + 1, count, |i, j| if i.0 == count { cost } else { f64::from(i.0 != j.0) });
            rates(&Problem::new(model.clone(), Some(loss), None).unwrap(), Rule::MinRisk)
        };
        let (mean, variance) = ([rng.normal(), rng.normal()], 10f64.powf(-1.0 - 3.0 * rng.uniform()));
        let (wide, narrow) = (|| diagonal(&[0.0; 2], &[1.0; 2]), || diagonal(&mean, &[variance; 2]));
        let got = with_reject(problem([wide(), narrow(), diagonal(&[16.0, 9.0], &[1.0; 2])]).model());
        // The far class changes nothing, and the contour integral gives the risk of the other two.
        let want = with_reject(problem([wide(), narrow()]).model()).risk * 2.0 / 3.0;
        assert!((got.risk - want).abs() < 1e-10 && got.tolerance < 1.1e-9, "{got:?} {want}");
    }
}

#[test]
fn a_grid_of_thirty_classes_is_the_product_of_two_lines() {
    let across = [(-3.0, 1.0), (-1.7, 0.6), (0.0, 1.5), (0.4, 0.8), (2.0, 1.1), (3.5, 0.7)];
    let up = [(-2.0, 0.9), (-0.5, 1.4), (0.3, 0.5), (1.5, 1.0), (3.0, 1.2)];
    let confusion =
        |problem: Problem| policy(&problem, Rule::MinRisk).evaluate(problem.model()).unwrap().finish().table;
    let normal = |(mean, sd)| Likelihood::normal(mean, sd);
    let (columns, rows) = (confusion(problem(across.map(normal))), confusion(problem(up.map(normal))));
    let class = |at: usize| {
        let ((x, width), (y, height)) = (across[at / 5], up[at % 5]);
        diagonal(&[x, y], &[width * width, height * height])
    };
    let grid = confusion(problem::<30>(std::array::from_fn(class)));
    for (i, j) in (0..900).map(|at| (at / 30, at % 30)) {
        let want = columns[(Action(i / 5), Class(j / 5))] * rows[(Action(i % 5), Class(j % 5))];
        assert!((grid[(Action(i), Class(j))] - want).abs() < 1e-10, "{i} {j}");
    }
}

#[test]
fn exponential_classes_have_closed_bounds_and_area() {
    let problem = problem([Likelihood::exponential(3.0), Likelihood::exponential(1.0)]);
    assert_near(problem.model().ratio().unwrap().finish().roc(Detail::Full).finish().auc, 0.75, 1e-7);
    let bounds = problem.model().bounds().unwrap().finish();
    // The integral is 3ˢ / (1 + 2s), which is least where 1 + 2s = 2 / ln 3.
    let s = 1.0 / 3f64.ln() - 0.5;
    assert_near(bounds.bhattacharyya, 3f64.sqrt() / 4.0, 1e-10);
    assert_near(bounds.chernoff, 0.5 * 3f64.powf(s) / (1.0 + 2.0 * s), 1e-10);
}

#[test]
fn the_least_favourable_prior_can_be_at_an_end() {
    let loss = Table::from_fn(2, 2, |action, class| [[5.0, 1.0], [6.0, 0.0]][action.0][class.0]);
    let problem = problem([Likelihood::normal(0.0, 1.0), Likelihood::normal(1.0, 1.0)]).with_loss(loss).unwrap();
    let Minimax { risk, priors, policy, .. } = problem.minimax().unwrap().finish();
    assert_eq!((risk, priors, policy.intervals().unwrap().actions), (5.0, vec![1.0, 0.0], vec![Action(0)]));
}

#[test]
fn nearly_identical_classes_keep_the_accuracy_of_their_error() {
    for gap in [20, 32, 44].map(|bits| 0.5f64.powi(bits)) {
        let twins = [diagonal(&[1.0, 2.0], &[3.0, 5.0]), diagonal(&[1.0, 2.0], &[3.0, 5.0].map(|v| v * (1.0 + gap)))];
        // Half a squared radius is exponential, so the total variation between them is gap/e to first order.
        let pair = 0.5 - 0.5 * gap / std::f64::consts::E;
        assert_near(rates(&problem(twins.clone()), Rule::MinRisk).error, pair, 1e-9);
        let [first, second] = twins;
        let three = problem([first, second, diagonal(&[60.0, 2.0], &[3.0, 5.0])]);
        assert_near(rates(&three, Rule::MinRisk).error, 2.0 * pair / 3.0, 1e-9);
    }
}

#[test]
fn identical_classes_need_a_coin() {
    let twins = problem([(); 2].map(|()| diagonal(&[1.0, 2.0], &[1.0, 1.0])));
    assert_near(rates(&twins, Rule::NeymanPearson { class: Class(0), alpha: 0.05 }).class_risks[1], 0.95, 1e-12);
    assert_eq!(twins.minimax().unwrap().finish().risk, 0.5);
    assert_eq!(twins.model().ratio().unwrap().finish().roc(Detail::Full).finish().auc, 0.5);
    let triplets = problem([(); 3].map(|()| Likelihood::normal(0.0, 1.0)));
    assert_near(triplets.minimax().unwrap().finish().risk, 2.0 / 3.0, 1e-8);
}

#[test]
fn a_smooth_problem_needs_no_coin() {
    let two = problem([Likelihood::normal(0.0, 1.0), Likelihood::normal(100.0, 1.0)]);
    let test = policy(&two, Rule::NeymanPearson { class: Class(0), alpha: 0.025 });
    assert_near(test.intervals().unwrap().cuts[0], 1.959_963_984_540_054, 1e-9);
    let three = problem([0.0, 1.0, 3.0].map(|mean| diagonal(&[mean, mean * mean], &[1.0 + mean, 2.0])));
    assert!(!test.is_randomised() && !policy(&three, Rule::Minimax).is_randomised());
}
