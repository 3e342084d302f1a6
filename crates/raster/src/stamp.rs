//! Symbols stamped straight into the pixels: a canvas path for each of 1,000 points would take most of a frame.

use crate::Raster;

impl Raster {
    /// Blends `colour` into a square of pixels about each of `points`·`scale`. `cover` has, row by row, how many
    /// sixteenths of each pixel of the square the symbol covers.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
    pub fn stamp(&mut self, points: &[[f64; 2]], scale: f64, cover: &[u8], side: usize, colour: [u8; 4]) {
        let mut dots = Vec::new();
        for (index, &sixteenths) in cover.iter().enumerate() {
            if sixteenths > 0 {
                dots.push((index % side, index / side, u32::from(sixteenths) * u32::from(colour[3]) / 16));
            }
        }
        let [[left, right], [top, bottom]] = self.area;
        for point in points {
            let [x, y] = point.map(|at| ((at * scale) as i32 as usize).wrapping_sub(side / 2));
            for &(dx, dy, opacity) in &dots {
                let (column, row) = (x.wrapping_add(dx), y.wrapping_add(dy));
                if (left..right).contains(&column) && (top..bottom).contains(&row) {
                    crate::blend(&mut self.pixels[row * self.stride + column], colour, opacity);
                }
            }
        }
    }
}
