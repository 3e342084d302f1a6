//! Each Gaussian's mean and ellipses, and the handles that move them.

use std::f64::consts::{PI, TAU};

use bayes_core::{Class, Gaussian, Matrix, Model};
use bayes_scenario::{Edit, Family, Lock};
use bayes_text::{Decimal, percent, resolved, significant};

use crate::geometry::{Path, Point, distance, shifted};
use crate::label::{SMALL, Text};
use crate::messages::*;
use crate::plot::Plot;
use crate::request::{Request, path, set};
use crate::scene::{Grip, Scene, Stroke, Symbol, Travel};

/// The Mahalanobis radius of the ellipse that carries the handles.
const OUTER: f64 = 2.0;
/// Up to this many Gaussians have an inner ellipse too; then axis handles; then any handle or ellipse at all.
const MOST: [usize; 3] = [4, 12, 64];

/// A Gaussian class, or one component of a mixture.
pub struct Part<'a> {
    class: Class,
    gaussian: &'a Gaussian,
    name: String,
    /// Its path in the scenario.
    field: String,
    is_first: bool,
    ellipse: Ellipse,
}

/// A Gaussian's contour at Mahalanobis radius 1, in pixels. Its axes are at right angles on the screen, which
/// is what a hand expects even where the two scales differ.
#[derive(Clone, Copy)]
struct Ellipse {
    centre: Point,
    axes: [Point; 2],
}

impl Ellipse {
    fn of(gaussian: &Gaussian, [i, j]: [usize; 2], plot: &Plot) -> Self {
        let (cov, [dx, dy]) = (gaussian.cov(), [plot.x.per_pixel(), plot.y.per_pixel()]);
        let (xx, xy, yy) = (cov[(i, i)] / dx / dx, cov[(i, j)] / dx / dy, cov[(j, j)] / dy / dy);
        let gap = distance([(xx - yy) / 2.0, xy], [0.0; 2]);
        let angle = if gap > 1e-3 * (xx + yy) { (2.0 * xy).atan2(xx - yy) / 2.0 } else { 0.0 };
        let long = if angle == 0.0 { xx } else { xx.midpoint(yy) + gap };
        let [long, short] = [long.sqrt(), (xx + yy - long).max(0.0).sqrt()];
        let axes = [[long * angle.cos(), long * angle.sin()], [short * angle.sin(), -short * angle.cos()]];
        Self { centre: plot.pixel([gaussian.mean()[i], gaussian.mean()[j]]), axes }
    }

    fn at(&self, radius: f64, angle: f64) -> Point {
        let ([a, b], cos, sin) = (self.axes, radius * angle.cos(), radius * angle.sin());
        shifted(self.centre, a[0] * cos + b[0] * sin, a[1] * cos + b[1] * sin)
    }

    /// The visible stretches of the contour at a Mahalanobis radius, to about a tenth of a pixel.
    fn contour(&self, plot: &Plot, radius: f64) -> Vec<Path> {
        let steps = (PI * (5.0 * radius * length(self.axes[0])).sqrt()).clamp(16.0, 2048.0) as usize;
        let ring: Path = (0..=steps).map(|step| self.at(radius, TAU * step as f64 / steps as f64)).collect();
        plot.area.clip_line(&ring)
    }

    /// The same ellipse with axis `index` being the one, of its four half-axes, that points most nearly at `target`.
    fn turned_to(self, index: usize, target: Point) -> Self {
        let ([a, b], to) = (self.axes, shifted(target, -self.centre[0], -self.centre[1]));
        let lean = |axis: Point| (axis[0] * to[0] + axis[1] * to[1]) / length(axis);
        // A circle has no axes of its own, so they may follow the hand.
        let is_round = length(a) < 1.01 * length(b) && length(to) > 0.0;
        let (along, other) = if is_round {
            let along = scaled(to, length(a) / length(to));
            (along, [along[1], -along[0]])
        } else if lean(a).abs() >= lean(b).abs() {
            (scaled(a, lean(a).signum()), b)
        } else {
            (scaled(b, lean(b).signum()), a)
        };
        let other = scaled([along[1], -along[0]], length(other) / length(along));
        Self { axes: if index == 0 { [along, other] } else { [scaled(other, -1.0), along] }, ..self }
    }
}

fn length(vector: Point) -> f64 {
    distance(vector, [0.0; 2])
}

fn scaled(vector: Point, factor: f64) -> Point {
    vector.map(|value| value * factor)
}

