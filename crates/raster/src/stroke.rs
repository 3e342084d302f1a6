//! Lines drawn straight into the pixels. A browser without a GPU takes several times as long to stroke the same curves.

use bytemuck::cast;
use wide::{f32x4, i32x4};

use crate::band::Band;
use crate::tile::ROUNDER;
use crate::{Ink, Raster};

type Point = [f32; 2];

/// A point nearer than this many pixels to the last is passed over, since the direction to it is mostly rounding.
const SHORTEST: f32 = 0.25;

impl Raster {
    /// Draws the polyline `points`·`scale`, `width` pixels wide, with round ends and soft edges.
    pub fn stroke(&mut self, points: &[[f64; 2]], scale: f64, width: f64, colour: [u8; 4]) {
        let mut segments: Vec<Segment> = Vec::new();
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
                segments.push(Segment { from, to, direction, length, mitres, reach: 0.5 * width as f32 + 0.5 });
                from = to;
            }
        }
        self.inks.push((Ink::Stroke(segments), colour));
    }
}

impl Segment {
    pub fn draw(&self, band: &mut Band, colour: [u8; 4]) {
        let Self { from, to, direction, length, mitres, reach } = *self;
        let span = |axis: usize| {
            let (low, high) = if from[axis] < to[axis] { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
            let [start, end] = band.area[axis];
            start.max((low - reach + 1.0) as usize)..end.min((high + reach + 1.0) as usize)
        };
        let rows = span(1);
        if rows.is_empty() {
            return;
        }
        let columns = span(0);
        // A level segment gives infinities and NaN here, and then every column is tried.
        let (run, slack) = (direction[0] / direction[1], reach / direction[1].abs());
        let splat = |point: Point| point.map(f32x4::splat);
        let ([from_x, from_y], [to_x, to_y], [dx, dy]) = (splat(from), splat(to), splat(direction));
        let [[first_x, first_y], [last_x, last_y]] = mitres.map(splat);
        // Nothing is past an open end.
        let past = f32x4::splat(if mitres[1] == [0.0; 2] { 1.0 } else { 0.0 });
        let (length, strength) = (f32x4::splat(length), f32x4::splat(f32::from(colour[3]) * (256.0 / 255.0)));
        let right = f32x4::splat(columns.end as f32);
        for row in rows {
            let centre = from[0] + (row as f32 - from[1]) * run;
            let end = if centre + slack < columns.end as f32 { centre + slack } else { columns.end as f32 };
            let (mut column, y) = (columns.start.max((centre - slack + 1.0) as usize), f32x4::splat(row as f32));
            while (column as f32) < end {
                let x = f32x4::splat(column as f32) + f32x4::new([0.0, 1.0, 2.0, 3.0]);
                let (u, v) = (x - from_x, y - from_y);
                let (along, across) = (u * dx + v * dy, u * dy - v * dx);
                let beyond = along - along.fast_max(f32x4::ZERO).fast_min(length);
                let cover = f32x4::splat(reach) - (across * across + beyond * beyond).sqrt();
                let is_own = (u * first_x + v * first_y).simd_ge(f32x4::ZERO)
                    & ((x - to_x) * last_x + (y - to_y) * last_y).simd_lt(past)
                    & x.simd_lt(right);
                let opacity = (cover.fast_max(f32x4::ZERO).fast_min(f32x4::ONE) & is_own) * strength;
                let opacity = cast::<_, i32x4>(opacity + f32x4::splat(ROUNDER)) & i32x4::splat(0x1ff);
                band.blend([column, row], colour, opacity);
                column += 4;
            }
        }
    }
}

/// Coordinates are those of pixel centres.
pub struct Segment {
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
