//! Shading one tile, four pixels at a time.

use std::f64::consts::LOG2_E;

use bytemuck::cast;
use wide::{f32x4, i32x4};

use super::term::Local;

pub const TILE: usize = 32;
const HALF: f64 = TILE as f64 / 2.0;
const GROUPS: usize = TILE / 4;

/// What interpolating between rows may change a channel by.
const INTERPOLATION_ERROR: f64 = 1.0;
/// Up to this size a log in f32 is good to about 0.002, and so a posterior to 0.001.
const F32_MAGNITUDE: f64 = 8192.0;
/// Sums of exponentials of logs up to this stay far inside the range of f32.
const LARGEST_LOG: f64 = 40.0;
/// Adding 1.5·2²³ leaves a rounded integer in the low bits of an f32.
pub const ROUNDER: f32 = 12_582_912.0;

/// A row of the tile: red, green and blue in 256ths, with half a level added so that truncation rounds.
type Row = [[i32x4; 3]; GROUPS];

/// Shades the tile that starts at `pixels[0]`. The terms are relative to one of them.
pub fn shade(terms: &[Local], spread: f64, pixels: &mut [u32], stride: usize) {
    if terms.iter().any(|term| term.magnitude(HALF) > F32_MAGNITUDE) {
        return shade_in_f64(terms, pixels, stride);
    }
    let shift = row_spacing(terms, spread).ilog2();
    let may_overflow = terms.iter().any(|term| term.highest(HALF) > LARGEST_LOG);
    let mut upper = evaluate(terms, 0, may_overflow);
    for top in (0..TILE).step_by(1 << shift) {
        let lower = evaluate(terms, top + (1 << shift), may_overflow);
        interpolate(&upper, &lower, shift, &mut pixels[top * stride..], stride);
        upper = lower;
    }
}

/// How many rows apart the colour must be evaluated: a power of two up to the tile.
///
/// Linear interpolation over s rows errs by at most s²·max|f″|/8. With g and H the first and second derivatives
/// of the terms down the tile and c their tints, f″ = Cov(c, (g − ḡ)²) + Cov(c, H) under the posterior. So |f″| is
/// at most spread·Σ pₖ(gₖ² + |Hₖ|), which is small in the tails, where pₖ is. On a boundary the better bound is
/// spread·((range of g)²/6√3 + (range of H)/4): the first covariance is greatest for two terms, as p(1 − p)(1 − 2p).
fn row_spacing(terms: &[Local], spread: f64) -> usize {
    let (mut weighted, mut slopes, mut bends) = (0.0, [0.0f64; 2], [0.0f64; 2]);
    for term in terms {
        let drift = HALF * (term.xy.abs() + 2.0 * term.yy.abs());
        let (slope, bend) = (term.y.abs() + drift, 2.0 * term.yy);
        weighted += exp_at_most_one(term.highest(HALF)) * (slope * slope + bend.abs());
        slopes = [slopes[0].min(term.y - drift), slopes[1].max(term.y + drift)];
        bends = [bends[0].min(bend), bends[1].max(bend)];
    }
    let range = slopes[1] - slopes[0];
    let curvature = spread * weighted.min(0.0963 * range * range + (bends[1] - bends[0]) / 4.0);
    ((8.0 * INTERPOLATION_ERROR / curvature).sqrt() as usize).clamp(1, TILE)
}

/// An upper bound on min(eˣ, 1), from e⁻ˣ ≥ (1 − x/16)¹⁶.
fn exp_at_most_one(x: f64) -> f64 {
    if x >= 0.0 { 1.0 } else { (0..4).fold(1.0 / (1.0 - x / 16.0), |power, _| power * power) }
}

