//! A few rows of the picture, addressed as the whole picture is.

use bytemuck::cast;
use wide::i32x4;

/// The rows in a band: two tiles.
pub const BAND: usize = 64;

pub struct Band {
    /// With room on the right for a square that starts inside the area.
    pub pixels: Vec<u32>,
    pub stride: usize,
    /// The range of the shaded columns, and of the shaded rows. The band starts where that does.
    pub area: [[usize; 2]; 2],
}

impl Band {
    /// The pixels from this one on.
    #[inline(always)]
    pub fn onwards(&mut self, [column, row]: [usize; 2]) -> &mut [u32] {
        &mut self.pixels[(row - self.area[1][0]) * self.stride + column..]
    }

    pub fn fill(&mut self, corner: [usize; 2], side: usize, [r, g, b]: [u8; 3]) {
        for row in corner[1]..corner[1] + side {
            let fours = self.onwards([corner[0], row])[..side].as_chunks_mut::<4>().0;
            fours.fill([u32::from_le_bytes([r, g, b, 255]); 4]);
        }
    }

    /// Takes back what squares have shaded outside the area.
    pub fn clear_margins(&mut self) {
        let [[_, right], [top, bottom]] = self.area;
        for (index, row) in self.pixels.chunks_exact_mut(self.stride).enumerate() {
            row[if top + index < bottom { right } else { 0 }..].fill(0);
        }
    }

    /// Covers four pixels, each by its `opacity` in 256ths. Red and blue are blended together, as are green and alpha.
    #[inline(always)]
    pub fn blend(&mut self, first: [usize; 2], [r, g, b, _]: [u8; 4], opacity: i32x4) {
        let Some(pixels) = self.onwards(first).first_chunk_mut::<4>() else { return };
        let (low_bytes, old) = (i32x4::splat(0x00ff_00ff), cast::<_, i32x4>(*pixels));
        let mix = |old: i32x4, ink: [u8; 2]| {
            let (old, ink) = (old & low_bytes, i32x4::splat(i32::from_le_bytes([ink[0], 0, ink[1], 0])));
            (old << 8) + (ink - old) * opacity + i32x4::splat(0x0080_0080)
        };
        *pixels = cast(((mix(old, [r, b]) >> 8) & low_bytes) | (mix(old >> 8, [g, 255]) & !low_bytes));
    }
}