pub fn parts<'a>(request: &Request<'a>, plot: &Plot) -> Vec<Part<'a>> {
    let (scenario, mut parts) = (request.scenario, Vec::new());
    for class in scenario.model().classes() {
        let gaussians = scenario.model().likelihood(class).gaussians();
        for (index, (_, gaussian)) in gaussians.iter().enumerate() {
            let (mut name, mut field) = (request.name(class), path("classes", class.0, ".likelihood"));
            if matches!(scenario.family(class), Family::Mixture { .. }) {
                name = request.say(&COMPONENT, &[&name, &(index + 1).to_string()]);
                field = path(&[&field, ".components"].concat(), index, "");
            }
            let ellipse = Ellipse::of(gaussian, scenario.display().features(), plot);
            parts.push(Part { class, gaussian, name, field, is_first: index == 0, ellipse });
        }
    }
    if parts.len() > MOST[2] {
        parts.retain(|part| part.is_first);
    }
    parts
}

/// The share of a Gaussian on the plane that lies within a Mahalanobis radius r: 1 − exp(−r²/2).
fn mass_within(radius: f64) -> String {
    percent(1.0 - (-radius * radius / 2.0).exp())
}

fn radii(parts: &[Part]) -> &'static [f64] {
    if parts.len() <= MOST[0] { &[OUTER, 1.0] } else { &[OUTER] }
}

pub fn draw(request: &Request, scene: &mut Scene, plot: &Plot, parts: &[Part]) {
    for part in parts {
        let look = scene.theme.class(part.class);
        for &radius in radii(parts) {
            let stroke = if radius == OUTER {
                Stroke::solid(look.colour, 1.6)
            } else {
                Stroke::solid(look.colour.faded(0.6), 1.0)
            };
            scene.lines(part.ellipse.contour(plot, radius), stroke);
        }
        if plot.area.contains(part.ellipse.centre) {
            scene.marker(part.ellipse.centre, Symbol::of(look, 4.5));
        }
    }
    let key = if radii(parts).len() == 2 { &TWO_ELLIPSES_KEY } else { &ONE_ELLIPSE_KEY };
    scene.explain(&request.say(key, &[&mass_within(OUTER), &mass_within(1.0)]));
    request.scenario.truth().into_iter().for_each(|truth| draw_truth(request, scene, plot, truth));
}

fn draw_truth(request: &Request, scene: &mut Scene, plot: &Plot, truth: &Model) {
    for class in truth.classes() {
        for (_, gaussian) in truth.likelihood(class).gaussians().iter().take(MOST[1]) {
            let contour = Ellipse::of(gaussian, request.scenario.display().features(), plot).contour(plot, OUTER);
            scene.lines(contour, Stroke::dashed(scene.theme.class(class).colour, 1.1));
        }
    }
    scene.explain(TRUE_ELLIPSES_KEY.text(request.lang));
}

pub fn label(request: &Request, scene: &mut Scene, plot: &Plot, parts: &[Part]) {
    let around = |part: &Part, radius: f64| [2.4, 3.9, 5.5, 0.8, PI, 4.7].map(|angle| part.ellipse.at(radius, angle));
    for part in parts.iter().filter(|part| part.is_first) {
        let spots = [&[part.ellipse.centre][..], &around(part, 1.0)].concat();
        scene.label(request.class_label(part.class).size(13.0), &spots, 11.0, plot.area);
    }
    let Some(part) = parts.iter().find(|part| length(part.ellipse.axes[1]) > 16.0) else { return };
    for &radius in radii(parts) {
        let text = Text::new(&mass_within(radius), scene.theme.class(part.class).ink).size(SMALL - 0.5);
        let mut spots = around(part, radius).into_iter().filter(|&spot| plot.area.grown(-18.0).contains(spot));
        spots.any(|spot| scene.text_if_free(Text { halo: true, at: spot, ..text.clone() }));
    }
}

pub fn add_handles(request: &Request, scene: &mut Scene, plot: &Plot, parts: &[Part]) {
    let features = request.scenario.display().features();
    for part in parts {
        let look = scene.theme.class(part.class);
        let mean = features.map(|feature| part.gaussian.mean()[feature]);
        let [x, y] =
            [(mean[0], plot.x), (mean[1], plot.y)].map(|(at, scale)| resolved(at, scale.per_pixel().abs() / 10.0));
        let (id, value) = ([&part.field, ".mean"].concat(), ["(", &x, ", ", &y, ")"].concat());
        if parts.len() <= MOST[1] {
            scene.describe(&request.say(&MEAN_IS, &[&part.name, &value]));
            add_axis_handles(request, scene, plot, part);
        }
        if plot.area.grown(1.0).contains(part.ellipse.centre) {
            let (field, plot) = (id.clone(), *plot);
            let moved = move |to: Point| {
                let edit = |(feature, value): (usize, f64)| set(&path(&field, feature, ""), value.into());
                features.into_iter().zip(plot.picked(to)).map(edit).collect()
            };
            let grip = Grip::new(&id, part.ellipse.centre, Travel::Xy, moved);
            scene.handle(grip, request.say(&MEAN_OF, &[&part.name]), value, Symbol::of(look, 6.5));
        }
    }
}

