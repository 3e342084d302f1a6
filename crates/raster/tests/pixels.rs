//! Every pixel against the softmax in f64. On wasm32 the same tests run the simd128 code.

use std::f64::consts::FRAC_PI_2;

use bayes_raster::{Raster, Term};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const SIZE: [usize; 2] = [210, 154];
const AREA: [[usize; 2]; 2] = [[3, 204], [5, 150]];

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

/// The rows of the picture, put together from its bands.
fn rendered(raster: &Raster) -> Vec<Vec<u8>> {
    let mut rows = Vec::new();
    raster.render(&mut |first, stride, bytes| {
        assert_eq!(first, rows.len());
        rows.extend(bytes.chunks(4 * stride).map(Vec::from));
    });
    rows
}

fn pixel(rows: &[Vec<u8>], column: usize, row: usize) -> &[u8] {
    &rows[row][4 * column..][..4]
}

fn check(terms: &[Term], case: &str) {
    let raster = rendered(&Raster::new(SIZE, AREA, terms.to_vec()));
    for row in 0..SIZE[1] {
        for column in 0..SIZE[0] {
            let (found, expected) = (pixel(&raster, column, row), exact(terms, column, row));
            let close = found[3] == 255 && (0..3).all(|i| (f64::from(found[i]) - expected[i]).abs() < 2.0);
            let is_shaded = (AREA[0][0]..AREA[0][1]).contains(&column) && (AREA[1][0]..AREA[1][1]).contains(&row);
            assert!(
                if is_shaded { close } else { found == [0; 4] },
                "{case} at ({column}, {row}): {found:?} against {expected:?}"
            );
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

/// A grey square, inside a transparent border one pixel wide.
fn plain(side: usize) -> Raster {
    let flat = Term { peak: 0.0, origin: [0.0; 2], right: [0.0; 2], down: [0.0; 2], tint: [200; 3] };
    Raster::new([side + 1; 2], [[1, side]; 2], vec![flat])
}

#[test]
fn stamps_blend_and_stay_inside() {
    let mut raster = plain(8);
    raster.stamp(&[[1.7, 2.0], [3.9, 0.5]], 2.0, &[0, 0, 0, 0, 16, 8, 0, 0, 0], 3, [0, 100, 200, 128]);
    let raster = rendered(&raster);
    assert_eq!([pixel(&raster, 3, 4), pixel(&raster, 7, 1)], [[100, 150, 200, 255]; 2]);
    assert_eq!([pixel(&raster, 4, 4), pixel(&raster, 2, 4)], [[150, 175, 200, 255], [200, 200, 200, 255]]);
    assert_eq!(pixel(&raster, 8, 1), [0; 4]);
}

/// Strokes a half-opaque black line 3 pixels wide. A pixel's share of ink must follow its distance from the curve.
fn check_stroke(points: &[[f64; 2]], distance: impl Fn(f64, f64) -> f64) {
    let mut raster = plain(100);
    raster.stroke(points, 1.0, 3.0, [0, 0, 0, 128]);
    let raster = rendered(&raster);
    for (column, row) in (0..101).flat_map(|column| (0..101).map(move |row| (column, row))) {
        let found = pixel(&raster, column, row);
        if column % 100 == 0 || row % 100 == 0 {
            assert_eq!(found, [0; 4]);
        } else {
            let expected = 200.0 - 100.0 * (2.0 - distance(column as f64 + 0.5, row as f64 + 0.5)).clamp(0.0, 1.0);
            assert!((f64::from(found[0]) - expected).abs() < 5.0, "({column}, {row}): {found:?} against {expected}");
        }
    }
}

#[test]
fn straight_strokes_have_round_ends_in_every_direction() {
    check_stroke(&[[20.0, 30.2], [70.0, 30.2]], |x, y| (x - x.clamp(20.0, 70.0)).hypot(y - 30.2));
    check_stroke(&[[70.0, 30.5], [20.0, 30.5]], |x, y| (x - x.clamp(20.0, 70.0)).hypot(y - 30.5));
    check_stroke(&[[40.7, 90.0], [40.7, 9.0]], |x, y| (x - 40.7).hypot(y - y.clamp(9.0, 90.0)));
    check_stroke(&[[-40.0, -30.0], [160.0, 120.0]], |x, y| (0.6 * x - 0.8 * y).abs());
}

#[test]
fn a_curve_is_inked_once_at_its_corners() {
    let point =
        |step: i32| [0.0, 1.0].map(|quarters| 3.3 + 70.0 * (0.03 * f64::from(step) - quarters * FRAC_PI_2).cos());
    check_stroke(&(-9..62).map(point).collect::<Vec<_>>(), |x, y| ((x - 3.3).hypot(y - 3.3) - 70.0).abs());
    let row = [10.5, 30.5, 30.5, 30.51, 60.5].map(|x| [x, 50.0]);
    check_stroke(&row, |x, y| (x - x.clamp(10.5, 60.5)).hypot(y - 50.0));
}
