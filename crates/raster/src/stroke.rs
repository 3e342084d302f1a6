//! Lines drawn straight into the pixels. A browser without a GPU takes several times as long to stroke the same curves.

use std::hint::black_box;

use bytemuck::cast;
use wide::f32x4;

use crate::band::{Band, Brush};
use crate::tile::{LANES, ROUNDER};
use crate::{Ink, Raster};

type Point = [f32; 2];

/// A point nearer than this many pixels to the last is passed over, since the direction to it is mostly rounding.
const SHORTEST: f32 = 0.25;
/// A segment that rises by less than this share of its length spans all its columns in each of its rows.
const LEVEL: f32 = 1e-6;

impl Raster {
    /// Draws the polyline `points`·`scale`, `width` pixels wide, with round ends and soft edges.
    pub fn stroke(&mut self, points: &[[f64; 2]], scale: f64, width: f64, colour: [u8; 4]) {
        let (mut segments, reach) = (Vec::<Segment>::with_capacity(points.len()), 0.5 * width as f32 + 0.5);
        let mut pixels = points.iter().map(|point| point.map(|at| (at * scale - 0.5) as f32));
        let Some(mut from) = pixels.next() else { return };
        for to in pixels {
            let step = [to[0] - from[0], to[1] - from[1]];
            let length = dot(step, step).sqrt();
            if length > SHORTEST {
                let direction = [step[0] / length, step[1] / length];
                let mut mitres = [[0.0; 2]; 2];
                if let Some(last) = segments.last_mut() {
                    mitres[0] = [last.direction[0] + direction[0], last.direction[1] + direction[1]];
                    last.mitres[1] = mitres[0];
                }
                let bounds = [0, 1].map(|axis| {
                    let (low, high) = if step[axis] > 0.0 { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
                    [(low - reach + 1.0) as usize, (high + reach + 1.0) as usize]
                });
                segments.push(Segment { bounds, from, to, direction, length, mitres, reach });
                from = to;
            }
        }
        self.inks.push((Ink::Stroke(segments), Brush::new(colour)));
    }
}

impl Segment {
    pub fn draw(&self, band: &mut Band, brush: &Brush) {
        let [top, bottom] = overlap(self.bounds[1], band.area[1]);
        if top >= bottom {
            return;
        }
        let Self { from, to, direction, length, mitres, reach, .. } = *self;
        let [left, right] = overlap(self.bounds[0], band.area[0]).map(|column| f32x4::splat(column as f32));
        // In each row the ink lies within `slack` of the line. The first two lanes follow the sides of that stretch.
        let rise = if direction[1].abs() < LEVEL { LEVEL } else { direction[1] };
        let (run, slack) = (direction[0] / rise, reach / rise.abs());
        let sides = f32x4::new([-slack, slack, 0.0, 0.0]) + (from[0] + 0.5);
        let splat = |point: Point| point.map(f32x4::splat);
        let ([from_x, from_y], [to_x, to_y], [dx, dy]) = (splat(from), splat(to), splat(direction));
        let [[first_x, first_y], [last_x, last_y]] = mitres.map(splat);
        // Nothing is past an open end.
        let past = f32x4::splat(if mitres[1] == [0.0; 2] { 1.0 } else { 0.0 });
        let [length, reach, strength] = [length, reach, brush.strength].map(f32x4::splat);
        // V8 would build each constant anew in the loop.
        let [lanes, four, one, rounder] = black_box([LANES, f32x4::splat(4.0), f32x4::ONE, f32x4::splat(ROUNDER)]);
        let mut y = f32x4::splat(top as f32);
        for row in top..bottom {
            let v = y - from_y;
            let ends = (sides + v * run).fast_max(left).fast_min(right) + rounder;
            let [mut column, end, ..] = cast::<_, [u32; 4]>(ends).map(|bits| (bits & 0xf_ffff) as usize);
            let mut x = f32x4::splat((ends - rounder).to_array()[0]) + lanes;
            while column < end {
                let u = x - from_x;
                let (along, across) = (u * dx + v * dy, u * dy - v * dx);
                let beyond = along - along.fast_max(f32x4::ZERO).fast_min(length);
                let cover = reach - (across * across + beyond * beyond).sqrt();
                let is_own = (u * first_x + v * first_y).simd_ge(f32x4::ZERO)
                    & ((x - to_x) * last_x + (y - to_y) * last_y).simd_lt(past)
                    & x.simd_lt(right);
                let opacity = (cover.fast_max(f32x4::ZERO).fast_min(one) & is_own) * strength;
                band.blend([column, row], brush, cast(opacity + rounder));
                (column, x) = (column + 4, x + four);
            }
            y += one;
        }
    }
}

fn overlap(a: [usize; 2], b: [usize; 2]) -> [usize; 2] {
    [a[0].max(b[0]), a[1].min(b[1])]
}

/// Coordinates are those of pixel centres.
pub struct Segment {
    /// The range of the columns that it may ink, and of the rows.
    bounds: [[usize; 2]; 2],
    from: Point,
    to: Point,
    direction: Point,
    length: f32,
    /// At each end, the normal of the line that shares the pixels of a corner between its two segments, so that none
    /// is inked twice. Zero at an open end.
    mitres: [Point; 2],
    /// Ink fades out over the last pixel before this distance.
    reach: f32,
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
