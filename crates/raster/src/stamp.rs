//! Symbols stamped straight into the pixels: a canvas path for each of 1,000 points would take most of a frame.

use wide::i32x4;

use crate::band::{Band, Brush};
use crate::{Ink, Raster};

pub struct Stamp {
    /// The top left pixel of each symbol's square.
    corners: Vec<[i32; 2]>,
    side: i32,
    /// The opacities of runs of four pixels, each with its place in the square.
    runs: Vec<(i32, i32, i32x4)>,
}

impl Raster {
    /// Blends `colour` into a square of pixels about each of `points`·`scale`. `cover` has, row by row, how many
    /// sixteenths of each pixel of the square the symbol covers.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
    pub fn stamp(&mut self, points: &[[f64; 2]], scale: f64, cover: &[u8], side: usize, colour: [u8; 4]) {
        let mut runs = Vec::new();
        for (dy, row) in cover.chunks(side).enumerate() {
            let mut dx = 0;
            while dx < side {
                if row[dx] > 0 {
                    let opacity = |lane| i32::from(*row.get(dx + lane).unwrap_or(&0)) * i32::from(colour[3]) / 16;
                    runs.push((dx as i32, dy as i32, i32x4::new([0, 1, 2, 3].map(opacity))));
                    dx += 3;
                }
                dx += 1;
            }
        }
        let side = side as i32;
        let corners = points.iter().map(|point| point.map(|at| (at * scale) as i32 - side / 2)).collect();
        self.inks.push((Ink::Stamp(Stamp { corners, side, runs }), Brush::new(colour)));
    }
}

impl Stamp {
    pub fn draw(&self, band: &mut Band, brush: &Brush) {
        let [[left, right], [top, bottom]] = band.area.map(|range| range.map(|at| at as i32));
        // One comparison, which is nearly always false, passes over the symbols of other bands.
        let is_near = |y: i32| ((y + self.side - top) as u32) < (bottom - top + self.side) as u32;
        for &[x, y] in self.corners.iter().filter(|corner| is_near(corner[1])) {
            for &(dx, dy, opacity) in &self.runs {
                let (column, row) = (x + dx, y + dy);
                if column >= 0 && column < right && row >= top && row < bottom {
                    let columns = i32x4::splat(column) + i32x4::new([0, 1, 2, 3]);
                    let inside = columns.simd_gt(i32x4::splat(left - 1)) & columns.simd_lt(i32x4::splat(right));
                    band.blend([column as usize, row as usize], brush, opacity & inside);
                }
            }
        }
    }
}
