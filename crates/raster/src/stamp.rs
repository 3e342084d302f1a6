//! Symbols stamped straight into the pixels: a canvas path for each of 100,000 points would take many frames.

use crate::Raster;

impl Raster {
    /// Blends `colour` into the pixels `point`·`scale` + `shift` + `offset`, for every point and every offset of the
    /// footprint. A symbol that would cross the edge is left out.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
    pub fn stamp(&mut self, points: &[[f64; 2]], scale: f64, shift: f64, footprint: &[[usize; 2]], colour: [u8; 4]) {
        let stride = self.stride();
        let offsets: Vec<usize> = footprint.iter().map(|[x, y]| y * stride + x).collect();
        let reach = |axis: usize| footprint.iter().map(|offset| offset[axis]).max().unwrap_or(0);
        let [columns, rows] = [0, 1].map(|axis| self.area[axis][0]..self.area[axis][1].saturating_sub(reach(axis)));
        for point in points {
            let [left, top] = [0, 1].map(|axis| (point[axis] * scale + shift) as i32 as usize);
            if columns.contains(&left) && rows.contains(&top) {
                for offset in &offsets {
                    crate::blend(&mut self.pixels[top * stride + left + offset], colour, colour[3].into());
                }
            }
        }
    }
}
