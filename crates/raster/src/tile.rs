//! Shading one tile, four pixels at a time.

use std::f64::consts::LOG2_E;

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u16x8};

use crate::spacing::spacing;
use crate::term::Local;

pub const TILE: usize = 32;
pub const HALF: f64 = TILE as f64 / 2.0;
const GROUPS: usize = TILE / 4;

/// Up to this size a log in f32 is good to about 0.002, and so a posterior to 0.001.
const F32_MAGNITUDE: f64 = 8192.0;
/// Sums of exponentials of logs up to this stay far inside the range of f32.
const LARGEST_LOG: f64 = 40.0;
/// Adding 1.5·2²³ leaves a rounded integer in the low bits of an f32.
pub const ROUNDER: f32 = 12_582_912.0;
/// How far each of four pixels is from the first.
pub const LANES: f32x4 = f32x4::new([0.0, 1.0, 2.0, 3.0]);

/// Four pixels: red with blue, then green with alpha. Each is in 256ths, with half a level added so that truncation
/// rounds. Arithmetic on them wraps, and the differences that are used are small.
type Colours = [i16x8; 2];
type Row = [Colours; GROUPS];

/// Shades tiles. Its room is kept from one to the next: clearing it takes wasm a call out of the module.
#[derive(Default)]
pub struct Shader {
    /// For each term that varies, in base 2 and in every lane: its six coefficients, then its tint.
    terms: Vec<[f32x4; 9]>,
    /// The tints of the terms that are 0 throughout, added up, and how many they are. There is always one.
    level: [f32x4; 4],
    /// Whether the largest term must be taken off before the exponentials.
    may_overflow: bool,
    /// The two rows between which others are interpolated.
    rows: [Row; 2],
    /// The evaluated pixels of a row, as each half of their `Colours`.
    knots: [[i32; TILE]; 2],
}

impl Shader {
    /// Shades the tile that starts at `pixels[0]`. The terms are relative to one of them.
    pub fn shade(&mut self, terms: &[Local], spread: f64, pixels: &mut [u32], stride: usize) {
        (self.level, self.may_overflow) = ([f32x4::ZERO; 4], false);
        self.terms.clear();
        for term in terms {
            let (magnitude, [r, g, b]) = (term.magnitude(HALF), term.tint.map(|level| f32x4::splat(level.into())));
            if magnitude > F32_MAGNITUDE {
                return shade_in_f64(terms, pixels, stride);
            } else if magnitude == 0.0 {
                self.level = add(self.level, f32x4::ONE, [r, g, b]);
            } else {
                let log = |k: f64| f32x4::splat((k * LOG2_E) as f32);
                let Local { value, x, y, xx, xy, yy, .. } = *term;
                self.terms.push([log(value), log(x), log(y), log(xx), log(xy), log(yy), r, g, b]);
                self.may_overflow |= term.highest(HALF) > LARGEST_LOG;
            }
        }
        let [across, down] = spacing(terms, spread);
        let (mut row, mut lower) = (0, 0);
        while row <= TILE {
            self.evaluate_row(row, across, lower);
            if row > 0 {
                interpolate(
                    &self.rows[1 - lower],
                    &self.rows[lower],
                    down,
                    &mut pixels[(row - down) * stride..],
                    stride,
                );
            }
            (row, lower) = (row + down, 1 - lower);
        }
    }

    /// Finds the colours of a row from those of columns `across` apart, the last of them just past the tile.
    fn evaluate_row(&mut self, row: usize, across: usize, into: usize) {
        let (step, half) = (f32x4::splat(across as f32), f32x4::splat(HALF as f32));
        let (mut u, v) = (LANES * step - half, f32x4::splat(row as f32) - half);
        for four in 0..GROUPS {
            let colours = self.evaluate(u.fast_min(half), v);
            self.rows[into][four] = colours;
            for (knots, half) in self.knots.iter_mut().zip(colours) {
                knots.as_chunks_mut::<4>().0[four] = cast(half);
            }
            if (4 * four + 3) * across >= TILE {
                break;
            }
            u += step * 4.0;
        }
        if across > 1 {
            for (knot, span) in self.rows[into].chunks_mut(across / 4).enumerate() {
                let pixel = |knot: usize| self.knots.each_ref().map(|knots| cast(i32x4::splat(knots[knot])));
                fill_between(pixel(knot), pixel(knot + 1), span);
            }
        }
    }

    /// The colours at four points.
    #[inline(always)]
    fn evaluate(&self, u: f32x4, v: f32x4) -> Colours {
        let log = |&[value, x, y, xx, xy, yy, ..]: &[f32x4; 9]| (xx * u + xy * v + x) * u + ((yy * v + y) * v + value);
        let (mut largest, mut sums) = (f32x4::ZERO, self.level);
        if self.may_overflow {
            largest = self.terms.iter().fold(largest, |most, term| most.fast_max(log(term)));
            let weight = exp2(-largest);
            sums = sums.map(|sum| sum * weight);
        }
        for term @ &[.., r, g, b] in &self.terms {
            sums = add(sums, exp2(log(term) - largest), [r, g, b]);
        }
        let scale = f32x4::splat(256.0) / sums[3];
        let fixed = |sum: f32x4| cast::<_, i32x4>(sum * scale + f32x4::splat(ROUNDER + 128.0)) & i32x4::splat(0xffff);
        cast([fixed(sums[0]) | (fixed(sums[2]) << 16), fixed(sums[1]) | i32x4::splat(-1 << 24)])
    }
}

/// Adds a tint to the weighted sums of the channels and to the sum of the weights.
#[inline(always)]
fn add([red, green, blue, total]: [f32x4; 4], weight: f32x4, [r, g, b]: [f32x4; 3]) -> [f32x4; 4] {
    [red + weight * r, green + weight * g, blue + weight * b, total + weight]
}

/// Fills up to three groups of four pixels, from `left` to just before `right`.
#[inline(always)]
fn fill_between(left: Colours, right: Colours, span: &mut [Colours]) {
    // One pixel's share of the way, in 32,768ths.
    let unit = i16x8::splat([0, 8192, 4096, 2731][span.len()]);
    let mut share = i16x8::new([0, 0, 1, 1, 2, 2, 3, 3]) * unit;
    for colours in span {
        *colours = [0, 1].map(|half| left[half] + (right[half] - left[half]).mul_scale_round(share));
        share += unit << 2;
    }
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

/// Writes `count` rows, a power of two, from `upper` to just before `lower`. Sixteen columns at a time fit the registers.
#[inline(always)]
fn interpolate(upper: &Row, lower: &Row, count: usize, pixels: &mut [u32], stride: usize) {
    let (shift, rounding) = (count.ilog2(), i16x8::splat(count as i16 / 2));
    // V8 would build a constant anew in the loop.
    let high_bytes = std::hint::black_box(i16x8::splat(-256));
    for first in [0, GROUPS / 2] {
        let mut values: [Colours; 4] = std::array::from_fn(|group| upper[first + group]);
        let steps: [Colours; 4] = std::array::from_fn(|group| {
            [0, 1].map(|half| (lower[first + group][half] - values[group][half] + rounding) >> shift)
        });
        for row in 0..count {
            let row = pixels[row * stride + 4 * first..][..16].as_chunks_mut::<4>().0;
            for group in 0..4 {
                let [red_blue, green_alpha] = values[group];
                row[group] = cast(cast::<_, i16x8>(cast::<_, u16x8>(red_blue) >> 8) | (green_alpha & high_bytes));
                values[group] = [red_blue + steps[group][0], green_alpha + steps[group][1]];
            }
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
