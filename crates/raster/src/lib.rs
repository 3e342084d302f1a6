//! The plane shaded by posterior: each device pixel is Σⱼ P(ωⱼ|x)·tintⱼ, to within 2 of 255 in every channel.
//!
//! The picture is split as a quadtree. In each square, Gaussians that cannot matter there are dropped, and a
//! square left with one colour is filled flat. In the other tiles only as many rows are evaluated as a bound on
//! the curvature calls for, and those between are interpolated.
//!
//! | Source of error | At most, of 255 |
//! |---|---|
//! | Rounding to bytes | 0.5 |
//! | Interpolation | 1.0 |
//! | Dropped terms | 0.2 |
//! | Fixed-point steps | 0.13 |
//! | f32 and the short exponential | 0.15 |
//!
//! This is a crate of its own so that it can be compiled for speed while the rest of a figure is compiled for size.

mod stamp;
mod stroke;
mod term;
mod tile;

use bytemuck::cast;
use term::Local;
pub use term::Term;
use tile::TILE;
use wide::i32x4;

/// What the dropped terms together may change a channel by.
const DROP_ERROR: f64 = 0.2;

/// RGBA pixels, transparent around a shaded area.
#[derive(Default)]
pub struct Raster {
    pixels: Vec<u32>,
    stride: usize,
    /// The range of the shaded columns, and of the rows.
    area: [[usize; 2]; 2],
}

impl Raster {
    /// The pixels from one row to the next. There may be more columns and rows than were asked for.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    /// Shades these ranges of columns and of rows in a picture of this width and height.
    pub fn draw(&mut self, size: [usize; 2], area: [[usize; 2]; 2], terms: &[Term]) {
        let [[left, right], [top, bottom]] = area;
        let padded = |axis: usize| size[axis].max(area[axis][1] + TILE);
        (self.stride, self.area) = (padded(0), area);
        self.pixels.resize(self.stride * padded(1), 0);
        let spread = spread(terms);
        let negligible = -(terms.len() as f64 * spread.max(1.0) / DROP_ERROR).ln();
        let side = (right - left).max(bottom - top).max(TILE).next_power_of_two();
        let mut tree = Quadtree { terms, spread, negligible, alive: (0..terms.len()).collect(), locals: Vec::new() };
        tree.shade(self, [left, top], side, 0);
        for (index, row) in self.pixels.chunks_exact_mut(self.stride).enumerate() {
            row[..left].fill(0);
            row[if (top..bottom).contains(&index) { right } else { left }..].fill(0);
        }
    }

    fn fill(&mut self, [left, top]: [usize; 2], side: usize, [r, g, b]: [u8; 3]) {
        let colour = u32::from_le_bytes([r, g, b, 255]);
        let end = (self.area[0][1] + 3).min(left + side);
        for row in self.pixels.chunks_exact_mut(self.stride).skip(top).take(side) {
            tile::fill(&mut row[left..end], colour);
        }
    }
}

/// Covers the first four pixels, each by its `opacity` in 256ths. Red and blue are blended together, as are green and alpha.
#[inline(always)]
fn blend(pixels: &mut [u32], [r, g, b, _]: [u8; 4], opacity: i32x4) {
    let Some(pixels) = pixels.first_chunk_mut::<4>() else { return };
    let (low_bytes, old) = (i32x4::splat(0x00ff_00ff), cast::<_, i32x4>(*pixels));
    let mix = |old: i32x4, ink: [u8; 2]| {
        let (old, ink) = (old & low_bytes, i32x4::splat(i32::from_le_bytes([ink[0], 0, ink[1], 0])));
        (old << 8) + (ink - old) * opacity + i32x4::splat(0x0080_0080)
    };
    *pixels = cast(((mix(old, [r, b]) >> 8) & low_bytes) | (mix(old >> 8, [g, 255]) & !low_bytes));
}

/// The widest range of any channel over the tints.
fn spread(terms: &[Term]) -> f64 {
    let range = |channel: usize| {
        let values = terms.iter().map(|term| term.tint[channel]);
        values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
    };
    f64::from(range(0).max(range(1)).max(range(2)))
}

struct Quadtree<'a> {
    terms: &'a [Term],
    spread: f64,
    /// A term whose log stays this far below another's is dropped.
    negligible: f64,
    /// A stack of index lists: the terms that matter in each square on the way down.
    alive: Vec<usize>,
    locals: Vec<Local>,
}

impl Quadtree<'_> {
    /// Shades one square, in which the terms `alive[from..]` may matter.
    fn shade(&mut self, raster: &mut Raster, corner: [usize; 2], side: usize, from: usize) {
        if corner[0] >= raster.area[0][1] || corner[1] >= raster.area[1][1] {
            return;
        }
        let end = self.alive.len();
        let half = side / 2;
        let strongest = self.keep_those_that_matter(corner.map(|at| (at + half) as f64), half as f64, from);
        if self.locals.iter().all(|local| local.tint == strongest) {
            raster.fill(corner, side, strongest);
        } else if side == TILE {
            let stride = raster.stride();
            tile::shade(&self.locals, self.spread, &mut raster.pixels[corner[1] * stride + corner[0]..], stride);
        } else {
            for [dx, dy] in [[0, 0], [half, 0], [0, half], [half, half]] {
                self.shade(raster, [corner[0] + dx, corner[1] + dy], half, end);
            }
        }
        self.alive.truncate(end);
    }

    /// Pushes the terms that matter within `half` of `centre`, leaves them in `locals` relative to the one that is
    /// strongest at the centre, and returns that one's tint.
    fn keep_those_that_matter(&mut self, centre: [f64; 2], half: f64, from: usize) -> [u8; 3] {
        self.locals.clear();
        self.locals.extend(self.alive[from..].iter().map(|&index| self.terms[index].about(centre)));
        let stronger = |a: Local, b: Local| if b.value > a.value || a.value.is_nan() { b } else { a };
        let Some(strongest) = self.locals.iter().copied().reduce(stronger) else { return [128; 3] };
        let mut kept = 0;
        for index in 0..self.locals.len() {
            let relative = self.locals[index].minus(&strongest);
            // A term of no weight, or one that has overflowed to NaN, is dropped too.
            if relative.highest(half) > self.negligible {
                self.locals[kept] = relative;
                self.alive.push(self.alive[from + index]);
                kept += 1;
            }
        }
        self.locals.truncate(kept);
        strongest.tint
    }
}
