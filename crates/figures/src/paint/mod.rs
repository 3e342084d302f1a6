//! Painting a scene. The canvas and SVG share everything but a few primitives.

mod canvas;
mod svg;

pub use canvas::paint_canvas;
pub use svg::{path_data, to_svg};

use crate::axes::Axes;
use crate::geometry::{Path, Point};
use crate::label::Text;
use crate::palette::Colour;
use crate::scene::{Mark, Scene, Stroke, Symbol};

/// The width of the rim behind a label.
const HALO: f64 = 3.0;
/// The width of a hollow symbol's outline.
pub const HOLLOW: f64 = 1.3;

trait Surface {
    fn axes(&mut self, axes: &Axes);
    fn fill(&mut self, outlines: &[Path], colour: Colour);
    fn stroke(&mut self, paths: &[Path], stroke: Stroke);
    fn symbols(&mut self, centres: &[Point], symbol: Symbol);
    fn text(&mut self, text: &Text, halo: Option<Colour>);
}

/// Paints the axes, these of the scene's marks, and the texts.
fn paint(scene: &Scene, marks: &[Mark], surface: &mut dyn Surface) {
    scene.axes.iter().for_each(|axes| surface.axes(axes));
    for mark in marks {
        match mark {
            Mark::Fill { outlines, colour } => surface.fill(outlines, *colour),
            Mark::Lines { paths, stroke } => surface.stroke(paths, *stroke),
            Mark::Symbols { centres, symbol } => surface.symbols(centres, *symbol),
        }
    }
    let is_over_plain_tints = scene.shading.as_ref().is_some_and(|shading| shading.clouds.is_empty());
    let halo = scene.theme.background().faded(if is_over_plain_tints { 0.4 } else { 0.75 });
    scene.texts.iter().for_each(|text| surface.text(text, text.halo.then_some(halo)));
}

/// The baseline that centres a line of text on its position. SVG converters ignore `dominant-baseline`.
fn baseline(text: &Text) -> f64 {
    text.at[1] + 0.36 * text.size
}

/// A length for CSS or SVG, to a hundredth of a pixel. Pictures hold thousands, so this is whole-number arithmetic.
fn coordinate(value: f64) -> String {
    let hundredths = (value.abs() * 100.0 + 0.5) as usize;
    let mut text = String::from(if value < 0.0 && hundredths > 0 { "-" } else { "" }) + &(hundredths / 100).to_string();
    if !hundredths.is_multiple_of(100) {
        text.push('.');
        text.push_str((100 + hundredths % 100).to_string()[1..].trim_end_matches('0'));
    }
    text
}

#[test]
fn coordinates_are_short_decimals() {
    assert_eq!([12.0, -0.054, 3.499, 100.1, -0.001].map(coordinate), ["12", "-0.05", "3.5", "100.1", "0"]);
}
