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

    fn empty(space: Space, own: bool) -> Self {
        Self { dimension: space.width(), points: Vec::new(), labels: Vec::new(), own }
    }
}

/// The checked `samples` key. A draw waits until it is first shown.
pub(crate) enum Source {
    Own(Rc<Samples>),
    Drawn { size: usize, seed: u64, drawn: OnceCell<Rc<Samples>> },
}

impl Source {
    pub fn check(field: &Field, model: &Model) -> Result<Self, Fault> {
        if model.space() == Space::Given {
            return Err(field.fault(&ONLY_GIVEN, &[]));
        }
        if is_own(field.json) {
            return own(field, model).map(|samples| Self::Own(Rc::new(samples)));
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
        Ok(Self::Drawn { size: size.whole()?, seed: number as u64, drawn: OnceCell::new() })
    }

    pub fn samples(&self, model: &Model) -> Rc<Samples> {
        match self {
            Self::Own(samples) => samples,
            Self::Drawn { size, seed, drawn } => drawn.get_or_init(|| Rc::new(Samples::draw(model, *size, *seed))),
        }
        .clone()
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
