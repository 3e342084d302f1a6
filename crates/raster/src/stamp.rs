//! Symbols stamped straight into the pixels: a canvas path for each of 1,000 points would take most of a frame.

use wide::i32x4;

use crate::{Raster, blend};

impl Raster {
    /// Blends `colour` into a square of pixels about each of `points`·`scale`. `cover` has, row by row, how many
    /// sixteenths of each pixel of the square the symbol covers.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
    pub fn stamp(&mut self, points: &[[f64; 2]], scale: f64, cover: &[u8], side: usize, colour: [u8; 4]) {
        // Runs of four pixels, each with its place in the square.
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
        let [[left, right], [top, bottom]] = self.area.map(|range| range.map(|at| at as i32));
        for point in points {
            let [x, y] = point.map(|at| (at * scale) as i32 - side as i32 / 2);
            for &(dx, dy, opacity) in &runs {
                let (column, row) = (x + dx, y + dy);
                if column >= 0 && column < right && row >= top && row < bottom {
                    let columns = i32x4::splat(column) + i32x4::new([0, 1, 2, 3]);
                    let inside = columns.simd_gt(i32x4::splat(left - 1)) & columns.simd_lt(i32x4::splat(right));
                    blend(&mut self.pixels[row as usize * self.stride + column as usize..], colour, opacity & inside);
                }
            }
        }
    }
}