/// The colours of one row. One term is 0 throughout, so the largest need only be taken off against overflow.
fn evaluate(terms: &[Local], row: usize, may_overflow: bool) -> Row {
    let v = row as f64 - HALF;
    let columns: [f32x4; GROUPS] =
        std::array::from_fn(|group| f32x4::new([0.0, 1.0, 2.0, 3.0]) + f32x4::splat((4 * group) as f32 - HALF as f32));
    // A term along this row, in base 2.
    let along = |term: &Local| {
        let [a, b, c] = [term.xx, term.x + term.xy * v, term.at(0.0, v)].map(|k| f32x4::splat((k * LOG2_E) as f32));
        move |u: f32x4| (a * u + b) * u + c
    };
    let mut largest = [f32x4::ZERO; GROUPS];
    for term in if may_overflow { terms } else { &[] } {
        let log = along(term);
        for (largest, &u) in largest.iter_mut().zip(&columns) {
            *largest = largest.fast_max(log(u));
        }
    }
    let mut sums = [[f32x4::ZERO; 4]; GROUPS];
    for term in terms {
        let log = along(term);
        let [r, g, b] = term.tint.map(|level| f32x4::splat(f32::from(level)));
        let mut add = |group: usize, weight: f32x4| {
            let [red, green, blue, total] = sums[group];
            sums[group] = [red + weight * r, green + weight * g, blue + weight * b, total + weight];
        };
        if !may_overflow && term.magnitude(HALF) == 0.0 {
            (0..GROUPS).for_each(|group| add(group, f32x4::ONE));
        } else {
            (0..GROUPS).for_each(|group| add(group, exp2(log(columns[group]) - largest[group])));
        }
    }
    let mut colours = [[i32x4::ZERO; 3]; GROUPS];
    for (colour, [red, green, blue, total]) in colours.iter_mut().zip(sums) {
        let scale = f32x4::splat(256.0) / total;
        let fixed = |sum: f32x4| cast::<_, i32x4>(sum * scale + f32x4::splat(ROUNDER + 128.0)) & i32x4::splat(0xffff);
        *colour = [fixed(red), fixed(green), fixed(blue)];
    }
    colours
}

/// 2ˣ to 1.1e-4 relative from 2⁻⁶⁰ up: a cubic for the fraction, and the whole part added to the exponent.
#[inline(always)]
fn exp2(x: f32x4) -> f32x4 {
    let x = x.fast_max(f32x4::splat(-60.0));
    let whole = x + f32x4::splat(ROUNDER);
    let f = x - (whole - f32x4::splat(ROUNDER));
    let cubic = ((f32x4::splat(0.055_008_93) * f + f32x4::splat(0.242_210_96)) * f + f32x4::splat(0.693_282_9)) * f;
    cast(cast::<_, i32x4>(cubic + f32x4::ONE) + (cast::<_, i32x4>(whole) << 23))
}

/// Writes 2^`shift` rows, from `upper` to just before `lower`. Each lane holds two 16-bit channels, and one
/// addition steps both: no channel leaves its range, so no carry crosses between them for good.
fn interpolate(upper: &Row, lower: &Row, shift: u32, pixels: &mut [u32], stride: usize) {
    let mut values = [[i32x4::ZERO; 2]; GROUPS];
    let mut steps = values;
    for group in 0..GROUPS {
        let [r, g, b] = upper[group];
        let step = |channel: usize| (lower[group][channel] - upper[group][channel]) >> shift;
        values[group] = [r | (b << 16), g | i32x4::splat(-1 << 24)];
        steps[group] = [step(0) + (step(2) << 16), step(1)];
    }
    let high_bytes = i32x4::splat(0xff00_ff00_u32 as i32);
    for row in 0..1 << shift {
        let row = pixels[row * stride..][..TILE].as_chunks_mut::<4>().0;
        for group in 0..GROUPS {
            let [red_blue, green_alpha] = values[group];
            row[group] = cast(((red_blue >> 8) & !high_bytes) | (green_alpha & high_bytes));
            values[group] = [red_blue + steps[group][0], green_alpha + steps[group][1]];
        }
    }
}

/// For boundaries hundreds of times sharper than a pixel, where f32 could put a pixel on the wrong side.
fn shade_in_f64(terms: &[Local], pixels: &mut [u32], stride: usize) {
    for row in 0..TILE {
        for column in 0..TILE {
            let (u, v) = (column as f64 - HALF, row as f64 - HALF);
            let largest = terms.iter().map(|term| term.at(u, v)).fold(0.0, |a, b| if b > a { b } else { a });
            let mut sums = [0.0; 4];
            for term in terms {
                let log = term.at(u, v) - largest;
                if log > -20.0 {
                    let ([r, g, b], weight) = (term.tint, if log < 0.0 { log.exp() } else { 1.0 });
                    sums.iter_mut().zip([r, g, b, 1]).for_each(|(sum, level)| *sum += weight * f64::from(level));
                }
            }
            let level = |channel: usize| (sums[channel] / sums[3] + 0.5) as u8;
            pixels[row * stride + column] = u32::from_le_bytes([level(0), level(1), level(2), 255]);
        }
    }
}
