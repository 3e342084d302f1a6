//! Seeded random numbers.

/// SplitMix64. A seed in a saved scenario must give the same points for ever, so this sequence never changes.
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
    spare_normal: Option<f64>,
}

impl Rng {
    /// The sequence for a seed.
    pub fn new(seed: u64) -> Self {
        Self { state: seed, spare_normal: None }
    }

    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform on the open interval (0, 1).
    pub fn uniform(&mut self) -> f64 {
        ((self.bits() >> 12) as i64 as f64 + 0.5) * f64::EPSILON
    }

    /// Uniform on `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.uniform() * count as f64) as usize
    }

    /// Standard normal, by the polar method.
    pub fn normal(&mut self) -> f64 {
        if let Some(spare) = self.spare_normal.take() {
            return spare;
        }
        loop {
            let (x, y) = (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square < 1.0 {
                let stretch = (-2.0 * square.ln() / square).sqrt();
                self.spare_normal = Some(y * stretch);
                return x * stretch;
            }
        }
    }

    /// An index drawn with the given chances, which sum to 1.
    pub(crate) fn pick(&mut self, chances: &mut dyn Iterator<Item = f64>) -> usize {
        let mut left = self.uniform();
        let mut picked = 0;
        for (index, chance) in chances.enumerate().filter(|&(_, chance)| chance > 0.0) {
            picked = index;
            left -= chance;
            if left < 0.0 {
                break;
            }
        }
        picked
    }
}
