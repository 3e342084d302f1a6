//! What can be observed.

/// The set that observations come from. All classes of a model share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// One unnamed observation, whose likelihoods an exercise states.
    Given,
    /// One of this many outcomes.
    Outcomes(usize),
    /// This many binary features.
    Bits(usize),
    /// A count: 0, 1, 2 and so on.
    Counts,
    /// A real number.
    Line,
    /// A vector of this many real features, two or more.
    Vectors(usize),
}

impl Space {
    /// The numbers in one observation.
    pub fn width(self) -> usize {
        match self {
            Self::Bits(width) | Self::Vectors(width) => width,
            _ => 1,
        }
    }

    /// Whether observations can be listed one by one.
    pub fn is_discrete(self) -> bool {
        matches!(self, Self::Outcomes(_) | Self::Bits(_) | Self::Counts)
    }

    /// The observation written as [`width`](Self::width) numbers, or `None` for a fractional or negative index.
    pub fn observation(self, numbers: &[f64]) -> Option<Observation> {
        Some(match (self, numbers) {
            (Self::Given, _) => Observation::Given,
            (Self::Line, &[x]) => Observation::Number(x),
            (Self::Outcomes(_) | Self::Counts, &[x]) if x >= 0.0 && x.fract() == 0.0 => Observation::Index(x as usize),
            (Self::Bits(_) | Self::Vectors(_), _) => Observation::Vector(numbers.iter().copied().map(Some).collect()),
            _ => return None,
        })
    }

    /// The number of the outcome that these numbers write, if they write one.
    pub(crate) fn outcome_number(self, numbers: &[f64]) -> Option<usize> {
        let digit = |x: f64, base: usize| Some(x as usize).filter(|&whole| whole as f64 == x && whole < base);
        match self {
            Self::Bits(_) => numbers.iter().try_fold(0, |number, &bit| Some(2 * number + digit(bit, 2)?)),
            Self::Outcomes(_) | Self::Counts => digit(numbers[0], usize::MAX),
            _ => None,
        }
    }
}

/// An observation x.
#[derive(Clone, Debug, PartialEq)]
pub enum Observation {
    /// The only observation of [`Space::Given`].
    Given,
    /// An outcome or a count.
    Index(usize),
    /// A point on the line.
    Number(f64),
    /// Binary or real features, of which `None` ones are missing. One feature is also a point on the line.
    Vector(Vec<Option<f64>>),
}

impl Observation {
    /// The point on the line, if this is one.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(x) => Some(*x),
            Self::Vector(features) if features.len() == 1 => features[0],
            _ => None,
        }
    }

    /// The positions and values of a vector's known features.
    pub(crate) fn known(&self) -> (Vec<usize>, Vec<f64>) {
        match self {
            Self::Vector(features) => features.iter().enumerate().filter_map(|(at, x)| Some((at, (*x)?))).unzip(),
            _ => Default::default(),
        }
    }
}
