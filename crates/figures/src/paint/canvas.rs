//! Painting on a canvas: the raster's pixels, then marks and text.

use bayes_raster::Raster;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::js_sys::Array;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{HALO, HOLLOW, Surface, baseline, coordinate, paint};
use crate::axes::Axes;
use crate::geometry::{Path, Point, distance};
use crate::label::{Anchor, FONT, Text};
use crate::palette::{Colour, Theme};
use crate::scene::{Mark, Scene, Stroke, Symbol};
use crate::shading::stamp;
use crate::shape::Shape;

/// Sizes the canvas to the device and paints the scene. Fails if the browser gives no 2-D context.
pub fn paint_canvas(scene: &Scene, ratio: f64, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
    let [width, height] = [scene.bounds.width(), scene.bounds.height()].map(|side| (side * ratio).round() as u32);
    // Setting a canvas's size allocates and clears it even when the size is the same.
    if canvas.width() != width || canvas.height() != height {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context = canvas.get_context("2d")?.ok_or("The browser gave no 2-D canvas context.")?;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.reset_transform()?;
    let mut marks = &scene.marks[..];
    if let Some(shading) = &scene.shading {
        let mut raster = shading.raster([width as usize, height as usize], ratio);
        marks = draw_in_pixels(&mut raster, marks, ratio);
        // The image is a view of wasm memory, so it is used at once and never kept. Whole rows cannot be refused.
        raster.render(&mut |first, stride, bytes| {
            let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), stride as u32);
            image.and_then(|image| context.put_image_data(&image, 0.0, first as f64)).ok();
        });
    } else {
        context.clear_rect(0.0, 0.0, width.into(), height.into());
    }
    context.scale(ratio, ratio)?;
    context.set_line_cap("round");
    paint(scene, marks, &mut Canvas { element: canvas, context, ratio, theme: scene.theme, font: None });
    Ok(())
}

/// Draws the lowest marks into the raster, as far as that is quicker than the canvas, and returns the rest.
fn draw_in_pixels<'a>(raster: &mut Raster, mut marks: &'a [Mark], ratio: f64) -> &'a [Mark] {
    while let [mark, above @ ..] = marks {
        match mark {
            Mark::Lines { paths, stroke } if stroke.dashes().is_none() => {
                paths.iter().for_each(|path| raster.stroke(path, ratio, stroke.width * ratio, stroke.colour.rgba()));
            }
            Mark::Symbols { centres, symbol } if centres.len() > 1 => stamp(raster, centres, *symbol, ratio),
            _ => break,
        }
        marks = above;
    }
    marks
}

/// The calls whose results are dropped below throw only for arguments of the wrong type.
struct Canvas<'a> {
    element: &'a HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    ratio: f64,
    theme: Theme,
    /// The size and weight of the font in use: setting a font is slow.
    font: Option<(f64, bool)>,
}

impl Canvas<'_> {
    fn trace(&self, path: &[Point], [dx, dy]: Point) {
        for (index, &[x, y]) in path.iter().enumerate() {
            if index == 0 { self.context.move_to(x + dx, y + dy) } else { self.context.line_to(x + dx, y + dy) }
        }
    }

    fn trace_all(&self, paths: &[Path]) {
        self.context.begin_path();
        paths.iter().for_each(|path| self.trace(path, [0.0; 2]));
    }

    /// Strokes each straight line as strands side by side, none wider than a device pixel. A browser without a GPU
    /// draws those several times faster than one wide line.
    fn hatch(&self, lines: &[Path], stroke: Stroke) {
        let strands = (stroke.width * self.ratio).ceil();
        let width = 0.999 * stroke.width / strands;
        self.context.begin_path();
        for line in lines {
            let ([[x0, y0], [x1, y1]], length) = ([line[0], line[1]], distance(line[0], line[1]));
            for strand in 0..strands as usize {
                let aside = (strand as f64 - (strands - 1.0) / 2.0) * width / length;
                self.trace(line, [aside * (y1 - y0), aside * (x0 - x1)]);
            }
        }
        self.pen(Stroke::solid(stroke.colour, width));
        self.context.stroke();
    }

    fn pen(&self, stroke: Stroke) {
        let dash = Array::new();
        for length in stroke.dashes().into_iter().flatten() {
            dash.push(&length.into());
        }
        self.context.set_line_dash(&dash).ok();
        self.context.set_line_width(stroke.width);
        self.context.set_line_join("round");
        self.context.set_stroke_style_str(&stroke.colour.css());
    }
}

impl Surface for Canvas<'_> {
    /// plotters knows nothing of pixel ratios, so it draws in device pixels.
    fn axes(&mut self, axes: &Axes) {
        let Some(mut backend) = CanvasBackend::with_canvas_object(self.element.clone()) else { return };
        self.pen(Stroke::solid(self.theme.ink(), 1.0));
        self.context.save();
        self.context.reset_transform().ok();
        self.context.set_line_cap("butt");
        axes.draw(&mut backend, self.theme, self.ratio, 1.0);
        self.context.restore();
    }

    fn fill(&mut self, outlines: &[Path], colour: Colour) {
        self.trace_all(outlines);
        self.context.set_fill_style_str(&colour.css());
        self.context.fill();
    }

    fn stroke(&mut self, paths: &[Path], stroke: Stroke) {
        if paths.len() > 1 && stroke == Stroke::solid(stroke.colour, 1.0) && paths.iter().all(|path| path.len() == 2) {
            return self.hatch(paths, stroke);
        }
        self.trace_all(paths);
        self.pen(stroke);
        // A curve's hundreds of shallow corners look the same unrounded, and stroke faster.
        self.context.set_line_join("bevel");
        self.context.stroke();
    }

    /// One small path each: a single path of many overlapping symbols is far slower to fill.
    fn symbols(&mut self, centres: &[Point], symbol: Symbol) {
        let outline = symbol.shape.outline(symbol.radius);
        self.pen(Stroke::solid(symbol.colour, HOLLOW));
        self.context.set_fill_style_str(&symbol.colour.css());
        for &centre in centres {
            self.context.begin_path();
            if symbol.shape == Shape::Circle {
                self.context.arc(centre[0], centre[1], symbol.radius, 0.0, std::f64::consts::TAU).ok();
            } else {
                self.trace(&outline, centre);
            }
            self.context.close_path();
            if symbol.hollow { self.context.stroke() } else { self.context.fill() }
        }
    }

    fn text(&mut self, text: &Text, halo: Option<Colour>) {
        if self.font.replace((text.size, text.bold)) != self.font {
            self.context.set_font(&[if text.bold { "600 " } else { "" }, &coordinate(text.size), "px ", FONT].concat());
        }
        self.context.set_text_align(match text.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        if let Some(colour) = halo {
            self.pen(Stroke::solid(colour, HALO));
            self.context.stroke_text(&text.content, text.at[0], baseline(text)).ok();
        }
        self.context.set_fill_style_str(&text.colour.css());
        self.context.fill_text(&text.content, text.at[0], baseline(text)).ok();
    }
}
