//! Classifying many points at once.

use super::weighted::Weighted;
use super::{Classifier, Method, side_of_line};
use crate::numeric::{dot, ln_add};
use crate::{IMPOSSIBLE, Model, Space};

/// Points handled together: enough for vector instructions, few enough to stay in the fastest cache.
pub const BLOCK: usize = 256;

/// Below this log density, rounding could change the order of two classes, and the careful path takes over.
const TOO_FAR: f64 = -1e5;

/// The log densities of a block of points under each class of a model of Gaussians.
#[derive(Default)]
pub struct Densities {
    count: usize,
    /// All the points under the first class, then under the second, and so on.
    ln: Vec<f64>,
    columns: Vec<f64>,
    scratch: Vec<f64>,
}

impl Densities {
    /// `points` holds one row for each point.
    pub fn compute(&mut self, model: &Model, points: &[f64]) {
        let width = model.space().width();
        self.count = points.len() / width;
        self.columns.resize(points.len(), 0.0);
        self.ln.resize(self.count * model.class_count(), 0.0);
        self.scratch.resize(2 * self.count, 0.0);
        for (feature, column) in self.columns.chunks_mut(self.count).enumerate() {
            column.iter_mut().zip(points.chunks_exact(width)).for_each(|(x, point)| *x = point[feature]);
        }
        let (scratch, part_ln) = self.scratch.split_at_mut(self.count);
        for (likelihood, ln) in model.likelihoods().iter().zip(self.ln.chunks_mut(self.count)) {
            if let Some(gaussian) = likelihood.as_gaussian() {
                gaussian.ln_densities(&self.columns, scratch, ln);
                continue;
            }
            ln.fill(f64::NEG_INFINITY);
            for (weight, part) in likelihood.gaussians() {
                part.ln_densities(&self.columns, scratch, part_ln);
                let ln_weight = weight.ln();
                ln.iter_mut().zip(&*part_ln).for_each(|(sum, ln)| *sum = ln_add(*sum, ln_weight + ln));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn at(&self, point: usize, class: usize) -> f64 {
        self.ln[class * self.count + point]
    }

    /// Drops everything but the log densities.
    pub fn into_kept(self) -> Self {
        Self { count: self.count, ln: self.ln, ..Self::default() }
    }
}

impl Weighted {
    /// Each point's action, or `far(point)` for one that is too far out to trust its densities.
    pub fn choose_block(&self, densities: &Densities, actions: &mut [u8], far: &mut dyn FnMut(usize) -> u8) {
        let count = densities.count;
        let (mut top, mut second, mut leader) = ([f64::NEG_INFINITY; BLOCK], [f64::NEG_INFINITY; BLOCK], [0u64; BLOCK]);
        for ((class, ln), ln_weight) in (0..).zip(densities.ln.chunks(count)).zip(&self.ln_weights) {
            for (((ln, top), second), leader) in ln.iter().zip(&mut top).zip(&mut second).zip(&mut leader) {
                let value = ln + ln_weight;
                let leads = value > *top;
                let behind = if leads { *top } else { value };
                *second = if behind > *second { behind } else { *second };
                *leader = if leads { class } else { *leader };
                *top = if leads { value } else { *top };
            }
        }
        let mut ln = self.ln_weights.clone();
        for (point, action) in actions[..count.min(BLOCK)].iter_mut().enumerate() {
            let (favourite, lead) = self.walkovers[leader[point] as usize];
            *action = if top[point] <= TOO_FAR {
                far(point)
            } else if top[point] - second[point] > lead {
                favourite.0 as u8
            } else {
                (0..ln.len()).for_each(|class| ln[class] = self.ln_weights[class] + densities.at(point, class));
                self.choose(&mut ln).0 as u8
            };
        }
    }
}

impl Classifier {
    /// The action of each row of `points`, where `model`'s classes are all Gaussians or mixtures of them.
    pub(crate) fn classify_gaussian(&self, model: &Model, points: &[f64], actions: &mut [u8]) {
        let (space, width) = (model.space(), model.space().width());
        let mut densities = Densities::default();
        for (points, actions) in points.chunks(BLOCK * width).zip(actions.chunks_mut(BLOCK)) {
            let mut careful = |at: usize| self.classify_one(space, &points[at * width..][..width]);
            if let Method::Weighted(weighted) = self.method() {
                densities.compute(model, points);
                weighted.choose_block(&densities, actions, &mut careful);
            } else {
                actions.iter_mut().enumerate().for_each(|(at, action)| *action = careful(at));
            }
        }
    }

    fn classify_one(&self, space: Space, point: &[f64]) -> u8 {
        let action = match self.method() {
            _ if !point.iter().all(|x| x.is_finite()) => None,
            Method::Line { w, w0 } => Some(side_of_line(dot(w, point) + w0)),
            Method::Constant(action) => Some(*action),
            _ => space.observation(point).and_then(|x| self.action(&x).ok()),
        };
        action.map_or(IMPOSSIBLE, |action| action.0 as u8)
    }
}
