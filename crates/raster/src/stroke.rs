//! Lines drawn straight into the pixels. A browser without a GPU takes several times as long to stroke the same curves.

use crate::Raster;

type Point = [f32; 2];

/// A point nearer than this many pixels to the last is passed over, since the direction to it is mostly rounding.
const SHORTEST: f32 = 0.25;

impl Raster {
    /// Blends `colour` along the polyline `points`·`scale`, `width` pixels wide, with round ends and soft edges.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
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
                segments.push(Segment { from, to, direction, length, mitres });
                from = to;
            }
        }
        for segment in &segments {
            self.blend_along(segment, 0.5 * width as f32 + 0.5, colour);
        }
    }

    /// Ink fades out over the last pixel before `reach`.
    fn blend_along(&mut self, &Segment { from, to, direction, length, mitres }: &Segment, reach: f32, colour: [u8; 4]) {
        let span = |axis: usize| {
            let (low, high) = if from[axis] < to[axis] { (from[axis], to[axis]) } else { (to[axis], from[axis]) };
            let [start, end] = self.area[axis];
            start.max((low - reach + 1.0) as usize)..end.min((high + reach + 1.0) as usize)
        };
        let (columns, rows, stride) = (span(0), span(1), self.stride());
        let is_last = mitres[1] == [0.0; 2];
        // A level segment gives infinities and NaN here, and then every column is tried.
        let (run, slack) = (direction[0] / direction[1], reach / direction[1].abs());
        for row in rows {
            let y = row as f32;
            let centre = from[0] + (y - from[1]) * run;
            let end = if centre + slack < columns.end as f32 { (centre + slack + 1.0) as usize } else { columns.end };
            for column in columns.start.max((centre - slack + 1.0) as usize)..end {
                let x = column as f32;
                let offset = [x - from[0], y - from[1]];
                let (along, across) = (dot(offset, direction), offset[0] * direction[1] - offset[1] * direction[0]);
                let beyond = if along < 0.0 { along } else { (along - length).max(0.0) };
                let cover = reach - (across * across + beyond * beyond).sqrt();
                let is_own = dot(offset, mitres[0]) >= 0.0 && (is_last || dot([x - to[0], y - to[1]], mitres[1]) < 0.0);
                if is_own && cover > 0.0 {
                    let opacity = if cover < 1.0 { cover } else { 1.0 } * f32::from(colour[3]) * (256.0 / 255.0);
                    crate::blend(&mut self.pixels[row * stride + column], colour, (opacity + 0.5) as u32);
                }
            }
        }
    }
}

/// Coordinates are those of pixel centres.
struct Segment {
    from: Point,
    to: Point,
    direction: Point,
    length: f32,
    /// At each end, the normal of the line that shares the pixels of a corner between its two segments, so that none
    /// is inked twice. Zero at an open end.
    mitres: [Point; 2],
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
