//! A few rows of the picture, addressed as the whole picture is.

use bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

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

    /// Covers four pixels, each by the low half of its `opacity`, in 256ths.
    #[inline(always)]
    pub fn blend(&mut self, first: [usize; 2], brush: &Brush, opacity: i32x4) {
        let Some(pixels) = self.onwards(first).first_chunk_mut::<4>() else { return };
        let (old, opacity) = (cast::<_, u16x8>(*pixels), cast::<_, u32x4>(opacity) << 16);
        let opacity: u16x8 = cast(opacity | (opacity >> 16));
        let mix = |old: u16x8, ink: u16x8| -> u16x8 { (old << 8) + (ink - old) * opacity + brush.half };
        let (low, high): (u16x8, u16x8) = (mix((old << 8) >> 8, brush.ink[0]) >> 8, mix(old >> 8, brush.ink[1]) >> 8);
        *pixels = cast(low | (high << 8));
    }
}

/// A colour, ready for blending.
pub struct Brush {
    /// Red with blue, then green with alpha, for four pixels.
    ink: [u16x8; 2],
    /// Half a level, for rounding. As a constant, V8 would build it anew for each blend.
    half: u16x8,
    /// Its own opacity, in 256ths.
    pub strength: f32,
}

impl Brush {
    pub fn new([r, g, b, alpha]: [u8; 4]) -> Self {
        let ink = [[r, 0, b, 0], [g, 0, 255, 0]].map(|pair| cast([pair; 4]));
        Self { ink, half: u16x8::splat(128), strength: f32::from(alpha) * (256.0 / 255.0) }
    }
}
