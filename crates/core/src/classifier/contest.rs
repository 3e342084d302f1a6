//! A weighted classifier as duels between pairs of actions, and the one geometric operation: cutting a line
//! into intervals labelled by their winner.

use super::weighted::{TIE, Weighted};
use crate::family::shape::Shape;
use crate::numeric::confine;
use crate::{Action, Gaussian, Likelihood};

/// R(holder|x) − R(challenger|x) as a signed sum of densities. The challenger wins where it is positive.
#[derive(Default)]
pub struct Duel {
    /// The terms that favour the challenger, each with the logarithm of its coefficient.
    pub gains: Vec<(usize, f64)>,
    pub losses: Vec<(usize, f64)>,
}

impl Duel {
    /// Adds a term whose coefficient is `amount` in units of exp(`ln_unit`).
    pub fn push(&mut self, term: usize, amount: f64, ln_unit: f64) {
        let side = if amount > 0.0 { &mut self.gains } else { &mut self.losses };
        side.push((term, ln_unit + amount.abs().ln()));
    }

    /// The result, if it is the same everywhere that a density is positive.
    #[inline(always)]
    pub fn foregone(&self) -> Option<bool> {
        (self.gains.is_empty() || self.losses.is_empty()).then_some(!self.gains.is_empty())
    }

    /// The two terms and the log ratio of their coefficients, if there is just one on each side.
    #[inline(always)]
    pub fn simple(&self) -> Option<(usize, usize, f64)> {
        match (&self.gains[..], &self.losses[..]) {
            (&[gain], &[loss]) => Some((gain.0, loss.0, gain.1 - loss.1)),
            _ => None,
        }
    }

    /// The gains and the losses.
    #[inline(always)]
    pub fn sides(&self) -> [&[(usize, f64)]; 2] {
        [&self.gains, &self.losses]
    }

    /// Every term with its log coefficient and its sign.
    pub fn terms(&self) -> impl Iterator<Item = (usize, f64, f64)> + Clone {
        let gains = self.gains.iter().map(|&(term, ln)| (term, ln, 1.0));
        gains.chain(self.losses.iter().map(|&(term, ln)| (term, ln, -1.0)))
    }
}

/// The duel of every pair of a classifier's rows, over its distinct component densities (the terms).
pub struct Contest {
    pub actions: Vec<Action>,
    duels: Vec<Duel>,
}

/// For each class, its components as (term, weight).
type Recipes = Vec<Vec<(usize, f64)>>;

impl Contest {
    pub fn of_gaussians(weighted: &Weighted) -> (Self, Vec<&Gaussian>) {
        let (terms, recipes) = distinct_terms(weighted, Likelihood::gaussians);
        (Self::new(weighted, terms.len(), &recipes), terms)
    }

    pub fn of_shapes(weighted: &Weighted) -> (Self, Vec<&Shape>) {
        let (terms, recipes) = distinct_terms(weighted, Likelihood::shapes);
        (Self::new(weighted, terms.len(), &recipes), terms)
    }

    fn new(weighted: &Weighted, term_count: usize, recipes: &Recipes) -> Self {
        let mut duels = Vec::new();
        let mut sums = vec![Sum::EMPTY; term_count];
        for challenger in weighted.cost.actions() {
            for holder in weighted.cost.actions().take(challenger.0) {
                for (class, difference, ln_weight) in weighted.differences(holder, challenger) {
                    recipes[class.0].iter().for_each(|&(term, share)| sums[term].add(difference * share, ln_weight));
                }
                let mut duel = Duel::default();
                for (term, sum) in sums.iter_mut().enumerate() {
                    if sum.value.abs() > 0.5 * TIE * sum.size {
                        duel.push(term, sum.value, sum.ln_unit);
                    }
                    *sum = Sum::EMPTY;
                }
                duels.push(duel);
            }
        }
        Self { actions: weighted.actions.clone(), duels }
    }

    pub fn duels(&self) -> &[Duel] {
        &self.duels
    }

