//! Regions as they are reported and drawn, against the decision at single points.

use bayes_core::*;

use crate::problems::*;

#[test]
fn intervals_agree_with_the_risks_near_and_far() {
    for_seeds(200, |draw| {
        let problem = draw.problem(Domain::Line);
        let intervals = problem.design(&Rule::MinRisk).unwrap().finish().intervals().unwrap();
        assert!(intervals.cuts.is_sorted_by(|a, b| a < b) && intervals.actions.windows(2).all(|two| two[0] != two[1]));
        for _ in 0..600 {
            let x = draw.rng.normal() * draw.one_of(&[1e-6, 1.0, 2.0, 2.0, 5.0, 1e2, 1e6]);
            if let Ok(risks) = problem.risks(&Observation::Number(x)) {
                assert_close(risks[intervals.action(x).0], risks.iter().copied().fold(f64::MAX, f64::min), 1e-10);
            }
        }
    });
}

fn contains(outline: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let crosses = |(a, b): &(&[f64; 2], &[f64; 2])| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    sides.filter(crosses).count() % 2 == 1
}

#[test]
fn a_map_covers_its_window_once_and_is_true_to_a_fraction_of_a_pixel() {
    const PIXEL: f64 = 0.01;
    for_seeds(60, |draw| {
        let domain = draw.one_of(&[Domain::Plane, Domain::MixedPlane]);
        let rule = [Rule::MinRisk, Rule::MinRisk, Rule::Prior, Rule::Line { w: draw.list(2, -1.0, 1.0), w0: 0.3 }];
        let policy = draw.problem(domain).design(&rule[draw.rng.below(4)]).unwrap().finish();
        let map = policy.main().map(Window { x: [-4.0, 4.0], y: [-3.0, 3.0] }, [800.0, 600.0]).unwrap();
        for _ in 0..400 {
            let [x, y] = [4.0, 3.0].map(|half| half * (2.0 * draw.rng.uniform() - 1.0));
            let holders: Vec<_> = map.patches.iter().filter(|patch| contains(&patch.outline, [x, y])).collect();
            assert_eq!(holders.len(), 1, "at {x}, {y}");
            let around = (0..64).flat_map(|step| {
                let (radius, angle) = (f64::from(step / 8) * 0.04 * PIXEL, f64::from(step) * 0.785);
                [x + radius * angle.cos(), y + radius * angle.sin()]
            });
            assert!(
                policy.classify(&around.collect::<Vec<_>>()).unwrap().contains(&(holders[0].action.0 as u8)),
                "at {x}, {y}"
            );
        }
    });
}

#[test]
fn a_region_smaller_than_a_pixel_is_on_the_map() {
    let class = |mean: [f64; 2], variance: f64| {
        Likelihood::gaussian(&mean, &[vec![variance, 0.0], vec![0.0, variance]]).unwrap()
    };
    let model = Model::new(vec![class([0.0, 0.0], 1.0), class([0.37, 0.21], 1e-10)], None).unwrap();
    let policy = Problem::new(model, None, None).unwrap().design(&Rule::MinRisk).unwrap().finish();
    let map = policy.main().map(Window { x: [-4.0, 4.0], y: [-3.0, 3.0] }, [800.0, 600.0]).unwrap();
    let island = map.patches.iter().find(|patch| patch.action == Action(1)).unwrap();
    assert!(island.outline.iter().all(|[x, y]| (x - 0.37).hypot(y - 0.21) < 1e-4));
}
