//! Painting a scene. The canvas and SVG share everything but a few primitives.

mod canvas;
mod svg;

pub use canvas::Painter;
pub use svg::{path_data, to_svg};

use crate::axes::Axes;
use crate::geometry::{Path, Point};
use crate::label::Text;
use crate::palette::Colour;
use crate::scene::{Mark, Scene, Stroke, Symbol};

/// The width of the rim behind a label, and of a hollow symbol's outline.
const HALO: f64 = 3.0;
const HOLLOW: f64 = 1.3;

trait Surface {
    fn axes(&mut self, axes: &Axes);
    fn fill(&mut self, outlines: &[Path], colour: Colour);
    fn stroke(&mut self, paths: &[Path], stroke: Stroke);
    fn symbols(&mut self, centres: &[Point], symbol: Symbol);
    fn text(&mut self, text: &Text, halo: Option<Colour>);
}

/// Paints every layer above the shading.
fn paint(scene: &Scene, surface: &mut dyn Surface) {
    scene.axes.iter().for_each(|axes| surface.axes(axes));
    for mark in &scene.marks {
        match mark {
            Mark::Fill { outlines, colour } => surface.fill(outlines, *colour),
            Mark::Lines { paths, stroke } => surface.stroke(paths, *stroke),
            Mark::Symbols { centres, symbol } => surface.symbols(centres, *symbol),
        }
    }
    let halo = scene.theme.background().faded(if scene.shading.is_some() { 0.4 } else { 0.75 });
    scene.texts.iter().for_each(|text| surface.text(text, text.halo.then_some(halo)));
}

/// The baseline that centres a line of text on its position. SVG converters ignore `dominant-baseline`.
fn baseline(text: &Text) -> f64 {
    text.at[1] + 0.36 * text.size
}