    /// The duel of two different rows. The later one is the challenger, so that it loses a tie.
    #[inline(always)]
    pub fn duel(&self, a: usize, b: usize) -> &Duel {
        let (holder, challenger) = if a < b { (a, b) } else { (b, a) };
        &self.duels[challenger * (challenger - 1) / 2 + holder]
    }

    /// Cuts `[lo, hi]` into the stretches that each row wins, by letting every row in turn challenge the holders.
    ///
    /// `judge(duel, from, to, roots)` pushes the points in between at which the duel's result changes, ascending, and
    /// returns whether the challenger wins just after `from`.
    #[inline]
    pub fn cut(
        &self,
        lo: f64,
        hi: f64,
        cuts: &mut Cuts,
        mut judge: impl FnMut(&Duel, f64, f64, &mut Vec<f64>) -> bool,
    ) {
        let Cuts { stretches, earlier, roots } = cuts;
        stretches.clear();
        stretches.push(Stretch { row: 0, end: hi });
        for challenger in 1..self.actions.len() {
            std::mem::swap(stretches, earlier);
            stretches.clear();
            let mut from = lo;
            for &Stretch { row: holder, end } in &*earlier {
                roots.clear();
                let mut wins = judge(self.duel(holder, challenger), from, end, roots);
                roots.push(end);
                for &root in &*roots {
                    let (row, end) = (if wins { challenger } else { holder }, confine(root, from, end));
                    match stretches.last_mut() {
                        Some(last) if last.row == row => last.end = end,
                        _ if end > from => stretches.push(Stretch { row, end }),
                        _ => {}
                    }
                    (from, wins) = (end, !wins);
                }
            }
        }
    }
}

/// An interval won by one row. It starts where the one before it ends.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub row: usize,
    pub end: f64,
}

/// Whether two lines meet the same rows in the same order.
pub fn same_rows(a: &[Stretch], b: &[Stretch]) -> bool {
    a.len() == b.len() && (0..a.len()).all(|at| a[at].row == b[at].row)
}

/// The result of [`Contest::cut`], with its buffers, which are reused from line to line.
#[derive(Default)]
pub struct Cuts {
    pub stretches: Vec<Stretch>,
    earlier: Vec<Stretch>,
    pub roots: Vec<f64>,
}

impl Cuts {
    /// Removes the stretches that rounding leaves where two boundaries coincide, given the width that counts as none.
    pub fn drop_slivers(&mut self, negligible: impl Fn(f64) -> f64) {
        self.stretches.dedup_by(|stretch, last| {
            let joins = stretch.row == last.row || stretch.end - last.end <= negligible(last.end);
            last.end = if joins { stretch.end } else { last.end };
            joins
        });
    }
}

/// A sum of signed amounts in units of exp(`ln_unit`), with the sum of their sizes.
#[derive(Clone, Copy)]
struct Sum {
    ln_unit: f64,
    value: f64,
    size: f64,
}

impl Sum {
    const EMPTY: Self = Self { ln_unit: f64::NEG_INFINITY, value: 0.0, size: 0.0 };

    fn add(&mut self, amount: f64, ln_unit: f64) {
        let unit = self.ln_unit.max(ln_unit);
        let (kept, added) = ((self.ln_unit - unit).exp(), amount * (ln_unit - unit).exp());
        *self = Self { ln_unit: unit, value: self.value * kept + added, size: self.size * kept + added.abs() };
    }
}

/// The components that have weight. Equal ones become one term, so that they cancel exactly.
fn distinct_terms<T: PartialEq>(weighted: &Weighted, parts: fn(&Likelihood) -> &[(f64, T)]) -> (Vec<&T>, Recipes) {
    let (mut terms, mut recipes) = (Vec::new(), Vec::new());
    for (likelihood, &ln_weight) in weighted.model.likelihoods().iter().zip(&weighted.ln_weights) {
        let mut recipe = Vec::new();
        for (share, part) in parts(likelihood).iter().filter(|part| part.0 > 0.0 && ln_weight > f64::NEG_INFINITY) {
            let term = terms.iter().position(|&known| known == part).unwrap_or(terms.len());
            if term == terms.len() {
                terms.push(part);
            }
            recipe.push((term, *share));
        }
        recipes.push(recipe);
    }
    (terms, recipes)
}
