//! The log of each weighted Gaussian as a quadratic in device pixels.

/// ln(prior · weight · density) = `peak` − |z|²/2, where the whitened point z is linear in the pixel.
/// Working from z keeps its accuracy at any offset and zoom, which expanded coefficients would not.
#[derive(Clone)]
pub struct Term {
    pub peak: f64,
    /// z at the centre of the picture's first pixel.
    pub origin: [f64; 2],
    /// The change of z for a step of one pixel to the right.
    pub right: [f64; 2],
    /// The change of z for a step of one pixel down.
    pub down: [f64; 2],
    pub tint: [u8; 3],
}

impl Term {
    pub(crate) fn about(&self, [column, row]: [f64; 2]) -> Local {
        let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
        let z = [0, 1].map(|i| self.origin[i] + column * self.right[i] + row * self.down[i]);
        Local {
            value: self.peak - dot(z, z) / 2.0,
            x: -dot(z, self.right),
            y: -dot(z, self.down),
            xx: -dot(self.right, self.right) / 2.0,
            xy: -dot(self.right, self.down),
            yy: -dot(self.down, self.down) / 2.0,
            tint: self.tint,
        }
    }
}

/// A term about the centre of a square: `value` + `x`·u + `y`·v + `xx`·u² + `xy`·uv + `yy`·v².
#[derive(Clone, Copy)]
pub struct Local {
    pub value: f64,
    pub x: f64,
    pub y: f64,
    pub xx: f64,
    pub xy: f64,
    pub yy: f64,
    pub tint: [u8; 3],
}

impl Local {
    pub fn minus(&self, other: &Self) -> Self {
        Self {
            value: self.value - other.value,
            x: self.x - other.x,
            y: self.y - other.y,
            xx: self.xx - other.xx,
            xy: self.xy - other.xy,
            yy: self.yy - other.yy,
            tint: self.tint,
        }
    }

    pub fn at(&self, u: f64, v: f64) -> f64 {
        self.value + u * (self.x + self.xx * u + self.xy * v) + v * (self.y + self.yy * v)
    }

    /// An upper bound where |u| and |v| are at most `half`.
    pub fn highest(&self, half: f64) -> f64 {
        let rising = |curvature: f64| if curvature > 0.0 { curvature } else { 0.0 };
        self.value + half * (self.x.abs() + self.y.abs() + half * (rising(self.xx) + self.xy.abs() + rising(self.yy)))
    }

    /// A bound on the sum of the sizes of its parts there, which sets the rounding error.
    pub fn magnitude(&self, half: f64) -> f64 {
        self.value.abs() + half * (self.x.abs() + self.y.abs() + half * (self.xx.abs() + self.xy.abs() + self.yy.abs()))
    }
}
