//! Symbols stamped straight into the pixels: a canvas path for each of 100,000 points would take many frames.

use crate::Raster;

impl Raster {
    /// Blends `colour` into the pixels `point`·`scale` + `shift` + `offset`, for every point and every offset of the
    /// footprint. A symbol that would cross the edge is left out.
    // Inlined, it would be compiled for size like its caller.
    #[inline(never)]
    pub fn stamp(
        &mut self,
        points: &[[f64; 2]],
        scale: f64,
        shift: [f64; 2],
        footprint: &[[usize; 2]],
        colour: [u8; 4],
    ) {
        let stride = self.stride();
        let offsets: Vec<usize> = footprint.iter().map(|[x, y]| y * stride + x).collect();
        let reach = |axis: usize| footprint.iter().map(|offset| offset[axis]).max().unwrap_or(0);
        let [width, height] = [0, 1].map(|axis| self.size[axis].saturating_sub(reach(axis)));
        // Red and blue are blended together, in 256ths.
        let [r, g, b, opacity] = colour.map(u32::from);
        let (red_blue, green) = ((r | b << 16) * opacity + 0x0080_0080, (g << 8) * opacity + 0x8000);
        for point in points {
            let [left, top] = [0, 1].map(|axis| (point[axis] * scale + shift[axis]) as i32 as usize);
            if left >= width || top >= height {
                continue;
            }
            for offset in &offsets {
                let pixel = &mut self.pixels[top * stride + left + offset];
                let mix = |mask: u32, ink: u32| (((*pixel & mask) * (256 - opacity) + ink) >> 8) & mask;
                *pixel = mix(0x00ff_00ff, red_blue) | mix(0xff00, green) | 0xff00_0000;
            }
        }
    }
}
