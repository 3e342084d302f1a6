//! Adaptive Gauss-Kronrod integration of several functions at once.

/// The 21-point Kronrod rule on [−1, 1]: a node's distance from 0, its weight, and its weight in the 10-point Gauss rule.
const RULE: [(f64, f64, f64); 11] = [
    (0.995_657_163_025_808_1, 0.011_694_638_867_371_874, 0.0),
    (0.973_906_528_517_171_7, 0.032_558_162_307_964_725, 0.066_671_344_308_688_14),
    (0.930_157_491_355_708_2, 0.054_755_896_574_351_995, 0.0),
    (0.865_063_366_688_984_5, 0.075_039_674_810_919_96, 0.149_451_349_150_580_6),
    (0.780_817_726_586_416_9, 0.093_125_454_583_697_6, 0.0),
    (0.679_409_568_299_024_4, 0.109_387_158_802_297_64, 0.219_086_362_515_982_04),
    (0.562_757_134_668_604_7, 0.123_491_976_262_065_84, 0.0),
    (0.433_395_394_129_247_2, 0.134_709_217_311_473_34, 0.269_266_719_309_996_35),
    (0.294_392_862_701_460_2, 0.142_775_938_577_060_09, 0.0),
    (0.148_874_338_981_631_22, 0.147_739_104_901_338_49, 0.295_524_224_714_752_87),
    (0.0, 0.149_445_554_002_916_9, 0.0),
];

/// Bisections in one call of [`Quadrature::add`], which bounds the work on an integrand that is mostly rounding noise.
const MOST_SPLITS: usize = 120;

/// Running integrals of a vector of functions.
pub struct Quadrature {
    pub totals: Vec<f64>,
    /// The summed error estimates of panels that never met their tolerance.
    pub unresolved: f64,
    values: Vec<f64>,
    kronrod: Vec<f64>,
    excess: Vec<f64>,
    panels: Vec<(f64, f64)>,
}

impl Quadrature {
    pub fn new(count: usize) -> Self {
        let zeros = || vec![0.0; count];
        Self { totals: zeros(), unresolved: 0.0, values: zeros(), kronrod: zeros(), excess: zeros(), panels: vec![] }
    }

    /// Adds the integrals over `[lo, hi]`. `f(x, values)` adds the functions' values to zeros.
    ///
    /// A panel is halved until the two rules agree to `tolerance`. That measures the Gauss rule's error; for a
    /// smooth function the Kronrod result is good to about its power 1.5.
    pub fn add(&mut self, lo: f64, hi: f64, tolerance: f64, f: &mut dyn FnMut(f64, &mut [f64])) {
        self.panels.clear();
        self.panels.push((lo, hi));
        let mut next = 0;
        while let Some(&(lo, hi)) = self.panels.get(next) {
            next += 1;
            let (middle, half) = (0.5 * lo + 0.5 * hi, 0.5 * hi - 0.5 * lo);
            let error = self.apply_rule(middle, half, f);
            if error > tolerance {
                if self.panels.len() < 2 * MOST_SPLITS && lo < middle && middle < hi {
                    self.panels.extend([(lo, middle), (middle, hi)]);
                    continue;
                }
                self.unresolved += error;
            }
            for (total, sum) in self.totals.iter_mut().zip(&self.kronrod) {
                *total += half * sum;
            }
        }
    }

    /// Fills `kronrod` with the panel's weighted sums, and returns the largest difference between the rules.
    fn apply_rule(&mut self, middle: f64, half: f64, f: &mut dyn FnMut(f64, &mut [f64])) -> f64 {
        self.kronrod.fill(0.0);
        self.excess.fill(0.0);
        for (node, weight, gauss_weight) in RULE {
            f(middle - half * node, &mut self.values);
            if node > 0.0 {
                f(middle + half * node, &mut self.values);
            }
            for ((value, kronrod), excess) in self.values.iter_mut().zip(&mut self.kronrod).zip(&mut self.excess) {
                *kronrod += weight * *value;
                *excess += (weight - gauss_weight) * *value;
                *value = 0.0;
            }
        }
        half * super::largest(&self.excess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_are_exact_for_polynomials_of_their_degree() {
        let mut quadrature = Quadrature::new(1);
        assert!(quadrature.apply_rule(0.0, 1.0, &mut |x, values| values[0] += x.powi(18)) < 1e-15);
        quadrature.add(-1.0, 1.0, 1.0, &mut |x, values| values[0] += x.powi(30));
        assert!((quadrature.totals[0] - 2.0 / 31.0).abs() < 1e-15);
    }

    #[test]
    fn a_square_root_is_resolved_by_halving() {
        let mut quadrature = Quadrature::new(1);
        quadrature.add(0.0, 1.0, 1e-12, &mut |x, values| values[0] += x.sqrt());
        assert!((quadrature.totals[0] - 2.0 / 3.0).abs() < 1e-12 && quadrature.unresolved == 0.0);
    }
}
