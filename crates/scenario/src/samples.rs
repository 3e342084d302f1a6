//! Labelled points to draw: the reader's own, or a seeded draw from the model.

use std::{cell::OnceCell, rc::Rc};

use bayes_core::{Class, Model, Rng, Space};
use bayes_text::Fault;

use crate::{
    Json,
    check::{self, Field, messages::*},
    limits::SAMPLE_NUMBERS,
};

/// Above this, JSON numbers skip integers.
const LARGEST_SEED: f64 = 9_007_199_254_740_992.0;

/// About how many coordinates can be drawn, judged and painted in a small part of a frame.
const FEW_NUMBERS: usize = 12_000;

/// Labelled points. An outcome or a count is a point with one coordinate.
#[derive(Debug, PartialEq)]
pub struct Samples {
    pub dimension: usize,
    /// Row-major coordinates, as `Policy::classify` takes them.
    pub points: Vec<f64>,
    pub labels: Vec<Class>,
    /// Whether these are the reader's own data rather than a draw.
    pub own: bool,
}

impl Samples {
    /// `size` points drawn from `model`. The same seed always gives the same points.
    pub fn draw(model: &Model, size: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut samples = Self::empty(model.space(), false);
        samples.points.resize(size * samples.dimension, 0.0);
        for point in samples.points.chunks_exact_mut(samples.dimension) {
            let class = model.sample_class(&mut rng);
            model.likelihood(class).sample_into(&mut rng, point);
            samples.labels.push(class);
        }
        samples
    }

    /// Each point with its class.
    pub fn iter(&self) -> impl Iterator<Item = (&[f64], Class)> {
        self.points.chunks_exact(self.dimension).zip(self.labels.iter().copied())
    }

    /// One of every `step` points. Which one varies, since a file's classes may take turns.
    fn thinned(&self, step: usize) -> Self {
        let (mut rng, mut kept) = (Rng::new(0), Self { points: Vec::new(), labels: Vec::new(), ..*self });
        for run in 0..self.labels.len() / step {
            let index = run * step + rng.below(step);
            kept.points.extend_from_slice(&self.points[index * self.dimension..][..self.dimension]);
            kept.labels.push(self.labels[index]);
        }
        kept
    }

    fn empty(space: Space, own: bool) -> Self {
        Self { dimension: space.width(), points: Vec::new(), labels: Vec::new(), own }
    }
}

/// The checked `samples` key. A draw waits until it is first shown.
pub(crate) struct Source {
    size: usize,
    /// Of a draw.
    seed: Option<u64>,
    all: OnceCell<Rc<Samples>>,
    some: OnceCell<Rc<Samples>>,
}

impl Source {
    pub fn check(field: &Field, model: &Model) -> Result<Self, Fault> {
        if model.space() == Space::Given {
            return Err(field.fault(&ONLY_GIVEN, &[]));
        }
        if is_own(field.json) {
            let samples = Rc::new(own(field, model)?);
            return Ok(Self { size: samples.labels.len(), seed: None, all: samples.into(), some: OnceCell::new() });
        }
        field.only_keys(&["size", "seed"])?;
        let (size, seed) = (field.key("size"), field.key("seed"));
        let most = SAMPLE_NUMBERS / model.space().width();
        if size.whole()? > most {
            return Err(size.fault(&LIMIT_SAMPLES, &[&most.to_string()]));
        }
        let number = seed.present().map_or(Ok(0.0), |seed| seed.number())?;
        if number.fract() != 0.0 || !(0.0..=LARGEST_SEED).contains(&number) {
            return Err(seed.fault(&SEED, &[]));
        }
        Ok(Self { size: size.whole()?, seed: Some(number as u64), all: OnceCell::new(), some: OnceCell::new() })
    }

    pub fn samples(&self, model: &Model) -> Rc<Samples> {
        self.all.get_or_init(|| Rc::new(Samples::draw(model, self.size, self.seed.unwrap_or(0)))).clone()
    }

    /// The start of a draw, or every so many of the reader's points. `None` if all of them are few enough.
    pub fn some(&self, model: &Model) -> Option<Rc<Samples>> {
        let step = self.size * model.space().width() / FEW_NUMBERS;
        let pick = || match self.seed {
            Some(seed) => Samples::draw(model, self.size / step, seed),
            None => self.samples(model).thinned(step),
        };
        (step > 1).then(|| self.some.get_or_init(|| Rc::new(pick())).clone())
    }
}

fn own(field: &Field, model: &Model) -> Result<Samples, Fault> {
    field.only_keys(&["points", "labels"])?;
    let (points, labels, space) = (field.key("points"), field.key("labels"), model.space());
    labels.length(points.items()?.len())?;
    let mut samples = Samples::empty(space, true);
    for (point, label) in points.items()?.zip(labels.items()?) {
        point.length(samples.dimension)?;
        for coordinate in point.items()? {
            samples.points.push(coordinate.number()?);
            if matches!(space, Space::Outcomes(_) | Space::Counts) {
                check::observation(&coordinate, space)?;
            }
        }
        if matches!(space, Space::Bits(_)) {
            check::observation(&point, space)?;
        }
        samples.labels.push(Class(label.index(model.class_count())?));
    }
    Ok(samples)
}

/// Whether the value of a `samples` key holds the reader's own data.
pub(crate) fn is_own(samples: &Json) -> bool {
    samples.get("points").is_some()
}