fn add_axis_handles(request: &Request, scene: &mut Scene, plot: &Plot, part: &Part) {
    let display = request.scenario.display();
    let ids = [0, 1].map(|index| path(&[&part.field, ".axes"].concat(), index, ""));
    let turned = (0..2).find_map(|index| Some(part.ellipse.turned_to(index, request.last_position(&ids[index])?)));
    let (ellipse, is_round) = (turned.unwrap_or(part.ellipse), display.lock() == Lock::Spherical);
    for (index, id) in ids.iter().enumerate().take(if is_round { 1 } else { 2 }) {
        let axis = ellipse.axes[index];
        let ends = [OUTER, -OUTER].map(|reach| shifted(ellipse.centre, reach * axis[0], reach * axis[1]));
        let Some(at) = ends.into_iter().find(|&end| plot.area.grown(2.0).contains(end)) else { continue };
        let stretch = Stretch { ellipse, index, plot: *plot, features: display.features(), is_round };
        let (field, cov) = (part.field.clone(), part.gaussian.cov().clone());
        let moved = move |to: Point| vec![Edit::Covariance { path: field.clone(), cov: stretch.apply(&cov, to) }];
        let label = request.say(if is_round { &SPREAD_OF } else { &AXIS_OF }, &[&part.name, &(index + 1).to_string()]);
        let value = ["σ = ", &significant(length(stretch.in_data(axis)), 3)].concat();
        let symbol = Symbol::dot(scene.theme.class(part.class).colour, 4.2);
        scene.handle(Grip::new(id, at, Travel::Xy, moved), label, value, symbol);
    }
}

/// Pulling one axis of an ellipse. The other keeps its length and stays at a right angle.
#[derive(Clone, Copy)]
struct Stretch {
    ellipse: Ellipse,
    index: usize,
    plot: Plot,
    features: [usize; 2],
    is_round: bool,
}

impl Stretch {
    fn in_data(&self, vector: Point) -> Point {
        [vector[0] * self.plot.x.per_pixel(), vector[1] * self.plot.y.per_pixel()]
    }

    /// AΣAᵀ, where A takes the old axes to the new ones and leaves the other features alone.
    /// Unlike writing into the 2×2 block, that keeps Σ positive definite in any dimension.
    fn apply(&self, cov: &Matrix, to: Point) -> Vec<Vec<f64>> {
        let Ellipse { centre, axes } = self.ellipse;
        let pulled = scaled(shifted(self.plot.area.nearest(to), -centre[0], -centre[1]), 1.0 / OUTER);
        let pulled =
            if length(pulled) < 2.0 { scaled(axes[self.index], 2.0 / length(axes[self.index])) } else { pulled };
        let old = [axes[self.index], axes[1 - self.index]];
        if self.is_round {
            let variance = Decimal::new(length(self.in_data(pulled)).powi(2)).significant(3).value();
            return Matrix::from_fn(cov.size(), |i, j| if i == j { variance } else { 0.0 }).to_rows();
        }
        let side = (old[0][1] * old[1][0] - old[0][0] * old[1][1]).signum();
        let new = [pulled, scaled([pulled[1], -pulled[0]], side * length(old[1]) / length(pulled))];
        let ([p, q], [u, v]) = (old.map(|axis| self.in_data(axis)), new.map(|axis| self.in_data(axis)));
        let det = p[0] * q[1] - p[1] * q[0];
        let block = [0, 1].map(|i| [(u[i] * q[1] - v[i] * p[1]) / det, (v[i] * p[0] - u[i] * q[0]) / det]);
        // The rows of A, each as its two entries.
        let row = |i: usize| match self.features.iter().position(|&feature| feature == i) {
            Some(axis) => [(self.features[0], block[axis][0]), (self.features[1], block[axis][1])],
            None => [(i, 1.0), (i, 0.0)],
        };
        let entry = |i: usize, j: usize| -> f64 {
            row(i).iter().flat_map(|&(k, a)| row(j).map(|(l, b)| a * b * cov[(k, l)])).sum()
        };
        // Short numbers read well, but a thin ellipse or a large matrix could not spare its digits.
        let thinness = length(new[0]) / length(new[1]);
        let digits = if cov.size() == 2 && thinness.max(1.0 / thinness) < 5.0 { 3 } else { 8 };
        let rounded = |i: usize, j: usize| {
            let place = Decimal::new(entry(i, i).sqrt() * entry(j, j).sqrt()).exponent() + 1 - digits;
            let is_shown = self.features.contains(&i) || self.features.contains(&j);
            if is_shown { Decimal::new(entry(i.min(j), i.max(j))).to_place(place).value() } else { cov[(i, j)] }
        };
        Matrix::from_fn(cov.size(), rounded).to_rows()
    }
}
