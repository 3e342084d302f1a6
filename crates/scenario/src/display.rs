//! The `display` key: whatever changes no answer. A value that cannot be used is ignored, never refused.

use bayes_core::Window;

use crate::Json;

/// What the covariances of Gaussian classes keep in common while they are edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Free,
    /// One Σ for every class.
    Shared,
    /// One σ²I for every class.
    Spherical,
}

/// The display settings of a scenario.
#[derive(Clone, Copy)]
pub struct Display<'a> {
    pub(crate) json: &'a Json,
    pub(crate) dimension: usize,
}

impl<'a> Display<'a> {
    /// Any setting, as written.
    pub fn get(self, key: &str) -> Option<&'a Json> {
        self.json.get(key)
    }

    /// The range of `viewport.x` or `viewport.y`, if it is finite and ascending.
    pub fn range(self, axis: &str) -> Option<[f64; 2]> {
        let [low, high] = self.get("viewport")?.get(axis)?.as_numbers()?.try_into().ok()?;
        (low < high && (high - low).is_finite()).then_some([low, high])
    }

    pub fn viewport(self) -> Option<Window> {
        Some(Window { x: self.range("x")?, y: self.range("y")? })
    }

    pub fn lock(self) -> Lock {
        Lock::of(self.json)
    }

    /// The two different features that the plane shows; by default the first two.
    pub fn features(self) -> [usize; 2] {
        let index = |path| self.json.at(path).as_usize().filter(|index| *index < self.dimension);
        match (index("features[0]"), index("features[1]")) {
            (Some(across), Some(up)) if across != up => [across, up],
            _ => [0, 1],
        }
    }

    /// The P(ω₁) at which the `minimax` view reads off the risk of the frozen rule.
    pub fn true_prior(self) -> Option<f64> {
        self.get("truePrior")?.as_f64().filter(|prior| (0.0..=1.0).contains(prior))
    }
}

impl Lock {
    pub(crate) fn of(display: &Json) -> Self {
        match display.at("lock").as_str() {
            Some("shared") => Self::Shared,
            Some("spherical") => Self::Spherical,
            _ => Self::Free,
        }
    }
}
