//! Every pixel against the softmax in f64. On wasm32 the same tests run the simd128 code.

use bayes_raster::{Raster, Term};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const SIZE: [usize; 2] = [203, 150];

/// A linear congruential generator, giving numbers in (-1, 1).
fn numbers(mut state: u64) -> impl FnMut() -> f64 {
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }
}

/// Gaussians about `sd` pixels wide, centred up to `scatter` pixels from the middle, in tints of the full range.
fn random_terms(seed: u64, count: usize, sd: f64, scatter: f64) -> Vec<Term> {
    let mut next = numbers(seed);
    let term = |_| {
        let (right, down) = ([(1.2 + next()) / sd, next() / sd], [0.0, (1.2 + next()) / sd]);
        let mean = [100.0 + scatter * next(), 75.0 + scatter * next()];
        let origin = [0, 1].map(|i| -mean[0] * right[i] - mean[1] * down[i]);
        let tint = [(); 3].map(|()| (127.5 + 250.0 * next()) as u8);
        Term { peak: 3.0 * next(), origin, right, down, tint }
    };
    (0..count).map(term).collect()
}

fn exact(terms: &[Term], column: usize, row: usize) -> [f64; 3] {
    let log = |term: &Term| {
        let z = [0, 1].map(|i| term.origin[i] + column as f64 * term.right[i] + row as f64 * term.down[i]);
        term.peak - (z[0] * z[0] + z[1] * z[1]) / 2.0
    };
    let largest = terms.iter().map(log).fold(f64::NEG_INFINITY, f64::max);
    let weights: Vec<f64> = terms.iter().map(|term| (log(term) - largest).exp()).collect();
    let mixed = |i: usize| terms.iter().zip(&weights).map(|(term, w)| w * f64::from(term.tint[i])).sum::<f64>();
    [0, 1, 2].map(|i| mixed(i) / weights.iter().sum::<f64>())
}

fn pixel(raster: &Raster, column: usize, row: usize) -> &[u8] {
    &raster.bytes()[4 * (row * raster.stride() + column)..][..4]
}

fn check(terms: &[Term], case: &str) {
    let mut raster = Raster::default();
    raster.draw(SIZE, terms);
    for row in 0..SIZE[1] {
        for column in 0..SIZE[0] {
            let (found, expected) = (pixel(&raster, column, row), exact(terms, column, row));
            let close = (0..3).all(|i| (f64::from(found[i]) - expected[i]).abs() < 2.0);
            assert!(close && found[3] == 255, "{case} at ({column}, {row}): {found:?} against {expected:?}");
        }
    }
}

#[test]
fn pixels_follow_the_posterior_from_smooth_to_far_sharper_than_a_pixel() {
    for (seed, sd) in [3000.0, 300.0, 100.0, 50.0, 20.0, 5.0, 1.0, 0.1, 1e-3].into_iter().enumerate() {
        for count in [1, 2, 3, 8] {
            check(&random_terms((seed * 10 + count) as u64, count, sd, 100.0), &format!("{count} of sd {sd}"));
        }
    }
}

#[test]
fn many_terms_and_distant_ones() {
    check(&random_terms(1, 100, 15.0, 120.0), "a hundred");
    check(&random_terms(2, 4, 1e4, 2e4), "deep zoom");
    check(&random_terms(3, 4, 100.0, 1e5), "a thousand deviations away");
}

#[test]
fn a_sharp_boundary_through_pixel_centres_shows_the_even_mix() {
    let side = |mean: [f64; 2], tint| Term {
        peak: 0.0,
        origin: mean.map(|at| -at * 64.0),
        right: [64.0, 0.0],
        down: [0.0, 64.0],
        tint,
    };
    check(&[side([10.0, 90.0], [0; 3]), side([90.0, 10.0], [255; 3])], "the diagonal");
}

#[test]
fn an_island_of_one_pixel_is_not_lost_in_a_flat_tile() {
    let mut terms = random_terms(4, 1, 100.0, 0.0);
    terms.push(Term { peak: 9.0, origin: [-410.0, -770.0], right: [10.0, 0.0], down: [0.0, 10.0], tint: [7; 3] });
    assert!(exact(&terms, 41, 77).iter().all(|&level| level < 9.0));
    check(&terms, "the island");
}

#[test]
fn a_term_of_no_weight_is_ignored() {
    let mut terms = random_terms(5, 3, 40.0, 60.0);
    terms[0].peak = f64::NEG_INFINITY;
    check(&terms, "a zero prior");
}

#[test]
fn stamps_blend_and_stay_inside() {
    let mut raster = Raster::default();
    raster.draw([8, 8], &[Term { peak: 0.0, origin: [0.0; 2], right: [0.0; 2], down: [0.0; 2], tint: [200; 3] }]);
    raster.stamp(&[[1.5, 2.0], [4.0, 0.5], [0.0, 0.5]], 2.0, [-1.0; 2], &[[0, 0], [1, 0]], [0, 100, 200, 128]);
    assert_eq!(pixel(&raster, 3, 3), [100, 150, 200, 255]);
    assert_eq!([pixel(&raster, 7, 0), pixel(&raster, 0, 0)], [[200, 200, 200, 255]; 2]);
}
