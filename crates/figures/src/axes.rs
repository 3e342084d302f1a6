//! Axes with their grid and numerals, drawn by plotters on either of its backends.
//!
//! Only numerals go through plotters, at fixed places: measuring text would need a DOM.

use plotters::backend::DrawingBackend;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontFamily, FontStyle, RGBAColor, TextStyle};

use crate::geometry::{Point, Rect};
use crate::label::{FONT, SMALL};
use crate::palette::{Colour, Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Axes {
    pub area: Rect,
    /// The position in pixels and the label of each tick: along the bottom, then up the left.
    pub ticks: [Vec<(f64, String)>; 2],
}

impl Axes {
    /// Draws at `scale` backend pixels to the CSS pixel. `font_scale` undoes a backend's own idea of font size.
    pub fn draw<B: DrawingBackend>(&self, backend: &mut B, theme: Theme, scale: f64, font_scale: f64) {
        let Rect { left, top, right, bottom } = self.area;
        let device = |[x, y]: Point| ((x * scale).round() as i32, (y * scale).round() as i32);
        let (grid, frame) = (theme.ink().faded(0.07), theme.ink().faded(0.4));
        let mut lines = vec![([left, bottom], [right, bottom], frame)];
        let mut numerals = Vec::new();
        for (x, label) in &self.ticks[0] {
            lines.extend([([*x, top], [*x, bottom], grid), ([*x, bottom], [*x, bottom + 4.0], frame)]);
            numerals.push((label, [*x, bottom + 15.0], HPos::Center));
        }
        for (y, label) in &self.ticks[1] {
            lines.push(([left, *y], [right, *y], grid));
            numerals.push((label, [left - 7.0, *y], HPos::Right));
        }
        // Neither backend can fail once it exists, and a missing grid line would not be worth losing the figure for.
        for (from, to, colour) in lines {
            let style = rgba(colour).stroke_width(scale.max(1.0) as u32);
            backend.draw_line(device(from), device(to), &style).ok();
        }
        let font = FontDesc::new(FontFamily::Name(FONT), SMALL * scale * font_scale, FontStyle::Normal);
        let color = rgba(theme.muted()).to_backend_color();
        let mut style = TextStyle { font, color, pos: Pos::default() };
        for (label, at, side) in numerals {
            style.pos = Pos::new(side, VPos::Center);
            backend.draw_text(label, &style, device(at)).ok();
        }
    }
}

fn rgba(Colour { rgb: [r, g, b], alpha }: Colour) -> RGBAColor {
    RGBAColor(r, g, b, (f64::from(alpha) / 2.55).round() / 100.0)
}
