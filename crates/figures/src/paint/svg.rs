//! Writing a scene as a standalone SVG 1.1 document, with only what converters for slides and LaTeX understand.

use plotters::backend::{DrawingBackend, SVGBackend};

use super::{HALO, HOLLOW, Surface, baseline, coordinate, paint};
use crate::axes::Axes;
use crate::geometry::{Path, Point, Rect};
use crate::label::{Anchor, FONT, Text, printable};
use crate::palette::{Colour, Theme};
use crate::scene::{Scene, Stroke, Symbol};
use crate::shading::Cloud;
use crate::shape::Shape;

/// plotters takes whole coordinates, so it draws this many times larger and is scaled down.
const AXES_SCALE: f64 = 4.0;
/// plotters-svg divides every font size by this.
const AXES_FONT_SCALE: f64 = 1.24;

pub fn to_svg(scene: &Scene) -> String {
    let [width, height] = [scene.bounds.width(), scene.bounds.height()].map(coordinate);
    let (title, description) = (escaped(&scene.title), escaped(&format!("{} {}", scene.description, scene.caption)));
    let header = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{title}</title>\n<desc>{}</desc>\n",
        description.trim()
    );
    let mut svg = Svg { text: header, bounds: scene.bounds, theme: scene.theme };
    svg.fill(&[scene.bounds.outline()], scene.theme.background());
    if let Some(shading) = &scene.shading {
        shading.regions.iter().for_each(|(outlines, colour)| svg.fill(outlines, *colour));
        shading.clouds.iter().for_each(|cloud| svg.cloud(cloud));
    }
    paint(scene, &scene.marks, &mut svg);
    svg.text + "</svg>\n"
}

struct Svg {
    text: String,
    bounds: Rect,
    theme: Theme,
}

impl Svg {
    fn path(&mut self, data: &str, style: &str) {
        self.text += &format!("<path d=\"{data}\" {style}/>\n");
    }

    /// One dot from each cell of a grid, so the size of the file does not grow with the sample.
    fn cloud(&mut self, Cloud { centres, symbol }: &Cloud) {
        let cell = symbol.radius.ceil().max(2.0);
        let columns = (self.bounds.width() / cell) as usize + 2;
        let mut seen = vec![false; columns * ((self.bounds.height() / cell) as usize + 2)];
        let mut data = String::new();
        for centre in centres {
            let [column, row] = centre.map(|at| (at / cell).round());
            if !std::mem::replace(&mut seen[row as usize * columns + column as usize], true) {
                data += &(pair("M", centre.map(f64::round)) + "h0");
            }
        }
        // Dots of one path do not darken one another, so none is left as faint as on the screen.
        let colour = Colour { alpha: symbol.colour.alpha.max(150), ..symbol.colour };
        self.path(&data, &pen(Stroke::solid(colour, 2.0 * symbol.radius.max(0.85))));
    }
}

impl Surface for Svg {
    fn axes(&mut self, axes: &Axes) {
        let size = [self.bounds.width(), self.bounds.height()].map(|side| (side * AXES_SCALE) as u32);
        let mut drawn = String::new();
        let mut backend = SVGBackend::with_string(&mut drawn, (size[0], size[1]));
        axes.draw(&mut backend, self.theme, AXES_SCALE, AXES_FONT_SCALE);
        backend.present().ok();
        drop(backend);
        // Keep the elements and leave out their own document, and the font that they inherit anyway.
        let elements = drawn.split_once('\n').map_or("", |(_, rest)| rest).trim_end().trim_end_matches("</svg>");
        let elements = elements.replace(&format!(" font-family=\"{FONT}\""), "");
        self.text +=
            &format!("<g transform=\"scale({})\" stroke-linecap=\"butt\">\n{elements}</g>\n", 1.0 / AXES_SCALE);
    }

    fn fill(&mut self, outlines: &[Path], colour: Colour) {
        self.path(&path_data(outlines, true), &painted("fill", colour));
    }

    fn stroke(&mut self, paths: &[Path], stroke: Stroke) {
        self.path(&path_data(paths, false), &pen(stroke));
    }

    fn symbols(&mut self, centres: &[Point], symbol: Symbol) {
        let outline = symbol.shape.outline(symbol.radius);
        let [dx, dy] = outline[0];
        let sides: String =
            outline.windows(2).map(|to| pair("l", [to[1][0] - to[0][0], to[1][1] - to[0][1]])).collect();
        let radius = coordinate(symbol.radius);
        let across = coordinate(2.0 * symbol.radius);
        let sides = match symbol.shape {
            Shape::Circle => format!("a{radius} {radius} 0 0 0 0 {across}a{radius} {radius} 0 0 0 0-{across}"),
            _ => sides,
        };
        let data: String = centres.iter().map(|&[x, y]| pair("M", [x + dx, y + dy]) + &sides + "z").collect();
        let style =
            if symbol.hollow { pen(Stroke::solid(symbol.colour, HOLLOW)) } else { painted("fill", symbol.colour) };
        self.path(&data, &style);
    }

    fn text(&mut self, text: &Text, halo: Option<Colour>) {
        let anchor = match text.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let [x, y] = [text.at[0], baseline(text)].map(coordinate);
        let weight = if text.bold { " font-weight=\"600\"" } else { "" };
        let (size, content) = (coordinate(text.size), escaped(&text.content));
        let halo = halo.map(|colour| pen(Stroke::solid(colour, HALO)));
        for style in halo.into_iter().chain([painted("fill", text.colour)]) {
            self.text += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} text-anchor=\"{anchor}\" {style}>{content}</text>\n"
            );
        }
    }
}

/// The `d` attribute for polylines or polygons.
pub fn path_data(paths: &[Path], closed: bool) -> String {
    let mut data = String::new();
    for path in paths {
        for (index, &point) in path.iter().enumerate() {
            data += &pair(if index == 0 { "M" } else { "L" }, point);
        }
        data += if closed { "z" } else { "" };
    }
    data
}

fn pair(command: &str, [x, y]: Point) -> String {
    [command, &coordinate(x), " ", &coordinate(y)].concat()
}

/// SVG 1.1 has no colours with alpha.
fn painted(property: &str, colour: Colour) -> String {
    let opaque = format!("{property}=\"{}\"", Colour { alpha: 255, ..colour }.css());
    match colour.alpha {
        255 => opaque,
        alpha => format!("{opaque} {property}-opacity=\"{}\"", coordinate(f64::from(alpha) / 255.0)),
    }
}

fn pen(stroke @ Stroke { colour, width, .. }: Stroke) -> String {
    let dash = stroke.dashes().map(|lengths| lengths.map(coordinate));
    let dash = dash.map(|[on, off]| format!(" stroke-dasharray=\"{on} {off}\"")).unwrap_or_default();
    format!("fill=\"none\" {} stroke-width=\"{}\"{dash}", painted("stroke", colour), coordinate(width))
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
